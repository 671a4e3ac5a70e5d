package misere.internal.root;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicIntegerArray;
import misere.budget.Budget;
import misere.internal.diagram.Arena;
import misere.internal.diagram.CacheTable;
import misere.internal.diagram.GrundyClasses;

/**
 * The memory behind every thread's {@link Parts}. It has three kinds of record, in ints. A field is 0 until it is known.
 *
 * <pre>
 *  a part:   | node | ragged | its bits on the probes ... |
 *  a root:   | its own part | times guessed | newest cover of each Grundy class ... | its shift by each small part ... |
 *  a cover:  | the cover before it | reach | n | n parts ... |
 * </pre>
 */
final class PartTable implements AutoCloseable {
    static final int RAGGED = 1;
    static final int BITS = 2;
    static final int PART_LENGTH = BITS + Probes.WORDS * Long.BYTES / Integer.BYTES;

    static final int OWN_PART = 0;
    static final int GUESSES = 1;
    static final int COVERS = 2;
    static final int SHIFTS = COVERS + GrundyClasses.COUNT;

    static final int EARLIER = 0;
    static final int REACH = 1;
    static final int COUNT = 2;
    static final int MEMBERS = 3;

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
