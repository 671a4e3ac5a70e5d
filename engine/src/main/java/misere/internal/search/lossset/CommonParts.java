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
    private static final int ROWS = BlockFrame.ESCAPE + 1;

    /** For each byte, where its row starts. Then the rows, of which the first stays empty, for the bytes that have none. */
    private final int[] parts;

    private final Budget budget;

    CommonParts(int groups, Budget budget, long maxBytes) {
        this.budget = budget;
        int columns = groups * Codes.CLASSES;
        int rows = (int) Math.min(BlockFrame.ESCAPE, 1 + maxBytes / Integer.BYTES / Math.max(1, columns));
        budget.reserve((ROWS + (long) rows * columns) * Integer.BYTES, "the diagrams");
        parts = new int[ROWS + rows * columns];
        for (int code = 0; code < ROWS; code++) {
            parts[code] = ROWS + (code < rows ? code * columns : 0);
        }
    }

    /** Lists the part of each option, or {@link Parts#UNKNOWN}. */
    void list(Options options, int[] listed) {
        options.table.peekBytes(options.cursors, options.count, listed);
        int[] all = parts;
        int[] kinds = options.kinds;
        int codeClass = options.codeClass();
        for (int i = 0, end = options.count; i < end; i++) {
            long row = Unchecked.get(all, Unchecked.get(listed, i));
            Unchecked.set(listed, i, Unchecked.get(all, row + (Unchecked.get(kinds, i) ^ codeClass)));
        }
    }

    void offer(int column, int entry, int part) {
        int row = parts[Math.min(Entry.code(entry), BlockFrame.ESCAPE)];
        if (row > ROWS && !Entry.isTruncated(entry)) {
            // A reader gets at the part only through this number.
            VarHandle.releaseFence();
            parts[row + column] = part;
        }
    }

    void clear() {
        Arrays.fill(parts, ROWS, parts.length, Parts.UNKNOWN);
    }

    @Override
    public void close() {
        budget.release((long) parts.length * Integer.BYTES);
    }
}
