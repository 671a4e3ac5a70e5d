package misere.internal.search.sweep;

import misere.budget.Budget;
import misere.internal.search.table.BlockFrame;

/**
 * The most bytes that each cache of a sweep takes. The rest of the budget is for what can neither spill nor be dropped:
 * the loss sets, the ranks and the caller's classes.
 *
 * @param blockBits a block has 2 to this power entries
 */
public record Sizes(int blockBits, long blockCache, long proofCaches, long readings) {
    private static final long MOST_FOR_READINGS = 64 << 20;

    public static Sizes of(Budget budget) {
        long memory = budget.memory();
        return new Sizes(BlockFrame.MOST_BITS, memory / 4, memory / 2, Math.min(MOST_FOR_READINGS, memory / 64));
    }
}
