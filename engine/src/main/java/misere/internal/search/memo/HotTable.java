package misere.internal.search.memo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import misere.budget.Budget;

/**
 * An off-heap map from scrambled keys to small values, at one word an entry. Threads may get and put at once. The
 * other methods need the table to themselves.
 *
 * <p>The top bits of a hash pick one of 1024 equal regions, so a slot need not store them. The rest pick a bucket there,
 * which overflows into the next. Regions lie end to end over pages, so the table passes 2 GiB and grows in place.
 *
 * <pre>
 *  64                               valueBits       0
 *  +--------------------------------+---------------+
 *  |  hash below the region's bits  |   value + 1   |     0 is an empty slot
 *  +--------------------------------+---------------+
 * </pre>
 */
public final class HotTable implements AutoCloseable {
    private static final int REGION_BITS = 10;
    private static final int REGIONS = 1 << REGION_BITS;
    private static final int REGION_SHIFT = Scrambler.HASH_BITS - REGION_BITS;
    private static final int SLOT_SHIFT = Long.SIZE - REGION_SHIFT;

    /** The slots of one cache line. */
    private static final int BUCKET = 8;

    static final long LEAST_BYTES = 1 << 20;

    /** Slots in a page. Larger pages let the kernel back them with huge ones; smaller ones fit a small budget. */
    private final int pageBits;

    private final Budget budget;
    private final long payloadMask;
    private final int valueBits;
    private final List<OffHeap> memory = new ArrayList<>();
    private OffHeap[] pages = {};
    private int regionSlots;

    @SuppressWarnings("UnusedVariable") // Gives the reads of a prefetch an effect, so that they are kept.
    private long touched;

    public HotTable(int keyBits, Budget budget) {
        this.budget = budget;
        payloadMask = -1L >>> (keyBits - REGION_BITS);
        valueBits = Long.bitCount(payloadMask);
        pageBits = budget.memory() >= 1L << 30 ? 22 : 17;
        if (!growTo(LEAST_BYTES)) {
            throw budget.exhausted("the memo");
        }
    }

    public long slots() {
        return (long) regionSlots * REGIONS;
    }

    public long bytes() {
        return slots() * Long.BYTES;
    }

    /** Reads the slot where a look-up would start. A loop of these overlaps the cache misses of a batch. */
    public long touch(long hash) {
        return read(regionStart(hash) + home(hash << SLOT_SHIFT));
    }

    /** The same, for a thread that has the table to itself. */
    void prefetch(long hash) {
        touched += touch(hash);
    }

    public int get(long hash) {
        long tag = hash << SLOT_SHIFT;
        long start = regionStart(hash);
        int at = home(tag);
        for (int left = regionSlots; left > 0; left -= BUCKET) {
            OffHeap page = page(start + at);
            int first = offset(start + at);
            long found = payloadAmongFour(page, first, tag) | payloadAmongFour(page, first + 4 * Long.BYTES, tag);
            if (found != 0 || page.getLong(first + (BUCKET - 1L) * Long.BYTES) == 0) {
                return (int) found - 1;
            }
            at = at + BUCKET == regionSlots ? 0 : at + BUCKET;
        }
        return Entries.ABSENT;
    }

    /** The value + 1 of the slot that has this tag, or 0. */
    private long payloadAmongFour(OffHeap page, long first, long tag) {
        return payload(page.getLong(first), tag)
                | payload(page.getLong(first + Long.BYTES), tag)
                | payload(page.getLong(first + 2 * Long.BYTES), tag)
                | payload(page.getLong(first + 3 * Long.BYTES), tag);
    }

    /** A branch here would often be guessed wrong. */
    private long payload(long slot, long tag) {
        long difference = slot ^ tag;
        return difference & (((difference >>> valueBits) - 1) >> (Long.SIZE - 1));
    }

    /** Returns whether the entry took a slot. A key keeps its first value, and a full region forgets the new one. */
    public boolean put(long hash, int value) {
        long tag = hash << SLOT_SHIFT;
        long entry = tag | (value + 1L);
        long start = regionStart(hash);
        int at = home(tag);
        for (int probes = regionSlots; probes > 0; probes--) {
            long index = start + at;
            long slot = read(index);
            if (slot == 0) {
                if (page(index).compareAndSetLong(offset(index), 0, entry)) {
                    return true;
                }
                slot = page(index).getLongAcquire(offset(index));
            }
            if ((slot & ~payloadMask) == tag) {
                return false;
            }
            at = at + 1 == regionSlots ? 0 : at + 1;
        }
        return false;
    }

    /** Grows to about this size, or as near as the budget allows. Returns whether it grew. */
    public boolean growTo(long bytes) {
        long wanted = (bytes / Long.BYTES / REGIONS & -BUCKET) * REGIONS;
        int oldSlots = regionSlots;
        int newSlots = (int) (allocate(wanted) / REGIONS) & -BUCKET;
        if (newSlots == oldSlots) {
            return false;
        }
        // Nothing that can fail comes after the change of size, since a stopped search still saves its table.
        long[] old = new long[oldSlots];
        long[] moved = new long[newSlots];
        regionSlots = newSlots;
        // From the top down, a region's new place covers only regions that have moved already.
        for (int region = REGIONS - 1; region >= 0; region--) {
            int count = collect((long) region * oldSlots, oldSlots, old);
            Arrays.fill(moved, 0);
            for (int i = 0; i < count; i++) {
                int at = home(old[i] & ~payloadMask);
                while (moved[at] != 0) {
                    at = at + 1 == regionSlots ? 0 : at + 1;
                }
                moved[at] = old[i];
            }
            for (int i = 0; i < regionSlots; i++) {
                write((long) region * regionSlots + i, moved[i]);
            }
        }
        return true;
    }

    /** Extends the pages towards this many slots, and returns how many of them there are. */
    private long allocate(long wanted) {
        long held = slots();
        while (held < wanted) {
            int last = (int) (held >>> pageBits);
            if (last == memory.size()) {
                memory.add(new OffHeap(budget));
            }
            long next = Math.min(wanted, (last + 1L) << pageBits);
            if (!memory.get(last).resize((next - ((long) last << pageBits)) * Long.BYTES)) {
                break;
            }
            held = next;
        }
        pages = memory.toArray(OffHeap[]::new);
        return held;
    }

    void clear() {
        memory.forEach(OffHeap::zero);
    }

    /** Empties it, and gives back all but so many of its bytes. */
    void shrinkTo(long bytes) {
        close();
        memory.clear();
        regionSlots = 0;
        growTo(Math.max(LEAST_BYTES, bytes));
    }

    private int collect(long start, int length, long[] into) {
        int count = 0;
        for (int i = 0; i < length; i++) {
            long slot = read(start + i);
            into[count] = slot;
            count += slot != 0 ? 1 : 0;
        }
        return count;
    }

    private long regionStart(long hash) {
        return (hash >>> REGION_SHIFT) * regionSlots;
    }

    private int home(long tag) {
        return (int) (((tag >>> Integer.SIZE) * regionSlots) >>> Integer.SIZE) & -BUCKET;
    }

    private long read(long index) {
        return page(index).getLong(offset(index));
    }

    private void write(long index, long slot) {
        page(index).putLong(offset(index), slot);
    }

    private OffHeap page(long index) {
        return pages[(int) (index >>> pageBits)];
    }

    private int offset(long index) {
        return ((int) index & ((1 << pageBits) - 1)) * Long.BYTES;
    }

    @Override
    public void close() {
        memory.forEach(OffHeap::close);
    }
}
