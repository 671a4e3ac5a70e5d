package misere.internal.search.sweep;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import misere.budget.Budget;
import misere.internal.search.lossset.Codes;
import misere.internal.search.lossset.LossSetFinder;
import misere.internal.search.lossset.Options;
import misere.internal.search.lossset.ProofCaches;
import misere.internal.search.reduction.Split;
import misere.internal.search.sweep.Subtrees.Range;
import misere.internal.search.table.CoreTable;
import misere.internal.search.table.Entry;
import misere.internal.search.table.GrowingTable;
import misere.internal.search.threads.WorkerState;

/** One thread of the sweep. It goes from hole to hole, and finds each entry from those of the core's options. */
final class Sweeper extends WorkerState implements AutoCloseable {
    private static final int CORES_PER_POLL = 1 << 7;

    /**
     * The garbage collector packs the small objects of all threads together, and writes to them then fight over cache
     * lines. So what is written for each core is made anew now and then, in memory that is this thread's alone.
     */
    private static final int POLLS_PER_RENEWAL = 1 << 7;

    /** Another thread mostly fills a hole within microseconds. If not, it is in a full solve. */
    private static final int TURNS_BEFORE_SLEEPING = 16;

    private static final long SLEEP_NANOS = 50_000;

    /** Ends a reading, or the work on a core, that has met a hole. */
    static final class Unsolved extends RuntimeException {
        private static final long serialVersionUID = 1;

        Unsolved() {
            super(null, null, false, false);
        }
    }

    /** What all threads have. */
    record Workspace(
            Split split,
            int horizon,
            List<CoreMoves> moves,
            GrowingTable growing,
            ProofCaches caches,
            WorkCount work,
            ReentrantReadWriteLock gate,
            Budget budget) {}

    /** What it has done since it last told the totals. */
    private static final class UnpublishedCounts {
        int filled;
        long options;
    }

    final LossSetFinder finder;
    final Readings readings;

    private final Workspace shared;
    private final Options.Holes filledOnly = this::filledEntry;
    private Cursors cursors;
    private UnpublishedCounts counts = new UnpublishedCounts();
    private long awaited;
    private int polls;
    private long toldOperations;
    private long toldSlowCores;

    Sweeper(Workspace shared, Readings readings) {
        super(shared.gate, shared.budget);
        this.shared = shared;
        this.readings = readings;
        finder = new LossSetFinder(shared.caches, shared.budget, this);
        cursors = newCursors();
    }

    private Cursors newCursors() {
        return new Cursors(shared.moves, shared.horizon, shared.growing.table());
    }

    /** Works on the ranges that it can get until all are filled. */
    void fill(Subtrees subtrees) {
        Range rest = null;
        for (int idle = 0; ; ) {
            Range range = subtrees.exchange(rest);
            rest = range == null ? null : fill(range.from(), range.to());
            if (range != null) {
                idle = 0;
            } else if (subtrees.isDone()) {
                return;
            } else {
                pause(++idle);
            }
        }
    }

    @SuppressWarnings("ThreadPriorityCheck") // The thread that is waited for may need this processor.
    private void pause(int turn) {
        poll();
        if (turn > TURNS_BEFORE_SLEEPING) {
            LockSupport.parkNanos(SLEEP_NANOS);
        } else {
            Thread.yield();
        }
    }

    /** Fills holes in order, until one has an option that another thread has yet to fill. Returns what is left. */
    private Range fill(long from, long to) {
        CoreTable table = shared.growing.table();
        long rank = table.nextHole(from, to, this);
        try {
            for (; rank < to; rank = table.nextHole(rank + 1, to, this)) {
                keep(rank, finder.find(optionsOf(rank, filledOnly)));
            }
        } catch (Unsolved e) {
            // The range is put aside.
        }
        return new Range(rank, to, awaited);
    }

    /** Fills a hole. */
    void keep(long rank, int entry) {
        shared.growing.table().put(rank, entry, this);
        if (++counts.filled >= CORES_PER_POLL) {
            poll();
            if (++polls % POLLS_PER_RENEWAL == 0) {
                cursors = newCursors();
                finder.renew();
            }
        }
    }

    Options optionsOf(long rank, Options.Holes holes) {
        if (cursors.table != shared.growing.table()) {
            cursors = newCursors();
        }
        Options options = cursors.optionsOf(rank, holes);
        counts.options += options.count();
        return options;
    }

    /** The options as they are stored. It throws {@link Unsolved} if one has been lost. */
    Options storedOptionsOf(long rank, Codes codes) {
        Options options = optionsOf(rank, filledOnly);
        if (!options.areKnownTo(codes)) {
            throw new Unsolved();
        }
        return options;
    }

    private int filledEntry(long rank, int unusedClass) {
        int entry = shared.growing.table().get(rank, this);
        if (entry == Entry.HOLE) {
            awaited = rank;
            throw new Unsolved();
        }
        return entry;
    }

    @Override
    protected void publishCounts() {
        shared.growing.count(counts.filled);
        shared.work.add(
                counts.filled,
                counts.options,
                finder.slowCores() - toldSlowCores,
                finder.operations() - toldOperations);
        counts = new UnpublishedCounts();
        toldSlowCores = finder.slowCores();
        toldOperations = finder.operations();
    }

    @Override
    protected void upkeep() {
        if (shared.growing.needsUpkeep()) {
            alone(shared.growing::upkeep);
        }
        shared.work.show();
    }

    @Override
    public void close() {
        readings.close();
    }
}
