package misere.internal.quotient.automaton;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A set of vectors of counts, each count on a track of its own. A round reads one binary digit from each track in
 * turn, and the first round reads the lowest digits. Each track has its own states, and state 0 of track 0 is the start.
 * A state accepts if the vector is in the set when all further digits are zeros.
 *
 * @param next by track, and then at twice the state plus the digit
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
public record CountAutomaton(int[][] next, boolean[][] accepts) {

    public int tracks() {
        return next.length;
    }

    int following(int track) {
        return track + 1 == next.length ? 0 : track + 1;
    }

    public int states(int track) {
        return accepts[track].length;
    }

    public int next(int track, int state, int digit) {
        return next[track][2 * state + digit];
    }

    public boolean accepts(int track, int state) {
        return accepts[track][state];
    }

    /** The answer from a state of track 0, when {@code rest} is what is still unread of each count. */
    boolean acceptsFrom(int state, long[] rest) {
        long bits = Arrays.stream(rest).reduce(0, (a, b) -> a | b);
        int now = state;
        for (int place = 0; bits >> place != 0; place++) {
            for (int track = 0; track < tracks(); track++) {
                now = next(track, now, (int) (rest[track] >> place) & 1);
            }
        }
        return accepts[0][now];
    }

    boolean contains(long[] counts) {
        return acceptsFrom(0, counts);
    }

    boolean contains(BigInteger[] counts) {
        int places = Arrays.stream(counts).mapToInt(BigInteger::bitLength).max().orElse(0);
        int state = 0;
        for (int place = 0; place < places; place++) {
            for (int track = 0; track < tracks(); track++) {
                state = next(track, state, counts[track].testBit(place) ? 1 : 0);
            }
        }
        return accepts[0][state];
    }

    /** Whether every state gives this answer. */
    boolean always(boolean answer) {
        return Arrays.stream(accepts)
                .allMatch(row -> IntStream.range(0, row.length).allMatch(state -> row[state] == answer));
    }

    boolean ignoresLeadingZeros() {
        return IntStream.range(0, tracks())
                .allMatch(track -> IntStream.range(0, states(track))
                        .allMatch(state -> accepts(track, state) == accepts(following(track), next(track, state, 0))));
    }

    /** Equal for two that have the same states under the same numbers. A chance equality may cost a proof, and no more. */
    int fingerprint() {
        return 31 * Arrays.deepHashCode(next) + Arrays.deepHashCode(accepts);
    }

    /** For a resume point: for each track its moves, and then its answers as 0 and 1. */
    List<int[]> written() {
        List<int[]> rows = new ArrayList<>(List.of(next));
        for (boolean[] answers : accepts) {
            rows.add(IntStream.range(0, answers.length)
                    .map(state -> answers[state] ? 1 : 0)
                    .toArray());
        }
        return rows;
    }

    /** From the rows that {@link #written} gave, which start at this one. */
    static CountAutomaton read(List<int[]> rows, int first) {
        int tracks = (rows.size() - first) / 2;
        boolean[][] accepts = new boolean[tracks][];
        for (int track = 0; track < tracks; track++) {
            int[] answers = rows.get(first + tracks + track);
            accepts[track] = new boolean[answers.length];
            for (int state = 0; state < answers.length; state++) {
                accepts[track][state] = answers[state] == 1;
            }
        }
        return new CountAutomaton(rows.subList(first, first + tracks).toArray(int[][]::new), accepts);
    }
}
