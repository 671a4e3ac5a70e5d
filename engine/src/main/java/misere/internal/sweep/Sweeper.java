package misere.internal.sweep;
import misere.internal.lossset.Codes;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import misere.budget.Budget;
import misere.internal.diagram.GrundyClasses;
import misere.internal.domain.CorePath;
import misere.internal.domain.Domain;
import misere.internal.lossset.LossSetFinder;
import misere.internal.lossset.Options;
import misere.internal.lossset.ProofCaches;
import misere.internal.reduction.Split;
import misere.internal.table.CoreTable;
import misere.internal.table.Entry;
import misere.internal.table.GrowingTable;
import misere.internal.threads.WorkerState;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** One thread of the sweep. It goes from hole to hole, and finds each entry from those of the core's options. */
final class Sweeper extends WorkerState implements AutoCloseable {
    private static final int CORES_PER_POLL = 1 << 7;

    /** Another thread mostly fills a hole within microseconds. If not, it is in a full solve. */
    private static final int SPINS_BEFORE_SLEEPING = 1 << 10;

    private static final long SLEEP_NANOS = 50_000;

    /** What all threads have. */
    record Shared(
            Split split,
            int horizon,
            List<Cursors.Moves> moves,
            GrowingTable growing,
            ProofCaches caches,
            WorkCount work,
            ReentrantReadWriteLock gate,
            Budget budget) {}

    final LossSetFinder finder;
    final Readings readings;

    private final Shared shared;
    private final Cursors[] cursors;
    private final Options options = new Options();
    private final Cursors.Holes waiting = this::awaitEntry;
    private final int[] grundyOf;
    private final int[] weightOf;
    private CorePath path = new CorePath(Domain.EMPTY_CORE);

    /** By depth, as far as the cursors are those of the path. */
    private int[] grundies = {0};

    private int[] rooms;
    private int followed;

    /** What it has done since it last told the totals. */
    private int filled;

    private long optionsRead;
    private long toldSteps;
    private long toldSlowCores;

    Sweeper(Shared shared, Readings readings) {
        super(shared.gate, shared.budget);
        this.shared = shared;
        this.readings = readings;
        finder = new LossSetFinder(shared.caches, shared.budget, this);
        cursors = shared.moves.stream().map(Cursors::new).toArray(Cursors[]::new);
        rooms = new int[] {shared.horizon};
        Split split = shared.split;
        grundyOf = new int[split.largeCount() + 1];
        weightOf = new int[grundyOf.length];
        for (int large = 1; large < grundyOf.length; large++) {
            grundyOf[large] = split.grundyOfCore(large);
            weightOf[large] = split.weight(split.generator(large));
        }
    }

    /** Fills the holes from one rank to before another. It waits at an option that another thread has yet to fill. */
    void fill(long from, long to) {
        CoreTable table = shared.growing.table();
        for (long rank = table.nextHole(from, to, this); rank < to; rank = table.nextHole(rank + 1, to, this)) {
            keep(rank, finder.find(optionsOf(rank, waiting)));
        }
    }

    /** Fills a hole. */
    void keep(long rank, int entry) {
        shared.growing.table().put(rank, entry, this);
        if (++filled >= CORES_PER_POLL) {
            poll();
        }
    }

    Options optionsOf(long rank, Cursors.Holes holes) {
        CoreTable table = shared.growing.table();
        if (path.domain != table.domain) {
            path = new CorePath(table.domain);
            followed = 0;
        }
        followed = Math.min(followed, path.seek(rank));
        int depth = path.depth();
        while (followed < depth) {
            follow(++followed);
        }
        int count = 0;
        for (Cursors some : cursors) {
            count += some.count(depth);
        }
        options.start(grundies[depth], rooms[depth], count);
        for (Cursors some : cursors) {
            some.read(table, depth, GrundyClasses.of(grundies[depth]), holes, options);
        }
        optionsRead += count;
        return options;
    }

    /** The options as they are stored. It throws {@link Sweep.Outside} if one has been lost. */
    Options storedOptionsOf(long rank, Codes codes) {
        optionsOf(rank, (option, unusedClass) -> shared.growing.table().get(option, this));
        if (!options.areKnownTo(codes)) {
            throw new Sweep.Outside();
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

    /** An option ranks before its core, and ranks are handed out in order. So its thread never waits for this one. */
    private int awaitEntry(long rank, int unusedClass) {
        CoreTable table = shared.growing.table();
        for (int spins = 0; ; spins++) {
            int entry = table.get(rank, this);
            if (entry != Entry.HOLE) {
                return entry;
            }
            if (spins >= SPINS_BEFORE_SLEEPING || shared.gate.hasQueuedThreads()) {
                poll();
            }
            if (spins >= SPINS_BEFORE_SLEEPING) {
                long t0 = System.nanoTime();
                LockSupport.parkNanos(SLEEP_NANOS);
                LossSetFinder.STAT.addAndGet(7, (System.nanoTime() - t0) / 1000);
            }
            Thread.onSpinWait();
        }
    }

    @Override
    protected void publishCounts() {
        shared.growing.count(filled);
        shared.work.add(filled, optionsRead, finder.slowCores() - toldSlowCores, finder.steps() - toldSteps);
        filled = 0;
        optionsRead = 0;
        toldSlowCores = finder.slowCores();
        toldSteps = finder.steps();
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
