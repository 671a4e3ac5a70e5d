package misere.internal.root;

import java.util.ArrayList;
import java.util.List;
import misere.budget.Budget;
import misere.internal.diagram.Arena;
import misere.internal.diagram.CacheTable;
import org.agrona.CloseHelper;

/**
 * The memory behind every thread's {@link Rows}. A row is a record of ints, and its parts are a count and a list.
 *
 * <pre>
 *  0        1      2        3            4       5        6           8
 *  +--------+------+--------+------------+-------+--------+-----------+
 *  | parent | root | length | last child | parts | unused |  verdict  |
 *  +--------+------+--------+------------+-------+--------+-----------+
 * </pre>
 *
 * The empty row has the id 0. A field that is 0 is not yet known.
 */
final class RowTable implements AutoCloseable {
    static final int EMPTY = 0;

    static final int PARENT = 0;
    static final int ROOT = 1;
    static final int LENGTH = 2;
    static final int LAST_CHILD = 3;
    static final int PARTS = 4;
    static final int VERDICT = 6;
    static final int RECORD = 8;

    final Arena records;
    final Arena lists;

    /** For each rest, the longest row that is known. */
    final CacheTable longest;

    RowTable(Budget budget, long maxBytes, boolean shared) {
        List<AutoCloseable> opened = new ArrayList<>();
        try {
            records = new Arena(budget, maxBytes / 3, RECORD, RECORD);
            opened.add(records);
            lists = new Arena(budget, maxBytes * 2 / 3 - Long.highestOneBit(maxBytes / 3), 1, Arena.NO_INDEX);
            opened.add(lists);
            longest = new CacheTable(budget, maxBytes / 3, shared);
        } catch (RuntimeException e) {
            CloseHelper.closeAll(opened);
            throw e;
        }
    }

    void clear() {
        records.clear();
        lists.clear();
        longest.clear();
        records.setWord(EMPTY + LAST_CHILD, EMPTY);
    }

    void shrink() {
        records.shrink();
        lists.shrink();
        longest.shrink();
    }

    @Override
    public void close() {
        CloseHelper.closeAll(records, lists, longest);
    }
}
