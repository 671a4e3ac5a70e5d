package misere.internal.search.sweep;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import misere.budget.Budget;
import misere.internal.search.domain.CorePath;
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
            List<Cursors.CoreMoves> moves,
            GrowingTable growing,
            ProofCaches caches,
            WorkCount work,
            ReentrantReadWriteLock gate,
            Budget budget) {}

    final LossSetFinder finder;
    final Readings readings;

    private final Workspace shared;
    private final Cursors[] cursors;
    private final Options.Holes filledOnly = this::filledEntry;
    private final int[] grundyOf;
    private final int[] weightOf;
    private CorePath path;
    private Options options;
    private long awaited;

    /** By depth along the path. */
    private int[] grundies = {0};

    private int[] rooms;

    /** What it has done since it last told the totals. */
    private int filled;

    private long optionsRead;
    private long toldOperations;
    private long toldSlowCores;

    Sweeper(Workspace shared, Readings readings) {
        super(shared.gate, shared.budget);
        this.shared = shared;
        this.readings = readings;
        finder = new LossSetFinder(shared.caches, shared.budget, this);
        cursors = shared.moves.stream().map(Cursors::new).toArray(Cursors[]::new);
        path = new CorePath(shared.growing.table().domain);
        options = new Options(shared.growing.table());
        rooms = new int[] {shared.horizon};
        Split split = shared.split;
        grundyOf = new int[split.largeCount() + 1];
        weightOf = new int[grundyOf.length];
        for (int large = 1; large < grundyOf.length; large++) {
            grundyOf[large] = split.grundyOfCore(large);
            weightOf[large] = split.weight(split.generator(large));
        }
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
        if (++filled >= CORES_PER_POLL) {
            poll();
        }
    }

    Options optionsOf(long rank, Options.Holes holes) {
        CoreTable table = shared.growing.table();
        if (path.domain != table.domain) {
            path = new CorePath(table.domain);
            options = new Options(table);
        }
        int kept = path.seek(rank);
        int depth = path.depth();
        // Only the last step leaves the cursors at the options.
        for (int next = Math.max(1, Math.min(depth, kept + 1)); next <= depth; next++) {
            follow(next);
        }
        options.start(grundies[depth], rooms[depth], holes);
        for (Cursors some : cursors) {
            some.addTo(options, depth);
        }
        optionsRead += options.count();
        return options;
    }

    /** The options as they are stored. It throws {@link Unsolved} if one has been lost. */
    Options storedOptionsOf(long rank, Codes codes) {
        optionsOf(rank, filledOnly);
        if (!options.areKnownTo(codes)) {
            throw new Unsolved();
        }
        return options;
    }

    private void follow(int depth) {
        if (depth == grundies.length) {
            grundies = Arrays.copyOf(grundies, 2 * depth);
            rooms = Arrays.copyOf(rooms, 2 * depth);
        }
        int heap = path.heap(depth);
        grundies[depth] = grundies[depth - 1] ^ grundyOf[heap];
        rooms[depth] = rooms[depth - 1] - weightOf[heap];
        for (Cursors some : cursors) {
            some.advance(path.domain.edges, depth, heap, path.cursor(depth - 1), heap == path.heap(depth - 1));
        }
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
        shared.growing.count(filled);
        shared.work.add(filled, optionsRead, finder.slowCores() - toldSlowCores, finder.operations() - toldOperations);
        filled = 0;
        optionsRead = 0;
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
