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
    /** With a sixty-fourth of its table in the cache, a sweep still spends little of its time on unpacking. */
    private static final long MOST_FOR_BLOCKS = 1L << 31;

    private static final long MOST_FOR_READINGS = 64 << 20;

    public static Sizes of(Budget budget) {
        long memory = budget.memory();
        long blocks = Math.min(MOST_FOR_BLOCKS, memory / 4);
        return new Sizes(
                BlockFrame.MOST_BITS, blocks, memory / 4 * 3 - blocks, Math.min(MOST_FOR_READINGS, memory / 64));
    }
}
