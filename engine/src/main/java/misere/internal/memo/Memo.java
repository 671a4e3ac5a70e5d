package misere.internal.memo;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import misere.budget.Budget;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/** The hot table over its backing. It grows while it may, then spills, and saves when a checkpoint is due. */
public final class Memo implements AutoCloseable {
    /** Below this share of its memory the table doubles and stays half empty. Above it, bytes an entry matter more. */
    private static final int SHARE_WHILE_SPARSE = 32;

    private static final long ALWAYS_SPARSE = 16L << 20;

    /** A look-up that fails reads about 4, 9 and 23 slots at these loads. */
    private static final double SPARSE_LOAD = 0.6;

    private static final double GROWING_LOAD = 0.75;
    private static final double FULL_LOAD = 0.85;
    private static final double GROWTH = 1.25;
    private static final int POLLS_PER_CHECK = 64;

    /** Once one stored entry in so many has been asked for, reading them all is cheaper than asking for more. */
    private static final int ENTRIES_PER_READ = 16;

    /** The list of unsaved keys takes one part in so many of the memo's memory. */
    private static final int SHARE_OF_UNSAVED = 8;

    /** One part in so many of the budget is kept for what grows a little at a time and cannot spill. */
    private static final int SHARE_KEPT_FREE = 32;

    /** What an entry counts for against a limit of steps. */
    private static final int STEPS_PER_ENTRY = 8;

    private final Scrambler scrambler;
    private final HotTable hot;
    private final Unsaved unsaved;
    private final Backing backing;
    private final Budget budget;
    private final long maxBytes;
    private final Supplier<List<int[]>> newRoots;

    /** Searching threads share it. The one that grows or saves the table holds it alone. */
    private final ReentrantReadWriteLock gate = new ReentrantReadWriteLock(true);

    private final AtomicLong resident = new AtomicLong();
    private final AtomicLong solved = new AtomicLong();
    private long solvedAtClear;

    /** Until the first spill into an empty backing, the hot table holds all that there is. */
    private boolean backingHasMore;

    /** The copies of stored entries at which the rest are read too. That is tried once. */
    private long reloadAt = Long.MAX_VALUE;

    private long residentLimit;
    private volatile long promised;
    private @Nullable RuntimeException saveFailure;
    private volatile @Nullable RuntimeException halt;

    public Memo(int keyBits, long maxBytes, Budget budget, Backing backing, Supplier<List<int[]>> newRoots) {
        scrambler = new Scrambler(keyBits);
        hot = new HotTable(keyBits, budget);
        unsaved = new Unsaved(hot, scrambler, maxBytes / SHARE_OF_UNSAVED, budget);
        this.maxBytes = maxBytes - (backing.keepsEntries() ? unsaved.maxBytes() : 0);
        backingHasMore = !backing.isEmpty();
        if (backing.size() > 0 && bytesFor(backing.size()) < this.maxBytes) {
            reloadAt = backing.size() / ENTRIES_PER_READ;
        }
        this.budget = budget;
        this.backing = backing;
        this.newRoots = newRoots;
        residentLimit = (long) (hot.slots() * SPARSE_LOAD);
    }

    /** Enough for so many entries, and for some more. */
    private static long bytesFor(long entries) {
        return Long.BYTES * (long) (entries / SPARSE_LOAD);
    }

    public Scrambler scrambler() {
        return scrambler;
    }

    public int maxValue() {
        return hot.maxValue();
    }

    /** The entries solved since the memo was opened. */
    public long solved() {
        return solved.get();
    }

    /** From the next poll on the hot table leaves so much of the budget free, if it has anywhere to spill. */
    public void keepFree(long bytes) {
        promised = bytes;
    }

    /** Makes every searching thread throw this at its next poll, or with null lets them search again. */
    public void halt(@Nullable RuntimeException cause) {
        halt = cause;
    }

    /** Saves what is new. It waits until every searching thread is parked, so no entry is saved without its root. */
    public void checkpoint() {
        gate.writeLock().lock();
        try {
            requireNoFailedSave();
            if (backing.keepsEntries()) {
                save();
            }
        } finally {
            gate.writeLock().unlock();
        }
    }

    private void save() {
        // Stays if the save ends in an Error.
        saveFailure = budget.exhausted("a checkpoint, because the Java heap is full");
        try {
            backing.save(newRoots.get(), unsaved);
            saveFailure = null;
        } catch (RuntimeException e) {
            saveFailure = e;
            throw e;
        }
        unsaved.clear();
    }

    /** After a failed save the backing may lack roots that entries name, and may not be fit to read. */
    private void requireNoFailedSave() {
        if (saveFailure != null) {
            throw saveFailure;
        }
    }

    private boolean isCheckpointDue() {
        return backing.isCheckpointDue() || (backing.keepsEntries() && unsaved.isFull());
    }

    private boolean needsUpkeep() {
        return resident.get() >= residentLimit || isInTheWay() || isReloadDue() || isCheckpointDue();
    }

    private long spareBytes() {
        return budget.memory() - budget.used() - promised - budget.memory() / SHARE_KEPT_FREE;
    }

    private boolean isInTheWay() {
        return backing.keepsEntries() && spareBytes() < 0 && hot.bytes() > HotTable.LEAST_BYTES;
    }

    /** A table that can spill stops short of being in the way, or every new root would empty it. */
    private long allowedBytes() {
        long beside = hot.bytes() + spareBytes() - budget.memory() / SHARE_KEPT_FREE;
        return backing.keepsEntries() ? Math.min(maxBytes, beside) : maxBytes;
    }

    private boolean isReloadDue() {
        return resident.get() - solved.get() > reloadAt;
    }

    private void upkeep() {
        if (isInTheWay()) {
            spill(() -> hot.shrinkTo(allowedBytes()));
            residentLimit = (long) (hot.slots() * FULL_LOAD);
        }
        if (isReloadDue()) {
            reload();
        }
        if (resident.get() >= residentLimit) {
            makeRoom();
        }
        if (isCheckpointDue()) {
            checkpoint();
        }
    }

    private void reload() {
        reloadAt = Long.MAX_VALUE;
        hot.growTo(Math.max(hot.bytes(), Math.min(allowedBytes(), bytesFor(backing.size() + unsaved.size()))));
        residentLimit = Math.max(residentLimit, (long) (hot.slots() * GROWING_LOAD));
        if (backing.size() + unsaved.size() < residentLimit) {
            Reload entries = new Reload(hot, scrambler, resident, residentLimit);
            backing.forEach(entries);
            backingHasMore = !entries.flush();
        }
    }

    private void makeRoom() {
        long bytes = hot.bytes();
        long sparseBytes = Math.max(ALWAYS_SPARSE, maxBytes / SHARE_WHILE_SPARSE);
        boolean grew = hot.growTo(Math.min(allowedBytes(), (long) (bytes * (bytes < sparseBytes ? 2 : GROWTH))));
        double load = hot.bytes() < sparseBytes ? SPARSE_LOAD : GROWING_LOAD;
        residentLimit = (long) (hot.slots() * (grew && resident.get() < hot.slots() * load ? load : FULL_LOAD));
        if (resident.get() >= residentLimit) {
            // Copies of stored entries can be read again. Work that nothing keeps would be done over and over.
            if (!backing.keepsEntries() && 2 * (solved.get() - solvedAtClear) > resident.get()) {
                throw budget.exhausted("the memo");
            }
            spill(hot::clear);
        }
    }

    private void spill(Runnable emptying) {
        checkpoint();
        emptying.run();
        resident.set(0);
        solvedAtClear = solved.get();
        backingHasMore = true;
    }

    @Override
    public void close() {
        unsaved.close();
        hot.close();
    }

    /** One thread's way in. It may read and write between {@link #enter} and {@link #leave}. */
    public final class Access {
        private int placed;
        private final LongArrayList fresh = new LongArrayList();
        private int polls;

        @SuppressWarnings("UnusedVariable") // Gives the reads of prefetch an effect, so that they are kept.
        private long touched;

        public void enter() {
            gate.readLock().lock();
        }

        public void leave() {
            publishCounts();
            gate.readLock().unlock();
        }

        public void prefetch(long[] hashes, int from, int to) {
            long sum = 0;
            for (int i = from; i < to; i++) {
                sum += hot.touch(hashes[i]);
            }
            touched = sum;
        }

        /** Looks in RAM only. */
        public int peek(long hash) {
            return hot.get(hash);
        }

        public int get(long key, long hash) {
            int value = hot.get(hash);
            if (value == Entries.ABSENT && backingHasMore) {
                value = backing.get(key);
                if (value != Entries.ABSENT && hot.put(hash, value)) {
                    placed++;
                }
            }
            return value;
        }

        public void put(long key, long hash, int value) {
            if (hot.put(hash, value)) {
                placed++;
                fresh.addLong(key);
            }
        }

        /** To be called often. Here the thread may park, do the upkeep, or learn that the search has to stop. */
        public void poll() {
            if (++polls >= POLLS_PER_CHECK) {
                pollNow();
            }
        }

        public void pollNow() {
            polls = 0;
            publishCounts();
            budget.check();
            RuntimeException cause = halt;
            if (cause != null) {
                throw cause;
            }
            if (needsUpkeep()) {
                alone(Memo.this::upkeep);
            } else if (gate.hasQueuedThreads()) {
                // Another thread came late to an upkeep that is already done, and waits for its turn all the same.
                leave();
                enter();
            }
            requireNoFailedSave();
        }

        /** Makes a change while every other thread is parked at a poll. */
        public void alone(Runnable change) {
            leave();
            gate.writeLock().lock();
            try {
                change.run();
            } finally {
                gate.writeLock().unlock();
                enter();
            }
            requireNoFailedSave();
        }

        private void publishCounts() {
            if (placed == 0) {
                return;
            }
            if (backing.keepsEntries()) {
                unsaved.add(fresh);
            }
            resident.addAndGet(placed);
            solved.addAndGet(fresh.size());
            budget.spend((long) STEPS_PER_ENTRY * fresh.size());
            placed = 0;
            fresh.clear();
        }
    }
}
