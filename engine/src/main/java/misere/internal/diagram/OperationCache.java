package misere.internal.diagram;

import misere.budget.Budget;
import misere.internal.memo.OffHeap;

/**
 * Remembers results of operations on two ints, each with the weight up to which it holds. A new entry overwrites
 * whatever shares its slot. The cache starts small and doubles as it is overwritten.
 *
 * <pre>
 *  0                                8          12         16
 *  +--------------------------------+----------+----------+
 *  |  operation:6 first:29 second:29 |  result  |  reach   |
 *  +--------------------------------+----------+----------+
 * </pre>
 */
public final class OperationCache implements AutoCloseable {
    public static final int MISS = -1;

    private static final int RESULT = 8;
    private static final int REACH = 12;
    private static final int ENTRY = 16;
    private static final int FIRST_BYTES = 1 << 16;

    private final OffHeap entries;
    private final long maxBytes;
    private int writesLeft = FIRST_BYTES / ENTRY;
    private int reach;

    @SuppressWarnings("UnusedVariable") // Gives the reads of prefetch an effect, so that they are kept.
    private int touched;

    public OperationCache(Budget budget, long maxBytes) {
        this.maxBytes = Math.min(maxBytes, 1 << 30);
        entries = new OffHeap(budget);
        if (!entries.resize(FIRST_BYTES)) {
            throw budget.exhausted("the diagrams");
        }
        entries.zero();
    }

    /** Operations are numbered from 1, so that no key is that of an empty slot. */
    public static long key(int operation, int first, int second) {
        return ((long) operation << 58) | ((long) first << 29) | second;
    }

    /** The result if it holds up to the weight {@code room}, else {@link #MISS}. */
    public int get(long key, int room) {
        int at = slot(key);
        if (entries.getLong(at) != key) {
            return MISS;
        }
        reach = entries.getInt(at + REACH);
        return reach >= room ? entries.getInt(at + RESULT) : MISS;
    }

    /** Starts to read a key's slot. A few of these in a row overlap their cache misses. */
    public void prefetch(long key) {
        touched += entries.getInt(slot(key));
    }

    /** The weight up to which the last result found holds. */
    public int reach() {
        return reach;
    }

    public void put(long key, int result, int reach) {
        if (--writesLeft == 0) {
            grow();
        }
        int at = slot(key);
        entries.putLong(at, key);
        entries.putInt(at + RESULT, result);
        entries.putInt(at + REACH, reach);
    }

    private void grow() {
        int bytes = entries.capacity();
        // With both halves alike, every entry is still in the slot where it will be sought.
        if (2L * bytes <= maxBytes && entries.resize(2 * bytes)) {
            entries.buffer().putBytes(bytes, entries.buffer(), 0, bytes);
        }
        writesLeft = entries.capacity() / ENTRY / 2;
    }

    private int slot(long key) {
        return (int) (((key ^ (key >>> 31)) * 0x9E3779B97F4A7C15L) >>> 32) & (entries.capacity() - ENTRY);
    }

    public void clear() {
        entries.zero();
        writesLeft = entries.capacity() / ENTRY;
    }

    @Override
    public void close() {
        entries.close();
    }
}
