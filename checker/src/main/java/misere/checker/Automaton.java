package misere.checker;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A set of sums, as a machine that reads their counts in binary. A round reads one digit of each count, from the
 * largest heap down to heap 1, and the first round reads the lowest digits. Each heap has its own states, and state 0
 * of the largest is the start. A state says whether the sum is in the set if all further digits are zeros.
 */
final class Automaton {
    private static final int MAX_STATES = 20_000_000;
    private static final long DECIDED = -1;

    /** Where a state that reads a digit of this heap's count goes. States are named by any numbers. */
    interface Transition {
        long next(int heap, long state, int digit);
    }

    interface Acceptance {
        boolean accepts(int heap, long state);
    }

    private final int largest;

    /** By heap, and then at twice the state plus the digit. */
    private final int[][] next;

    private final boolean[][] accepts;
    private final LongConsumer work;

    Automaton(int[][] next, boolean[][] accepts, LongConsumer work) {
        largest = next.length - 1;
        this.next = next;
        this.accepts = accepts;
        this.work = work;
    }

    private int after(int heap) {
        return heap == 1 ? largest : heap - 1;
    }

    int next(int heap, long state, int digit) {
        return next[heap][2 * (int) state + digit];
    }

    /** The answer from a state of the largest heap, if what is still unread of each count is {@code rest}. */
    boolean answer(int state, int[] rest) {
        int[] unread = rest.clone();
        int at = largest;
        int now = state;
        for (long total = Arrays.stream(unread).asLongStream().sum(); total > 0; at = after(at)) {
            now = next(at, now, unread[at] % 2);
            total -= unread[at] - unread[at] / 2;
            unread[at] /= 2;
        }
        return accepts[at][now];
    }

    boolean ignoresLeadingZeros() {
        return IntStream.rangeClosed(1, largest)
                .allMatch(heap -> IntStream.range(0, accepts[heap].length)
                        .allMatch(state -> accepts[heap][state] == accepts[after(heap)][next(heap, state, 0)]));
    }

    /** All sums of the same heaps, or none. */
    Automaton constant(boolean answer) {
        return build(0, (heap, state, digit) -> 0, (heap, state) -> answer);
    }

    Automaton or(Automaton that) {
        return product(that, true);
    }

    Automaton and(Automaton that) {
        return product(that, false);
    }

    Automaton not() {
        boolean[][] opposite = copy(accepts);
        for (boolean[] row : opposite) {
            for (int state = 0; state < row.length; state++) {
                row[state] ^= true;
            }
        }
        return new Automaton(next, opposite, work);
    }

    private static boolean[][] copy(boolean[][] marks) {
        return Arrays.stream(marks).map(boolean[]::clone).toArray(boolean[][]::new);
    }

    /** The digits of a shortest member, by round and then by heap, if there is one. */
    Optional<List<int[]>> example() {
        Numbering met = new Numbering();
        List<int[]> cameBy = new ArrayList<>(List.of(new int[2]));
        met.number((long) largest << 32);
        for (int at = 0; at < met.size(); at++) {
            int heap = (int) (met.key(at) >> 32);
            if (accepts[heap][(int) met.key(at)]) {
                return Optional.of(digitsTo(at, cameBy));
            }
            for (int digit = 0; digit < 2; digit++) {
                if (met.number((long) after(heap) << 32 | next(heap, met.key(at), digit)) == cameBy.size()) {
                    cameBy.add(new int[] {at, digit});
                }
            }
        }
        return Optional.empty();
    }

    private List<int[]> digitsTo(int end, List<int[]> cameBy) {
        Deque<Integer> digits = new ArrayDeque<>();
        for (int at = end; at > 0; at = cameBy.get(at)[0]) {
            digits.push(cameBy.get(at)[1]);
        }
        List<int[]> rounds = new ArrayList<>();
        for (int heap = largest; !digits.isEmpty(); heap = after(heap)) {
            if (heap == largest) {
                rounds.add(new int[largest + 1]);
            }
            rounds.get(rounds.size() - 1)[heap] = digits.pop();
        }
        return rounds;
    }

    /** Fails a check unless this set is empty. {@code where} is given the digits of a member. */
    void requireEmpty(String check, Function<List<int[]>, String> where) {
        boolean empty = Arrays.stream(accepts)
                .allMatch(row -> IntStream.range(0, row.length).noneMatch(state -> row[state]));
        Refusal.require(empty, check, () -> where.apply(example().orElseThrow()));
    }

    /** The states from which an answer can be reached, by any digits of the heaps that are {@code free} and zeros of the others. */
    private boolean[][] reaching(boolean answer, IntPredicate free) {
        boolean[][] reaches = answer ? copy(accepts) : not().accepts;
        for (boolean grew = true; grew; ) {
            grew = false;
            for (int heap = 1; heap <= largest; heap++) {
                boolean[] here = reaches[heap];
                boolean[] later = reaches[after(heap)];
                boolean any = free.test(heap);
                for (int state = 0; state < here.length; state++) {
                    if (!here[state] && (later[next(heap, state, 0)] || (any && later[next(heap, state, 1)]))) {
                        here[state] = true;
                        grew = true;
                    }
                }
            }
        }
        return reaches;
    }

    /** The sums that are in this set once their count of h is changed to some number. A state is a set of old ones. */
    Automaton withAnyCount(int h) {
        // That number may have more digits than all the others.
        boolean[][] canAccept = reaching(true, heap -> heap == h);
        boolean[][] alive = reaching(true, heap -> true);
        Subsets sets = new Subsets();
        Transition transition = (heap, set, digit) -> {
            int[] from = sets.members(set);
            int[] to = new int[heap == h ? 2 * from.length : from.length];
            int kept = 0;
            for (int i = 0; i < to.length; i++) {
                to[kept] = heap == h ? next(heap, from[i / 2], i % 2) : next(heap, from[i], digit);
                kept += alive[after(heap)][to[kept]] ? 1 : 0;
            }
            work.accept(to.length);
            return sets.name(to, kept);
        };
        return build(sets.name(new int[] {0}, 1), transition, (heap, set) -> sets.meets(set, canAccept[heap]));
    }

    /**
     * This set with two counts exchanged. From the first of their digits in a round to the second, a state holds the
     * first digit, and the old states for a second digit of 0 and of 1.
     */
    Automaton swapped(int h, int k) {
        int first = Math.max(h, k);
        int second = Math.min(h, k);
        Transition transition = (heap, state, digit) -> {
            int ifZero = (int) state >> 1;
            int ifOne = (int) (state >> 32);
            if (heap == first) {
                return ((long) next(heap, ifZero, 1) << 32) | (2L * next(heap, ifZero, 0) + digit);
            }
            if (heap == second) {
                return 2L * next(heap, digit == 0 ? ifZero : ifOne, (int) state & 1);
            }
            long other = heap < first && heap > second ? (long) next(heap, ifOne, digit) << 32 : 0;
            return other | (2L * next(heap, ifZero, digit) + (state & 1));
        };
        return build(0, transition, (heap, state) -> {
            long now = state;
            for (int at = heap; at < first && at >= second; at--) {
                now = transition.next(at, now, 0);
            }
            return accepts[heap < first && heap >= second ? after(second) : heap][(int) now >> 1];
        });
    }

    /** A state is a pair of old ones, until one of those has decided the answer. */
    private Automaton product(Automaton that, boolean either) {
        boolean[][] open = reaching(!either, heap -> true);
        boolean[][] thatOpen = that.reaching(!either, heap -> true);
        Transition transition = (heap, pair, digit) -> {
            if (pair == DECIDED) {
                return DECIDED;
            }
            int first = next(heap, pair >> 32, digit);
            int second = that.next(heap, pair, digit);
            return open[after(heap)][first] && thatOpen[after(heap)][second] ? (long) first << 32 | second : DECIDED;
        };
        return build(
                0,
                transition,
                (heap, pair) -> (pair == DECIDED || accepts[heap][(int) (pair >> 32)] == either)
                        ? either
                        : that.accepts[heap][(int) pair]);
    }

    /** The sums X for which X + h is in this set. A state is twice the old one, plus 1 while the carry lasts. */
    Automaton withOneMore(int h) {
        Transition transition = (heap, state, digit) -> carrying(h, 1, heap, state, digit);
        return build(1, transition, (heap, state) -> {
            // The carry may run past the last digit, so read zeros until it lands.
            int at = heap;
            long now = state;
            for (; now % 2 == 1; at = after(at)) {
                now = transition.next(at, now, 0);
            }
            return accepts[at][(int) (now / 2)];
        });
    }

    /** The sums X that hold a heap h, and for which X - h is in this set. A borrow that lasts means there is no h. */
    Automaton withOneLess(int h) {
        return build(
                1,
                (heap, state, digit) -> carrying(h, 0, heap, state, digit),
                (heap, state) -> state % 2 == 0 && accepts[heap][(int) (state / 2)]);
    }

    /** A carry or a borrow flips each digit of the count of h, and goes on for as long as they are {@code goesOn}. */
    private long carrying(int h, int goesOn, int heap, long state, int digit) {
        if (heap != h || state % 2 == 0) {
            return 2L * next(heap, state / 2, digit) + state % 2;
        }
        return 2L * next(heap, state / 2, 1 - digit) + (digit == goesOn ? 1 : 0);
    }

    /** The least automaton on the same heaps that answers as the given machine does. Every state can be reached. */
    Automaton build(long start, Transition transition, Acceptance acceptance) {
        return explore(start, transition, acceptance).merged();
    }

    private Automaton explore(long start, Transition transition, Acceptance acceptance) {
        Numbering[] states = Stream.generate(Numbering::new).limit(largest + 1L).toArray(Numbering[]::new);
        Automaton made = new Automaton(new int[largest + 1][0], new boolean[largest + 1][0], work);
        states[largest].number(start);
        long total = 0;
        for (int heap = largest; made.accepts[heap].length < states[heap].size(); heap = after(heap)) {
            int from = made.accepts[heap].length;
            int to = states[heap].size();
            work.accept(to);
            total += to - from;
            if (total > MAX_STATES) {
                throw Refusal.pastLimit("checking it is past the limit of " + MAX_STATES + " states");
            }
            made.next[heap] = Arrays.copyOf(made.next[heap], 2 * to);
            made.accepts[heap] = Arrays.copyOf(made.accepts[heap], to);
            for (int state = from; state < to; state++) {
                long name = states[heap].key(state);
                made.accepts[heap][state] = acceptance.accepts(heap, name);
                made.next[heap][2 * state] = states[after(heap)].number(transition.next(heap, name, 0));
                made.next[heap][2 * state + 1] = states[after(heap)].number(transition.next(heap, name, 1));
            }
        }
        return made;
    }

    /** Moore's method: states stay in one block while they have one answer and their successors share blocks. */
    private Automaton merged() {
        int[][] block = new int[largest + 1][];
        Arrays.setAll(block, heap -> new int[accepts[heap].length]);
        Numbering[] blocks = Stream.generate(Numbering::new).limit(largest + 1L).toArray(Numbering[]::new);
        // Blocks only ever split, and are numbered by their first states. So once a heap keeps its count, all do.
        boolean settled = false;
        for (int heap = 1; !settled; heap = heap % largest + 1) {
            int[] later = block[after(heap)];
            int[] now = new int[accepts[heap].length];
            work.accept(now.length);
            Numbering finer = new Numbering(blocks[heap].size());
            for (int state = 0; state < now.length; state++) {
                long zero = later[next(heap, state, 0)];
                long one = later[next(heap, state, 1)];
                now[state] = finer.number((zero << 32) | (one << 1) | (accepts[heap][state] ? 1 : 0));
            }
            settled = finer.size() == blocks[heap].size();
            blocks[heap] = finer;
            block[heap] = now;
        }
        // The key of a block holds its two successors and its answer.
        Automaton least = new Automaton(new int[largest + 1][0], new boolean[largest + 1][0], work);
        for (int heap = 1; heap <= largest; heap++) {
            least.next[heap] = new int[2 * blocks[heap].size()];
            least.accepts[heap] = new boolean[blocks[heap].size()];
            for (int state = 0; state < blocks[heap].size(); state++) {
                long key = blocks[heap].key(state);
                least.next[heap][2 * state] = (int) (key >> 32);
                least.next[heap][2 * state + 1] = (int) key >> 1;
                least.accepts[heap][state] = key % 2 == 1;
            }
        }
        return least;
    }
}
