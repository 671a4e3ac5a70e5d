package misere.solution;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.IntFunction;
import misere.analysis.Periodicity;
import misere.budget.Budget;
import misere.game.Code;
import misere.game.LargePosition;
import misere.game.Position;
import misere.game.Ruleset;
import misere.search.Company;

/** Finds the lightest moves to losses. With a period or a rule it tries few of a heap's splits, however large the heap. */
final class LightestMoves {
    private static final int TRIES_PER_POLL = 1 << 12;

    /** What a move adds to the tokens and to the heaps, which orders moves without adding up the position. */
    private record RankedMove(long tokens, int heaps, LargePosition leaves) {}

    private static final Comparator<RankedMove> LIGHTEST_FIRST = Comparator.comparingLong(RankedMove::tokens)
            .thenComparingInt(RankedMove::heaps)
            .thenComparing(RankedMove::leaves, LargePosition::bySmallestHeaps);

    private final Ruleset ruleset;
    private final LargePosition position;
    private final Budget budget;

    /** It holds one more than was asked for, to know that there are more. */
    private final TreeSet<RankedMove> found = new TreeSet<>(LIGHTEST_FIRST);

    private final int most;
    private int tries;

    /** The heap that is being moved in. */
    private int kind;

    /** A code's options come lightest first, so after one that is too heavy to keep no other in that heap is tried. */
    private boolean enough;

    LightestMoves(Ruleset ruleset, LargePosition position, int most, Budget budget) {
        this.ruleset = ruleset;
        this.position = position;
        this.most = most;
        this.budget = budget;
    }

    /** The lightest of all the moves, which are those to losses if every sum is one. */
    static Moves all(Ruleset ruleset, LargePosition position, int most, Budget budget) {
        Elements trivial = new Elements(heap -> 0, 1, Optional.of(new Periodicity(1, 1, 0)), (x, y) -> 0, any -> true);
        return new LightestMoves(ruleset, position, most, budget)
                .find(trivial.companies(position).orElseThrow());
    }

    Moves find(IntFunction<Company> companies) {
        Optional<Code> code = ruleset.code();
        for (kind = 0; kind < position.kinds(); kind++) {
            budget.check();
            Company rest = companies.apply(kind);
            enough = false;
            if (code.isPresent()) {
                tryCode(rest, code.get(), position.heap(kind));
            } else {
                for (Position option : ruleset.options((int) position.heap(kind))) {
                    offer(rest, Arrays.stream(option.heaps()).asLongStream().toArray());
                }
            }
        }
        return Moves.first(found.stream().map(RankedMove::leaves).toList(), most);
    }

    private void tryCode(Company rest, Code code, long heap) {
        for (long taken = code.cycle() > 0 ? heap : Math.min(heap, code.head() - 1);
                taken >= 0 && !enough;
                taken = fewer(code, taken)) {
            long left = heap - taken;
            if (left == 0 && code.allows(taken, 0)) {
                offer(rest);
            }
            if (left > 0 && code.allows(taken, 1)) {
                offer(rest, left);
            }
            if (code.allows(taken, 2)) {
                trySplits(rest, left, code.largestSmallerPart(left));
            }
            if (code.allows(taken, 3)) {
                tryTriples(rest, left);
            }
        }
    }

    /** Repeating digits that leave no heap allow only the move that takes the whole of it. */
    private static long fewer(Code code, long taken) {
        return taken > code.head() && code.mostParts(code.head()) == 0 ? code.head() - 1 : taken - 1;
    }

    /** A periodic part can give a period to the largest. So once a whole period of either smaller part has no loss, none has. */
    private void tryTriples(Company rest, long left) {
        for (long a = 1, lastA = rest.lastDistinct(a); a <= lastA && 3 * a <= left && !enough; a++) {
            for (long b = a, lastB = rest.lastDistinct(b); b <= lastB && a + 2 * b <= left && !enough; b++) {
                if (offer(rest, a, b, left - a - b)) {
                    lastA = rest.lastDistinct(a + 1);
                    lastB = rest.lastDistinct(b + 1);
                }
            }
        }
    }

    private void trySplits(Company rest, long left, long lastPart) {
        for (long part = 0; !enough && (part = rest.nextSplit(left, part + 1, lastPart)) <= lastPart; ) {
            offer(rest, part, left - part);
        }
    }

    /** Whether these parts leave a loss. */
    private boolean offer(Company rest, long... parts) {
        if (++tries % TRIES_PER_POLL == 0) {
            budget.check();
        }
        if (!rest.losesWith(parts)) {
            return false;
        }
        long tokens = -tokens(position.heap(kind));
        for (long part : parts) {
            tokens += tokens(part);
        }
        RankedMove move = new RankedMove(tokens, parts.length, position.replace(kind, parts));
        found.add(move);
        if (found.size() - 1 > most) {
            enough |= move.equals(found.pollLast());
        }
        return true;
    }

    private long tokens(long heap) {
        return ruleset.isListed() ? ruleset.tokens((int) heap) : heap;
    }
}
