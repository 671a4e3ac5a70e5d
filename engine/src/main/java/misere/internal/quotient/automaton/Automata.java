package misere.internal.quotient.automaton;

import java.util.Arrays;
import misere.budget.Budget;
import misere.budget.ResumePoints;

/**
 * The algebra of automata, within a budget. The memory reserved follows the largest automaton so far, and allows for
 * the few that an operation and its caller hold at once.
 */
final class Automata implements AutoCloseable {
    /** Ends an operation whose result has more states than it was allowed. */
    static final class TooManyStates extends RuntimeException {
        private static final long serialVersionUID = 1;

        TooManyStates() {
            super(null, null, false, false);
        }
    }

    /** The moves of an automaton that is not written out: its states have any numbers for names. */
    interface Successor {
        long next(int track, long state, int digit);
    }

    interface Answer {
        boolean accepts(int track, long state);
    }

    /** Products that would pass this take minutes each, and a checker has hundreds to make. */
    static final int MAX_STATES = 6_000_000;

    private static final int BYTES_PER_STATE = 128;
    private static final int STATES_PER_POLL = 1 << 12;

    private final Budget budget;
    private long reserved;

    Automata(Budget budget) {
        this.budget = budget;
    }

    ResumePoints resumePoints() {
        return budget.resumePoints();
    }

    /** Writes out the states that can be reached from the start. */
    CountAutomaton explore(int tracks, long start, int mostStates, Successor successor, Answer answer) {
        Names[] names = new Names[tracks];
        Arrays.setAll(names, unused -> new Names(64));
        int[][] next = new int[tracks][0];
        boolean[][] accepts = new boolean[tracks][0];
        names[0].numberOf(start);
        int total = 0;
        for (int track = 0; accepts[track].length < names[track].count(); track = (track + 1) % tracks) {
            Names here = names[track];
            Names there = names[(track + 1) % tracks];
            int from = accepts[track].length;
            int to = here.count();
            total += to - from;
            if (total > mostStates) {
                throw new TooManyStates();
            }
            makeRoom(total + 2L * (to - from));
            int[] targets = Arrays.copyOf(next[track], 2 * to);
            boolean[] answers = Arrays.copyOf(accepts[track], to);
            for (int state = from; state < to; state++) {
                if ((state - from) % STATES_PER_POLL == 0) {
                    spend(Math.min(STATES_PER_POLL, to - state));
                }
                long name = here.name(state);
                answers[state] = answer.accepts(track, name);
                targets[2 * state] = there.numberOf(successor.next(track, name, 0));
                targets[2 * state + 1] = there.numberOf(successor.next(track, name, 1));
            }
            next[track] = targets;
            accepts[track] = answers;
        }
        return new CountAutomaton(next, accepts);
    }

    /**
     * Refines the tracks' partitions from the last track to the first, round and round. Each depends on the next alone,
     * so after the first round a track that gains no block ends the work.
     */
    CountAutomaton minimal(CountAutomaton automaton) {
        int tracks = automaton.tracks();
        int[][] block = new int[tracks][];
        int[] blocks = new int[tracks];
        Arrays.setAll(block, track -> new int[automaton.states(track)]);
        Names[] signatures = new Names[tracks];
        Arrays.setAll(signatures, track -> new Names(automaton.states(track) / 2));
        for (int track = tracks - 1; ; track = (track + tracks - 1) % tracks) {
            int[] later = tracks == 1 ? block[0].clone() : block[automaton.following(track)];
            int[] here = block[track];
            Names names = signatures[track];
            names.clear();
            spend(here.length);
            for (int state = 0; state < here.length; state++) {
                long zero = later[automaton.next(track, state, 0)];
                long one = later[automaton.next(track, state, 1)];
                here[state] = names.numberOf((zero << 32) | (one << 1) | (automaton.accepts(track, state) ? 1 : 0));
            }
            if (names.count() == blocks[track]) {
                break;
            }
            blocks[track] = names.count();
        }
        int[][] next = new int[tracks][];
        boolean[][] accepts = new boolean[tracks][];
        for (int track = 0; track < tracks; track++) {
            next[track] = new int[2 * blocks[track]];
            accepts[track] = new boolean[blocks[track]];
            for (int state = 0; state < blocks[track]; state++) {
                long signature = signatures[track].name(state);
                next[track][2 * state] = (int) (signature >> 32);
                next[track][2 * state + 1] = (int) signature >> 1;
                accepts[track][state] = (signature & 1) != 0;
            }
        }
        return new CountAutomaton(next, accepts);
    }

    CountAutomaton constant(int tracks, boolean answer) {
        boolean[][] accepts = new boolean[tracks][];
        Arrays.fill(accepts, new boolean[] {answer});
        return new CountAutomaton(new int[tracks][2], accepts);
    }

    CountAutomaton union(CountAutomaton a, CountAutomaton b) {
        return minimal(product(a, b, 0b1110));
    }

    /** Not minimal. */
    CountAutomaton intersection(CountAutomaton a, CountAutomaton b) {
        return product(a, b, 0b1000);
    }

    /** The vectors that are in just one of the two. Not minimal. */
    CountAutomaton difference(CountAutomaton a, CountAutomaton b) {
        return product(a, b, 0b0110);
    }

    /** Bit 2x + y of the table is the answer when a answers x and b answers y. */
    private CountAutomaton product(CountAutomaton a, CountAutomaton b, int table) {
        Successor next = (track, pair, digit) ->
                ((long) a.next(track, (int) (pair >> 32), digit) << 32) | b.next(track, (int) pair, digit);
        return explore(a.tracks(), 0, MAX_STATES, next, (track, pair) -> {
            int row = (a.accepts(track, (int) (pair >> 32)) ? 2 : 0) + (b.accepts(track, (int) pair) ? 1 : 0);
            return ((table >> row) & 1) != 0;
        });
    }

    /**
     * {x : x with {@code amount} added on that track is in the set, and has no negative count}. A state is a carry above
     * an old state. Not minimal.
     */
    CountAutomaton shifted(CountAutomaton set, int shiftedTrack, int amount) {
        Successor successor = (track, state, digit) -> {
            long carry = state >> 32;
            if (track != shiftedTrack) {
                return (carry << 32) | set.next(track, (int) state, digit);
            }
            long column = carry + digit;
            return ((column >> 1) << 32) | set.next(track, (int) state, (int) column & 1);
        };
        return explore(set.tracks(), (long) amount << 32, MAX_STATES, successor, (track, state) -> {
            int at = track;
            long now = state;
            for (; now >> 32 > 0; at = set.following(at)) {
                now = successor.next(at, now, 0);
            }
            return now >= 0 && set.accepts(at, (int) now);
        });
    }

    /** Counts work on so many states, and stops if the budget says so. */
    void spend(int states) {
        // A state costs about a quarter of a diagram operation.
        budget.spend(states / 4 + 1);
        budget.check();
    }

    private void makeRoom(long states) {
        long wanted = states * BYTES_PER_STATE;
        if (wanted > reserved) {
            budget.reserve(wanted - reserved, "an automaton of " + states + " states");
            reserved = wanted;
        }
    }

    @Override
    public void close() {
        budget.release(reserved);
        reserved = 0;
    }
}
