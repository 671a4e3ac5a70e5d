package misere.internal.root;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicIntegerArray;
import misere.budget.Budget;
import misere.internal.diagram.Arena;
import misere.internal.diagram.CacheTable;

/**
 * The memory behind every thread's {@link Parts}. It has two kinds of record, in ints:
 *
 * <pre>
 *  a part:  | node | unused | its bits on the probes ...  |
 *  a root:  | its own part | times guessed | its part shifted by each small part ... |      0 where not yet known
 * </pre>
 */
final class PartTable implements AutoCloseable {
    static final int BITS = 2;
    static final int PART_LENGTH = BITS + Probes.WORDS * Long.BYTES / Integer.BYTES;

    static final int OWN_PART = 0;
    static final int GUESSES = 1;
    static final int SHIFTS = 2;

    static final int UNKNOWN = 0;

    final Arena records;
    final CacheTable facts;
    private volatile AtomicIntegerArray recordOfRoot = new AtomicIntegerArray(0);

    PartTable(Budget budget, long maxBytes, boolean shared) {
        records = new Arena(budget, maxBytes - Long.highestOneBit(maxBytes / 3), 2, Arena.NO_INDEX);
        try {
            facts = new CacheTable(budget, maxBytes / 3, shared);
        } catch (RuntimeException e) {
            records.close();
            throw e;
        }
    }

    int recordOf(int root) {
        AtomicIntegerArray known = recordOfRoot;
        return root < known.length() ? known.getAcquire(root) : UNKNOWN;
    }

    /** In a race a record may be lost, and is then made again. */
    void setRecord(int root, int record) {
        AtomicIntegerArray known = recordOfRoot;
        if (root >= known.length()) {
            int[] more = new int[2 * root + 1];
            Arrays.setAll(more, this::recordOf);
            known = new AtomicIntegerArray(more);
            recordOfRoot = known;
        }
        known.setRelease(root, record);
    }

    void clear() {
        records.clear();
        facts.clear();
        recordOfRoot = new AtomicIntegerArray(0);
    }

    void shrink() {
        records.shrink();
        facts.shrink();
    }

    @Override
    public void close() {
        records.close();
        facts.close();
    }
}
