package misere.internal.memo;

import java.util.concurrent.atomic.AtomicLong;

/** Puts a stream of stored entries into the hot table, in batches whose cache misses overlap. */
final class Reload implements Entries.Sink {
    private static final int BATCH = 64;

    private final HotTable hot;
    private final Scrambler scrambler;
    private final AtomicLong resident;
    private final long limit;
    private final long[] hashes = new long[BATCH];
    private final int[] values = new int[BATCH];
    private int count;

    @SuppressWarnings("UnusedVariable") // Gives the reads of a prefetch an effect, so that they are kept.
    private long touched;

    /** It adds to the count of {@code resident} entries, and places no more once that has reached the limit. */
    Reload(HotTable hot, Scrambler scrambler, AtomicLong resident, long limit) {
        this.hot = hot;
        this.scrambler = scrambler;
        this.resident = resident;
        this.limit = limit;
    }

    @Override
    public void accept(long key, int value) {
        hashes[count] = scrambler.hash(key);
        values[count++] = value;
        if (count == BATCH) {
            flush();
        }
    }

    /** Places the last batch, and returns whether every entry has had room. */
    boolean flush() {
        int batch = resident.get() < limit ? count : 0;
        count = 0;
        for (int i = 0; i < batch; i++) {
            touched += hot.touch(hashes[i]);
        }
        int placed = 0;
        for (int i = 0; i < batch; i++) {
            placed += hot.put(hashes[i], values[i]) ? 1 : 0;
        }
        return resident.addAndGet(placed) < limit;
    }
}
