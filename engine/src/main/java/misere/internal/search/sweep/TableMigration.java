package misere.internal.search.sweep;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import misere.budget.Budget;
import misere.internal.search.diagram.Space;
import misere.internal.search.domain.CorePath;
import misere.internal.search.domain.Domain;
import misere.internal.search.lossset.Codes;
import misere.internal.search.reduction.Split;
import misere.internal.search.table.CoreTable;
import misere.internal.search.table.Entry;
import misere.internal.search.threads.WorkerPool;
import org.agrona.collections.LongHashSet;

/**
 * Fills a table from an earlier one with the same cut. Under a higher horizon the truncated entries are solved again
 * first. Where a loss set changes, so are the cores that can move to it. Every other entry is unbounded and its options
 * have the loss sets that they had, so it is right as it stands.
 *
 * <p>The target only ever gets entries that are right for its own horizon. So the work can stop anywhere, and when it is
 * begun again it finds what it had solved.
 */
final class TableMigration implements AutoCloseable {
    private static final int[] NO_CORE = {};

    /** These name the nodes of earlier tables to the target, and count down so as to be no count of drops. */
    private static final AtomicInteger ORIGINS = new AtomicInteger();

    private static final int ORIGIN_MASK = (1 << 28) - 1;
    private static final int BYTES_PER_SUSPECT = 24;

    /** Suspects go in stretches of 2 to this power ranks, whose options lie together in the table. */
    private static final int STRETCH_BITS = 24;

    /** If more than one core in so many is truncated, a sweep of them all is sooner done. */
    private static final int SHARE_WORTH_REVISING = 8;

    private static final int FEW_SUSPECTS = 100_000;

    private final EarlierTable source;
    private final CoreTable target;
    private final Codes codes;
    private final Split split;
    private final WorkerPool<Sweeper> pool;
    private final Budget budget;
    private final ToIntFunction<int[]> length;
    private final IntUnaryOperator forward;
    private final IntUnaryOperator backward;
    private final int origin = 2 * ORIGIN_MASK + 1 - (ORIGINS.getAndIncrement() & ORIGIN_MASK);

    /** By class and earlier number. Threads that race get the same code. */
    private final int[][] codeOf = new int[Codes.CLASSES][];

    /** The ranks to be solved again, by their stretch and then by the length of their longest play. */
    private final TreeMap<Long, LongHashSet> suspects = new TreeMap<>();

    private long charged;

    /** The domain of the target must hold the {@linkplain EarlierTable#cores cores} of the source that it has room for. */
    TableMigration(
            EarlierTable source,
            CoreLayout layout,
            Sweeper.Workspace shared,
            Codes codes,
            WorkerPool<Sweeper> pool,
            ToIntFunction<int[]> length) {
        this.source = source;
        this.codes = codes;
        this.pool = pool;
        this.length = length;
        target = shared.growing().table();
        split = shared.split();
        budget = shared.budget();
        forward = source.layout().renamingTo(layout);
        backward = layout.renamingTo(source.layout());
        Arrays.setAll(codeOf, unused -> new int[source.lossSets().size() + 1]);
    }

    /** Takes every entry as it stands, where the target has a hole. */
    void copy() {
        pool.run(worker -> source.forEach(
                false,
                (core, entry) -> {
                    int[] own = renamed(core, forward);
                    long rank = rank(own);
                    if (rank != Domain.OUTSIDE && target.get(rank, worker) == Entry.HOLE) {
                        int codeClass = Codes.classOf(split.grundyOfCore(own));
                        worker.keep(rank, codes.use(codeClass, taken(entry, codeClass)));
                    }
                },
                worker));
    }

    /** A generator that the other table lacks becomes 0. */
    private static int[] renamed(int[] core, IntUnaryOperator renaming) {
        for (int i = 0; i < core.length; i++) {
            core[i] = renaming.applyAsInt(core[i]);
        }
        return core;
    }

    private static boolean isNamed(int[] core) {
        for (int large : core) {
            if (large == 0) {
                return false;
            }
        }
        return true;
    }

    private long rank(int[] core) {
        return isNamed(core) ? target.domain.rank(core, NO_CORE) : Domain.OUTSIDE;
    }

    private int taken(int entry, int codeClass) {
        int code = codeOf[codeClass][Entry.code(entry)];
        if (code == 0) {
            int number =
                    codes.lossSets.add(source.lossSets(), origin, Entry.code(entry) - 1, !Entry.isTruncated(entry));
            code = codes.take(codeClass, number);
            codeOf[codeClass][Entry.code(entry)] = code;
        }
        return Entry.of(code, Entry.isTruncated(entry));
    }

    private int earlierEntry(long rank, CorePath path, Sweeper worker) {
        path.seek(rank);
        int[] core = renamed(path.core(), backward);
        return isNamed(core) ? source.entry(core, worker) : Entry.HOLE;
    }

    /** Solves again whatever a higher horizon may change in a source that is whole, unless that is much of it. */
    boolean revise() {
        long[] truncated = {0};
        long most = Math.max(FEW_SUSPECTS, target.domain.size() / SHARE_WORTH_REVISING);
        boolean[] fits = {true};
        pool.run(worker -> source.forEach(
                true,
                (core, entry) -> {
                    long rank = rank(renamed(core, forward));
                    fits[0] = fits[0] && ++truncated[0] <= most && (rank == Domain.OUTSIDE || suspect(rank, core));
                },
                worker));
        Predecessors predecessors = new Predecessors(split);
        for (Map.Entry<Long, LongHashSet> next; fits[0] && (next = suspects.pollFirstEntry()) != null; ) {
            // No move leads from one of these to another.
            long[] ranks =
                    next.getValue().stream().mapToLong(Long::longValue).sorted().toArray();
            boolean[] changed = new boolean[ranks.length];
            pool.share(ranks.length, (worker, i) -> changed[i] = changes(ranks[i], worker));
            charge(-ranks.length);
            CorePath path = new CorePath(target.domain);
            for (int i = 0; i < ranks.length; i++) {
                if (changed[i]) {
                    budget.check();
                    path.seek(ranks[i]);
                    predecessors.forEach(path.core(), target.domain, before -> {
                        path.seek(before);
                        fits[0] &= suspect(before, path.core());
                    });
                }
            }
        }
        return fits[0];
    }

    /** Returns whether the budget can hold it. */
    private boolean suspect(long rank, int[] core) {
        long turn = rank >>> STRETCH_BITS << Integer.SIZE | length.applyAsInt(core);
        return !suspects.computeIfAbsent(turn, unused -> new LongHashSet()).add(rank) || charge(1);
    }

    private boolean charge(long count) {
        boolean fits = budget.tryReserve(count * BYTES_PER_SUSPECT);
        charged += fits ? count * BYTES_PER_SUSPECT : 0;
        return fits;
    }

    /** Every option that is a hole in the target has had its turn, so its earlier entry is right. */
    private boolean changes(long rank, Sweeper worker) {
        CorePath path = new CorePath(target.domain);
        int earlier = earlierEntry(rank, path, worker);
        if (earlier == Entry.HOLE) {
            return false;
        }
        int codeClass = Codes.classOf(split.grundyOfCore(path.core()));
        int entry = target.get(rank, worker);
        if (entry == Entry.HOLE) {
            // It is the likeliest guess, unless it owes its shape to the old horizon.
            if (!isCutOff(earlier)) {
                codes.offerAsGuess(codeClass, Entry.code(taken(earlier, codeClass)));
            }
            entry = worker.finder.find(worker.optionsOf(rank, (option, itsClass) -> {
                int own = target.get(option, worker);
                return own != Entry.HOLE ? own : taken(earlierEntry(option, path, worker), itsClass);
            }));
            worker.keep(rank, entry);
        }
        return isCutOff(earlier)
                || codes.number(codeClass, Entry.code(taken(earlier, codeClass)))
                        != codes.number(codeClass, Entry.code(entry));
    }

    private boolean isCutOff(int earlier) {
        return Entry.isTruncated(earlier) && source.lossSets().consistentTo(Entry.code(earlier) - 1) < Space.FAR;
    }

    @Override
    public void close() {
        budget.release(charged);
    }
}
