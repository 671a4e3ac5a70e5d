package misere.internal.search.lossset;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import misere.budget.Budget;
import misere.internal.search.memo.Unchecked;
import misere.internal.search.table.BlockFrame;
import misere.internal.search.table.Entry;

/**
 * The parts of the options whose entries take one byte, which nearly all do, so that each is one read away. Each short
 * code has a row, as far as the memory goes, with a column for each group and class. So the few codes that most cores
 * have lie together. Holes and escapes have no part here.
 */
final class CommonParts implements AutoCloseable {
    final int[] parts;
    final int columns;

    private final Budget budget;

    CommonParts(int groups, Budget budget, long maxBytes) {
        this.budget = budget;
        columns = groups * Codes.CLASSES;
        long length = 1 + Math.min((long) columns * BlockFrame.ESCAPE, maxBytes / Integer.BYTES);
        budget.reserve(length * Integer.BYTES, "the diagrams");
        parts = new int[(int) length];
    }

    /** The last place stands in for all that there is no room for. */
    static int get(int[] parts, int columns, int code, int column) {
        return Unchecked.get(parts, Math.min(parts.length - 1, code * columns + column));
    }

    void offer(int column, int entry, int part) {
        long place = (long) Entry.code(entry) * columns + column;
        if (place < parts.length - 1 && !Entry.isTruncated(entry)) {
            // A reader gets at the part only through this number.
            VarHandle.releaseFence();
            parts[(int) place] = part;
        }
    }

    void clear() {
        Arrays.fill(parts, Parts.UNKNOWN);
    }

    @Override
    public void close() {
        budget.release((long) parts.length * Integer.BYTES);
    }
}
