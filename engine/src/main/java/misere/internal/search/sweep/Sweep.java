package misere.internal.search.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.function.Supplier;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.internal.search.domain.Domain;
import misere.internal.search.lossset.Codes;
import misere.internal.search.lossset.ProofCaches;
import misere.internal.search.memo.Backing;
import misere.internal.search.memo.Resources;
import misere.internal.search.reduction.Split;
import misere.internal.search.solver.Audit;
import misere.internal.search.table.BlockCache;
import misere.internal.search.table.CoreTable;
import misere.internal.search.table.Entry;
import misere.internal.search.table.GrowingTable;
import misere.internal.search.threads.WorkerPool;

/** A dense table with the threads that fill it. It knows cores, and nothing of positions. */
final class Sweep implements AutoCloseable {
    /** Fewer holes are filled sooner than another thread wakes. */
    private static final int WORTH_SHARING = 16;

    /** Ends a reading that has met a core outside the domain. */
    static final class Outside extends RuntimeException {
        private static final long serialVersionUID = 1;

        Outside() {
            super(null, null, false, false);
        }
    }

    final Split split;
    final Codes codes;
    final ProofCaches caches;
    final WorkCount work;
    final DomainGrowth growth;
    final WorkerPool<Sweeper> pool;

    private final CoreLayout layout;
    private final Budget budget;
    private final Backing backing;
    private final BlockCache cache;
    private final GrowingTable growing;
    private final Sweeper.Workspace shared;
    private final Resources opened = new Resources();

    /** The table has no hole before this rank. */
    private long filled;

    Sweep(CoreLayout layout, Sizes sizes, Budget budget, Backing backing) {
        this.layout = layout;
        this.budget = budget;
        this.backing = backing;
        split = new Split(layout.generators(), layout.cut(), budget::check);
        work = new WorkCount(budget);
        try {
            growth = opened.add(new DomainGrowth(layout, budget));
            codes = opened.add(new Codes(split, backing, budget));
            cache = opened.add(new BlockCache(budget, sizes.blockCache()));
            growing = opened.add(new GrowingTable(backing, cache, sizes.blockBits(), codes::drain, budget));
            caches = opened.add(new ProofCaches(split, layout.horizon(), codes, budget, sizes.proofCaches()));
            shared = new Sweeper.Workspace(
                    split,
                    layout.horizon(),
                    CoreMoves.of(split),
                    growing,
                    caches,
                    work,
                    new ReentrantReadWriteLock(true),
                    budget);
            pool = opened.add(new WorkerPool<>(
                    budget.threads(),
                    () -> new Sweeper(
                            shared, new Readings(codes.lossSets, budget, sizes.readings() / budget.threads())),
                    worker -> worker));
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    Domain domain() {
        return growing.table().domain;
    }

    long entries() {
        return growing.entries();
    }

    /**
     * Reads the table. If that meets a hole, the table is first filled up to the rank that {@code end} gives for its
     * domain. If either meets a core that is {@link Outside}, the table grows to the {@code larger} domain.
     */
    <T> T read(Function<Domain, Long> end, Supplier<T> reading, Function<Domain, Domain> larger) {
        while (true) {
            try {
                finishGrowing();
                try {
                    return readOrFill(end.apply(domain()), reading);
                } catch (Outside e) {
                    grow(larger);
                }
            } catch (CoreTable.BlockLost e) {
                filled = 0;
                growing.noteLoss();
            }
        }
    }

    /** A table that has just grown has many holes which no earlier question needs. */
    private <T> T readOrFill(long end, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Sweeper.Unsolved e) {
            fill(end);
            return reading.get();
        }
    }

    private void finishGrowing() {
        if (growing.isGrowing()) {
            pool.run(growing::finishGrowing);
        }
    }

    private void grow(Function<Domain, Domain> larger) {
        try {
            growTo(larger.apply(domain()));
        } catch (SearchStopped stopped) {
            if (stopped.reason() != SearchStopped.Reason.MEMORY || growing.isGrowing()) {
                throw stopped;
            }
            // What can be made again gives way.
            growth.close();
            caches.shrink();
            cache.shrink();
            growTo(larger.apply(domain()));
        }
    }

    private void growTo(Domain larger) {
        if (larger.size() > domain().size()) {
            filled = 0;
            pool.run(worker -> growing.growTo(larger, worker));
        }
    }

    private void fill(long end) {
        if (filled >= end) {
            return;
        }
        long from = pool.alone(worker -> growing.table().nextHole(filled, end, worker));
        Subtrees subtrees = new Subtrees(growing.table(), from, end, budget.threads());
        if (end - from < WORTH_SHARING) {
            pool.run(worker -> worker.fill(subtrees));
        } else {
            pool.everyone(worker -> worker.fill(subtrees));
        }
        filled = end;
    }

    /** The number of the loss set of the sum of two cores. It is for a {@link #read}. */
    int lossSet(int[] core, int[] other, Sweeper worker) {
        int codeClass = Codes.classOf(split.grundyOfCore(core) ^ split.grundyOfCore(other));
        return codes.number(codeClass, Entry.code(entry(core, other, worker)));
    }

    int entry(int[] core, int[] other, Sweeper worker) {
        long rank = domain().rank(core, other);
        if (rank == Domain.OUTSIDE) {
            throw new Outside();
        }
        int entry = growing.table().get(rank, worker);
        if (entry == Entry.HOLE) {
            throw new Sweeper.Unsolved();
        }
        return entry;
    }

    EarlierTable earlier(CoreLayout itsLayout, Backing backing) {
        return new EarlierDenseTable(itsLayout, backing, cache, budget);
    }

    /** As {@link SweepSolver#takeOver}. */
    boolean takeOver(EarlierTable earlier, boolean hasHadGaps) {
        boolean whole = !hasHadGaps && earlier.isWhole();
        boolean raises = layout.raises(earlier.layout());
        if (raises && !whole) {
            return growing.entries() == 0;
        }
        try {
            finishGrowing();
            grow(present -> growth.toHold(present, earlier));
            try (TableMigration migration = new TableMigration(
                    earlier,
                    layout,
                    shared,
                    codes,
                    pool,
                    core -> growth.domains().length(core, core.length))) {
                if (raises && !migration.revise()) {
                    // What was solved again rests on earlier entries that will now be found anew.
                    return growing.entries() == 0;
                }
                migration.copy();
            }
            return whole && !growing.hasGaps();
        } catch (CoreTable.BlockLost e) {
            growing.noteLoss();
            return false;
        }
    }

    Audit audit(int samples, Random random) {
        finishGrowing();
        CoreTable table = growing.table();
        List<Long> wrong = new ArrayList<>();
        int[] solvedAgain = {0};
        pool.run(worker -> {
            for (long rank : sample(table, samples, random)) {
                int entry = table.get(rank, worker);
                try {
                    if (entry != Entry.HOLE && !worker.finder.confirms(entry, worker.storedOptionsOf(rank, codes))) {
                        wrong.add(rank);
                    }
                    solvedAgain[0] += entry == Entry.HOLE ? 0 : 1;
                } catch (Sweeper.Unsolved optionIsLost) {
                    // That is damage, which the store has told of.
                }
            }
        });
        return new Audit(growing.entries(), solvedAgain[0], wrong);
    }

    /** Distinct ranks, as evenly as may be among the blocks that have entries. */
    private static long[] sample(CoreTable table, int samples, Random random) {
        long size = table.domain.size();
        return random.longs(64L * samples, 0, size)
                .filter(rank -> !table.isBlank(rank))
                .distinct()
                .limit(samples)
                .toArray();
    }

    void checkpoint() {
        if (backing.keepsEntries()) {
            growing.checkpoint();
        }
    }

    @Override
    public void close() {
        opened.close();
    }
}
