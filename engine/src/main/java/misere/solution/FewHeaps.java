package misere.solution;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.LargePosition;
import misere.game.Ruleset;
import misere.solution.table.LowerSums;
import org.jspecify.annotations.Nullable;

/**
 * A few large heaps, in a game where no move splits a heap. Play then never adds one, so a {@link LowerSums table} can
 * hold all that it reaches. It needs no pattern in the losses, and it covers a whole batch or none of it.
 */
final class FewHeaps implements Method, AutoCloseable {
    private static final int MOST_HEAPS = 32;

    /** Below this the diagrams do well, and a row of the table does not fill a word. */
    private static final int SMALLEST_LARGE_HEAP = Long.SIZE;

    /** So many words are worked on in less time than a patient try at a quotient takes to fail. */
    private static final double QUICK_WORK = 1 << 28;

    private final Ruleset ruleset;
    private final Convention convention;
    private final Budget budget;

    private final List<int[]> options = new ArrayList<>();
    private @Nullable LowerSums table;

    FewHeaps(Ruleset ruleset, Convention convention, Budget budget) {
        this.ruleset = ruleset;
        this.convention = convention;
        this.budget = budget;
    }

    /** The other method, with no more than a glance at positions for which a table is quick. */
    Method hurrying(Method other) {
        return new Method() {
            @Override
            public Optional<? extends PartialOracle> learn(List<LargePosition> positions, Effort effort) {
                boolean quick = effort == Effort.PATIENT
                        && positions.stream().allMatch(LargePosition::isOrdinary)
                        && top(positions).filter(FewHeaps.this::isQuick).isPresent();
                return other.learn(positions, quick ? Effort.GLANCE : effort);
            }

            @Override
            public String whyNot(LargePosition position) {
                return other.whyNot(position);
            }
        };
    }

    @Override
    public Optional<PartialOracle> learn(List<LargePosition> positions, Effort effort) {
        Optional<int[]> top = top(positions);
        if (top.isEmpty()) {
            // The search is next, and plans for the whole budget.
            close();
        }
        return top.map(sum -> PartialOracle.ofBatches(asked -> tableTo(sum).losses(asked)));
    }

    /** The least sum that has all the ordinary positions below it, if its table is in hand or worth filling. */
    private Optional<int[]> top(List<LargePosition> positions) {
        if (!neverSplitsTo(SMALLEST_LARGE_HEAP)) {
            return Optional.empty();
        }
        int[] top = {};
        for (LargePosition position : positions) {
            top = position.isOrdinary()
                    ? LowerSums.join(top, position.toPosition().heaps())
                    : top;
            if (top.length > MOST_HEAPS) {
                return Optional.empty();
            }
        }
        return Optional.of(top).filter(sum -> isInHand(sum) || fits(sum));
    }

    private boolean isInHand(int[] top) {
        return table != null && Arrays.equals(table.top(), LowerSums.join(table.top(), top));
    }

    private boolean fits(int[] top) {
        int largest = top.length == 0 ? 0 : top[top.length - 1];
        double free = budget.memory() - budget.used() + (table == null ? 0 : LowerSums.bytes(table.top()));
        return largest >= SMALLEST_LARGE_HEAP
                && LowerSums.bytes(top) <= Math.min(LowerSums.MOST_BYTES, free)
                && ruleset.lastListable(largest) == largest
                && neverSplitsTo(largest);
    }

    private boolean neverSplitsTo(int largest) {
        return LowerSums.listOptions(ruleset, largest, options, budget);
    }

    /** Each word of the table takes one from the row of each move, and has its own bits looked at. */
    private boolean isQuick(int[] top) {
        int moves = Arrays.stream(top).map(heap -> options.get(heap).length).sum();
        return isInHand(top) || LowerSums.bytes(top) / Long.BYTES * (moves + Long.SIZE) <= QUICK_WORK;
    }

    private LowerSums tableTo(int[] top) {
        if (table == null || !isInHand(top)) {
            // Positions that come one at a time would otherwise each have a table of their own.
            int[] both = table == null ? top : LowerSums.join(table.top(), top);
            close();
            table = new LowerSums(ruleset, convention, options, fits(both) && isQuick(both) ? both : top, budget);
        }
        return table;
    }

    @Override
    public void close() {
        if (table != null) {
            table.close();
            table = null;
        }
    }
}
