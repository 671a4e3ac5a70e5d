package misere.checker;

import static misere.checker.Refusal.require;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/** The claim that a quotient is infinite: an automaton that holds the losses, and a witness on it. */
final class InfiniteClaim {
    private static final int MAX_HEAP = 500;
    private static final int MOST_WITNESS_HEAPS = 10_000;
    private static final int MOST_CARRIES = 200_000;

    /** A state of the largest heap, and what each count carries into the next round. */
    private record StateWithCarries(int state, List<Integer> carries) {}

    /** The digits of i and j that have been chosen in so many rounds. */
    private record Multipliers(BigInteger i, BigInteger j, int rounds) {
        Multipliers then(int digits) {
            return new Multipliers(
                    digits / 2 == 0 ? i : i.setBit(rounds), digits % 2 == 0 ? j : j.setBit(rounds), rounds + 1);
        }
    }

    private final Rules rules;
    private final LongConsumer work;
    private final int largest;
    private final boolean lineLoses;
    private final int[] u;
    private final int[] a;
    private final int[] b;
    private final boolean bounded;
    private final int[] bound;
    private final Automaton losses;

    InfiniteClaim(Words words, Rules rules, LongConsumer work) {
        this.rules = rules;
        this.work = work;
        largest = words.expect("heap").number(1, rules.largestHeap(), MAX_HEAP);
        lineLoses = words.expect("witness").oneOf("P", "N").equals("P");
        u = counts(words.expect("u"));
        a = counts(words.expect("a"));
        b = counts(words.expect("b"));
        bounded = words.expect("bound").isAtDigit();
        if (!bounded) {
            words.expect("none");
        }
        bound = bounded ? counts(words) : new int[largest + 1];
        words.expect("states");
        int[] states = new int[largest + 1];
        for (int heap = largest; heap >= 1; heap--) {
            states[heap] = words.number(1, Words.MAX_NUMBER);
        }
        int[][] next = new int[largest + 1][0];
        boolean[][] accepts = new boolean[largest + 1][0];
        for (int heap = largest; heap >= 1; heap--) {
            words.number("heap", heap, heap);
            next[heap] = new int[2 * states[heap]];
            accepts[heap] = new boolean[states[heap]];
            for (int state = 0; state < states[heap]; state++) {
                accepts[heap][state] = words.oneOf("P", "N").equals("P");
                System.arraycopy(words.numbers(2, states[heap == 1 ? largest : heap - 1]), 0, next[heap], 2 * state, 2);
            }
        }
        losses = new Automaton(next, accepts, work);
    }

    private int[] counts(Words words) {
        int[] counts = new int[largest + 1];
        Arrays.stream(words.sum(largest, MOST_WITNESS_HEAPS)).forEach(heap -> counts[heap]++);
        return counts;
    }

    String prove() {
        require(losses.ignoresLeadingZeros(), "I1", () -> "a leading zero changes the automaton's answer");
        int[] along = plus(a, b);
        requireAlways(
                lineLoses, losses, List.of(u, along, new int[largest + 1]), "I2", "the witness fails on its line");
        requireAlways(!lineLoses, losses, List.of(plus(u, a), along, a), "I3", "the witness fails beyond its line");
        Automaton late = notBeforeBound();
        requireAlways(false, late, List.of(u, along, a), "I4", "the witness does not stay before the bound");
        requireRules(late);
        return "Proved: from heap " + rules.label(largest) + " on, " + rules.quotient() + " is infinite. With u = "
                + spell(u)
                + ", a = " + spell(a) + " and b = " + spell(b) + ", the sum u + ka + kb is a "
                + (lineLoses ? "loss" : "win") + " for the player to move and u + (k+d)a + kb is a "
                + (lineLoses ? "win" : "loss") + ", for all k >= 0 and d >= 1.";
    }

    private void requireRules(Automaton late) {
        Automaton outright = wonOutright();
        outright.and(losses)
                .requireEmpty("I5", at -> "a sum that the ending or the pass wins is called a loss: " + sum(at));
        Automaton settled = losses.or(outright).or(late);
        for (int heap = 1; heap <= largest; heap++) {
            // The sums X for which some option of this heap, beside X, is a loss.
            Automaton company = losses.constant(false);
            for (int[] option : rules.options(heap)) {
                Automaton beside = losses;
                for (int part : option) {
                    beside = beside.withOneMore(part);
                }
                company = company.or(beside);
            }
            Automaton won = company.withOneLess(heap);
            String moved = rules.label(heap);
            won.and(losses)
                    .requireEmpty(
                            "I6", at -> "a move in a heap of " + moved + " leads from a loss to a loss, in " + sum(at));
            settled = settled.or(won);
        }
        settled.not().requireEmpty("I7", at -> "a sum that is called a win has no winning move: " + sum(at));
    }

    private String sum(List<int[]> digits) {
        Map<Integer, BigInteger> counts = new TreeMap<>();
        for (int round = 0; round < digits.size(); round++) {
            for (int heap = 1; heap <= largest; heap++) {
                if (digits.get(round)[heap] == 1) {
                    counts.merge(heap, BigInteger.ONE.shiftLeft(round), BigInteger::add);
                }
            }
        }
        return rules.spell(counts);
    }

    /** The sums that do not come before the bound, comparing counts from the largest heap down. */
    private Automaton notBeforeBound() {
        Automaton all = losses.constant(bounded);
        Automaton late = all;
        for (int heap = 1; heap <= largest; heap++) {
            // Such a sum has the bound's count of this heap, and then one more, or smaller heaps that are late.
            late = late.or(all.withOneLess(heap));
            for (int copies = 0; copies < bound[heap]; copies++) {
                late = late.withOneLess(heap);
            }
        }
        return late;
    }

    /** A state is 4 times the nim-sum so far, plus 2 once a move is seen, plus 1 in the round of lowest digits. */
    private Automaton wonOutright() {
        boolean[] hasMove = new boolean[largest + 1];
        for (int heap = 1; heap <= largest; heap++) {
            hasMove[heap] = !rules.options(heap).isEmpty();
            work.accept(rules.value(heap) + 1L);
        }
        Automaton.Transition transition = (heap, state, digit) -> {
            long nimSum = (state / 4) ^ (digit == 1 && state % 2 == 1 ? rules.value(heap) : 0);
            boolean moves = (state & 2) != 0 || (digit == 1 && hasMove[heap]);
            return 4 * nimSum + (moves ? 2 : 0) + (heap == 1 ? 0 : state % 2);
        };
        return losses.build(1, transition, (heap, state) -> rules.winsOutright((state & 2) != 0, (int) (state / 4)));
    }

    /** Holds an automaton to this answer on c + iv + jw for all i, j >= 0, whose digits are tried in turn. {@code sums} are c, v and w. */
    private void requireAlways(boolean answer, Automaton set, List<int[]> sums, String check, String otherwise) {
        int[] v = sums.get(1);
        int[] w = sums.get(2);
        StateWithCarries start =
                new StateWithCarries(0, Arrays.stream(sums.get(0)).boxed().toList());
        Map<StateWithCarries, Multipliers> seen =
                new HashMap<>(Map.of(start, new Multipliers(BigInteger.ZERO, BigInteger.ZERO, 0)));
        Deque<StateWithCarries> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            StateWithCarries now = pending.remove();
            int[] rest = now.carries.stream().mapToInt(carry -> carry).toArray();
            work.accept(largest);
            Multipliers chosen = Objects.requireNonNull(seen.get(now));
            require(
                    set.answer(now.state, rest) == answer,
                    check,
                    () -> otherwise + ", at " + spell(sums.get(0)) + " with " + chosen.i + " times " + spell(v)
                            + " and " + chosen.j + " times " + spell(w));
            for (int digits = 0; digits < 4; digits++) {
                int state = now.state;
                int[] carries = new int[largest + 1];
                for (int heap = largest; heap >= 1; heap--) {
                    int column = rest[heap] + (digits / 2) * v[heap] + (digits % 2) * w[heap];
                    state = set.next(heap, state, column % 2);
                    carries[heap] = column / 2;
                }
                StateWithCarries then = new StateWithCarries(
                        state, Arrays.stream(carries).boxed().toList());
                if (seen.putIfAbsent(then, chosen.then(digits)) == null) {
                    pending.add(then);
                }
            }
            if (seen.size() > MOST_CARRIES) {
                throw Refusal.pastLimit("its witness is past the limit of " + MOST_CARRIES + " states");
            }
        }
    }

    private static int[] plus(int[] x, int[] y) {
        return IntStream.range(0, x.length).map(heap -> x[heap] + y[heap]).toArray();
    }

    private String spell(int[] counts) {
        return rules.spell(IntStream.range(1, counts.length)
                .flatMap(heap -> IntStream.range(0, counts[heap]).map(copy -> heap)));
    }
}
