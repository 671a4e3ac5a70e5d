package misere.internal.quotient.automaton;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import misere.budget.ResumePoints;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a line of sums that makes a quotient infinite. If the multiples of a generator never repeat, the lightest
 * companies that part one from the next grow without end, and on a line they grow by the same step each time.
 *
 * <p>The automaton may be proved only before a bound, and accept nothing else, if the generator is below all that the
 * bound holds. Each sum of a line then differs from a loss only in that generator, and so comes before the bound too.
 *
 * @param generator the one of which a is a multiple
 */
record WitnessSearch(Tracks tracks, Automata automata, CountAutomaton losses, int generator) {
    /** Counts on each track: u + ka + kb is a loss or is not, and u + (k + d)a + kb is the other, for k ≥ 0 and d ≥ 1. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    record WitnessLine(long[] u, long[] a, long[] b, boolean loses) {
        /** The step from one sum of the line to the next. */
        long[] along() {
            return plus(a, b, 1);
        }
    }

    private record Carrying(int state, List<Long> carries) {}

    /** The steps between multiples that are tried. One must be a multiple of every period beyond the line. */
    private static final int[] STEPS = {1, 2, 3, 4, 6, 8, 12, 10, 14, 16, 18, 20, 24, 30, 36, 48, 60, 72, 120, 168, 360
    };

    /** Multiples that repeat at all mostly do so with a period that divides this, and then there is no line to seek. */
    private static final int ANY_PERIOD = 720_720;

    private static final int[] STARTS = {24, 240};
    private static final int PHASES = 2;
    private static final int NEARBY = 4;
    private static final int MOST_BARER = 16;
    private static final long FAR = Long.MAX_VALUE / 4;

    private static final String TRIED = "lines";
    private static final String FOUND = "witness";

    // The limits of a certificate.
    private static final int MOST_HEAPS = 5_000;
    private static final int MOST_CARRIES = 50_000;

    /** A line with the least step that gives one, as simple as it can be made. */
    Optional<WitnessLine> find() {
        ResumePoints resumePoints = automata.resumePoints();
        int[] key = {losses.fingerprint(), generator};
        Optional<WitnessLine> found = resumePoints.find(FOUND, key).map(this::read);
        Optional<int[]> tried = resumePoints.findRow(TRIED, key);
        if (found.isEmpty()
                && tried.isEmpty()
                && parting(ANY_PERIOD, ANY_PERIOD).always(false)) {
            return Optional.empty();
        }
        int first = tried.map(row -> row[0]).orElse(0);
        for (int next = first; found.isEmpty() && next < STARTS.length * STEPS.length; next++) {
            if (next > first || tried.isEmpty()) {
                resumePoints.advanceRow(TRIED, key, next);
            }
            found = simplest(STARTS[next / STEPS.length], STEPS[next % STEPS.length]);
            found.ifPresent(line -> resumePoints.advance(FOUND, key, () -> written(line)));
        }
        return found;
    }

    private Optional<WitnessLine> simplest(int start, int step) {
        List<WitnessLine> lines = linesFrom(start, step);
        // Twice the step often shows a plainer line, one of whose neighbours has the short step again.
        return Stream.concat(lines.stream(), lines.isEmpty() ? Stream.empty() : linesFrom(start, 2 * step).stream())
                .map(this::fromItsStart)
                .flatMap(line -> barer(line).stream())
                .flatMap(this::neighbours)
                .filter(this::holds)
                .map(this::fromItsStart)
                .min(Comparator.comparing((WitnessLine line) -> !line.loses)
                        .thenComparingLong(WitnessSearch::kinds)
                        .thenComparingLong(this::weight));
    }

    private static List<int[]> written(WitnessLine line) {
        return Stream.of(line.u, line.a, line.b)
                .map(sum -> Arrays.stream(sum).mapToInt(Math::toIntExact).toArray())
                .toList();
    }

    private WitnessLine read(List<int[]> written) {
        long[][] sums = written.stream()
                .map(sum -> Arrays.stream(sum).asLongStream().toArray())
                .toArray(long[][]::new);
        return new WitnessLine(sums[0], sums[1], sums[2], losses.contains(sums[0]));
    }

    /** The line with some of the generators that stay fixed along it left out. Not all of them hold. */
    private static List<WitnessLine> barer(WitnessLine line) {
        List<WitnessLine> lines = new ArrayList<>(List.of(line));
        for (int track = 0; track < line.u.length && lines.size() < MOST_BARER; track++) {
            if (line.u[track] > 0 && line.a[track] + line.b[track] == 0) {
                for (WitnessLine fuller : List.copyOf(lines)) {
                    long[] u = fuller.u.clone();
                    u[track] = 0;
                    lines.add(new WitnessLine(u, line.a, line.b, line.loses));
                }
            }
        }
        return lines;
    }

    /** The line, and the parallel ones close by in its plane, with its step or a shorter one. Not all of them hold. */
    private Stream<WitnessLine> neighbours(WitnessLine line) {
        long[] acrossA = divided(line.a, gcd(line.a));
        long[] acrossB = divided(line.b, gcd(line.b));
        long common = gcd(gcd(line.a), gcd(line.b));
        List<WitnessLine> lines = new ArrayList<>();
        for (int i = -NEARBY; i <= NEARBY; i++) {
            for (int j = -NEARBY; j <= NEARBY; j++) {
                long[] u = plus(plus(line.u, acrossA, i), acrossB, j);
                for (long by = 1; by <= common && isSmallSum(u); by++) {
                    if (common % by == 0) {
                        lines.add(new WitnessLine(u, divided(line.a, by), divided(line.b, by), losses.contains(u)));
                    }
                }
            }
        }
        return lines.stream();
    }

    private static long gcd(long... numbers) {
        return Arrays.stream(numbers)
                .mapToObj(BigInteger::valueOf)
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .longValue();
    }

    private static long[] divided(long[] counts, long by) {
        return Arrays.stream(counts).map(count -> count / by).toArray();
    }

    private static long kinds(WitnessLine line) {
        return Arrays.stream(plus(line.u, line.along(), 1))
                .filter(count -> count > 0)
                .count();
    }

    private long weight(WitnessLine line) {
        long[] all = plus(line.u, line.along(), 1);
        return IntStream.range(0, all.length)
                .mapToLong(track -> all[track] * weight(track))
                .sum();
    }

    private long weight(int track) {
        return tracks.generators().weight(tracks.generator(track)) + 1L;
    }

    private List<WitnessLine> linesFrom(int start, int step) {
        return IntStream.range(start, start + PHASES)
                .mapToObj(count -> lineFrom(count, step))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<WitnessLine> lineFrom(int count, int step) {
        long[] first = lightest(parting(count, step));
        long[] second = lightest(parting(count + step, step));
        if (first == null || second == null || Arrays.equals(first, second)) {
            return Optional.empty();
        }
        long[] a = new long[tracks.count()];
        a[tracks.track(generator)] = step;
        long[] u = first.clone();
        u[tracks.track(generator)] += count;
        return Optional.of(new WitnessLine(u, a, plus(second, first, -1), losses.contains(u)))
                .filter(this::holds);
    }

    private WitnessLine fromItsStart(WitnessLine line) {
        WitnessLine start = line;
        while (true) {
            WitnessLine lower = new WitnessLine(plus(start.u, line.along(), -1), line.a, line.b, line.loses);
            if (!holds(lower)) {
                return start;
            }
            start = lower;
        }
    }

    /** The companies that tell {@code count} of a generator from {@code step} more. */
    private CountAutomaton parting(int count, int step) {
        CountAutomaton fewer = automata.minimal(automata.shifted(losses, tracks.track(generator), count));
        return automata.difference(fewer, automata.shifted(fewer, tracks.track(generator), step));
    }

    /** The lightest member of a set, or null if it has none. A digit weighs twice as much in each further round. */
    private long @Nullable [] lightest(CountAutomaton set) {
        int count = set.tracks();
        long[][] cost = new long[count][];
        Arrays.setAll(
                cost,
                track -> IntStream.range(0, set.states(track))
                        .mapToLong(state -> set.accepts(track, state) ? 0 : FAR)
                        .toArray());
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int track = count - 1; track >= 0; track--) {
                automata.spend(cost[track].length);
                for (int state = 0; state < cost[track].length; state++) {
                    long least = Math.min(costBy(set, cost, track, state, 0), costBy(set, cost, track, state, 1));
                    changed |= least < cost[track][state];
                    cost[track][state] = Math.min(least, cost[track][state]);
                }
            }
        }
        if (cost[0][0] == FAR) {
            return null;
        }
        long[] counts = new long[count];
        for (int read = 0, state = 0; cost[read % count][state] > 0; read++) {
            int track = read % count;
            int digit = costBy(set, cost, track, state, 0) == cost[track][state] ? 0 : 1;
            counts[track] += (long) digit << (read / count);
            state = set.next(track, state, digit);
        }
        return counts;
    }

    private long costBy(CountAutomaton set, long[][] cost, int track, int state, int digit) {
        int following = set.following(track);
        return digit * weight(track) + cost[following][set.next(track, state, digit)] * (following == 0 ? 2 : 1);
    }

    private boolean holds(WitnessLine line) {
        long[] along = line.along();
        return Stream.of(line.u, line.a, line.b).allMatch(WitnessSearch::isSmallSum)
                && losses.contains(plus(line.u, line.a, 1)) != line.loses
                && isAlways(line.loses, line.u, along, new long[along.length])
                && isAlways(!line.loses, plus(line.u, line.a, 1), along, line.a);
    }

    private static boolean isSmallSum(long[] counts) {
        return Arrays.stream(counts).allMatch(count -> count >= 0 && count <= MOST_HEAPS)
                && Arrays.stream(counts).sum() <= MOST_HEAPS;
    }

    /** Whether this is the answer to base + iv + jw for all i, j ≥ 0. Their digits are the input, lowest first. */
    private boolean isAlways(boolean answer, long[] base, long[] v, long[] w) {
        List<Carrying> reached = new ArrayList<>(
                List.of(new Carrying(0, Arrays.stream(base).boxed().toList())));
        Set<Carrying> seen = new HashSet<>(reached);
        for (int i = 0; i < reached.size(); i++) {
            automata.spend(8 * base.length);
            Carrying now = reached.get(i);
            long[] carries = now.carries.stream().mapToLong(Long::longValue).toArray();
            if (losses.acceptsFrom(now.state, carries) != answer || reached.size() > MOST_CARRIES) {
                return false;
            }
            for (long[] columns :
                    List.of(carries, plus(carries, v, 1), plus(carries, w, 1), plus(plus(carries, v, 1), w, 1))) {
                int state = now.state;
                for (int track = 0; track < columns.length; track++) {
                    state = losses.next(track, state, (int) columns[track] & 1);
                }
                Carrying then = new Carrying(
                        state,
                        Arrays.stream(columns).mapToObj(column -> column >> 1).toList());
                if (seen.add(then)) {
                    reached.add(then);
                }
            }
        }
        return true;
    }

    private static long[] plus(long[] x, long[] y, int times) {
        long[] sum = new long[x.length];
        Arrays.setAll(sum, i -> x[i] + times * y[i]);
        return sum;
    }
}
