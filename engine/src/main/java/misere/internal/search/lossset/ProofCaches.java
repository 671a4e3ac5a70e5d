package misere.internal.search.lossset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import misere.budget.Budget;
import misere.internal.search.diagram.Arena;
import misere.internal.search.diagram.CacheTable;
import misere.internal.search.diagram.Diagrams;
import misere.internal.search.diagram.OperationCache;
import misere.internal.search.diagram.OutOfNodes;
import misere.internal.search.memo.Resources;
import misere.internal.search.reduction.Split;
import misere.internal.search.threads.Safepoint;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * All that the threads of a search share on their way to loss sets, and that can be made again from those: diagrams,
 * parts, needs, pairs and guesses. Most nodes are left over from solves, so those that no part or need uses go first,
 * and every proof stays. Only if that frees too little is everything dropped.
 */
public final class ProofCaches implements AutoCloseable {
    /** Nodes are collected, though they have room, once they take so many words, and so many times what was last kept. */
    private static final int WORDS_WORTH_COLLECTING = 1 << 25;

    private static final int GROWTH_BEFORE_COLLECTING = 3;
    private static final long MOST_FOR_OPERATIONS = 256 << 20;
    private static final long MOST_FOR_FACTS = 64 << 20;
    private static final long MOST_FOR_COMMON = 8 << 20;
    private static final int BYTES_PER_ATOM = 100;

    final Split split;
    final Codes codes;
    final int horizon;
    final Diagrams diagrams;
    final Arena records;
    final CacheTable facts;
    final CacheTable guesses;
    final Pairs pairs;
    final CommonParts common;

    private final Resources opened = new Resources();
    private final IntArrayList partsWithNodes = new IntArrayList();

    /** For each {@linkplain Options#target target}, its record or {@link Parts#UNKNOWN}. */
    private volatile int[] recordOfTarget = {};

    private volatile @Nullable Need[] needs = new Need[1];
    private int needCount;
    private final Budget budget;
    private final long mostForAtoms;
    private long bytesOfAtoms;

    /** These change only while one thread is alone. */
    private int drops;

    private long collectAt = WORDS_WORTH_COLLECTING;

    public ProofCaches(Split split, int horizon, Codes codes, Budget budget, long maxBytes) {
        this.split = split;
        this.horizon = horizon;
        this.codes = codes;
        boolean shared = budget.threads() > 1;
        long share = maxBytes / 32;
        this.budget = budget;
        mostForAtoms = 2 * share;
        try {
            diagrams = opened.add(
                    new Diagrams(split, budget, 14 * share, Math.min(MOST_FOR_OPERATIONS, 4 * share), shared));
            pairs = opened.add(new Pairs(budget, 6 * share));
            records = opened.add(new Arena(budget, 8 * share, Parts.ALIGNMENT, Arena.NO_INDEX));
            common = opened.add(new CommonParts(split.groupCount(), budget, Math.min(MOST_FOR_COMMON, share)));
            facts = opened.add(new CacheTable(budget, Math.min(MOST_FOR_FACTS, share), shared));
            guesses = opened.add(new CacheTable(budget, Math.min(MOST_FOR_FACTS, share), shared));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** The operations of all threads that were spent on diagrams that are truncated. */
    public long operationsAtTheHorizon() {
        return diagrams.retries.truncatedOperations();
    }

    /** A target that lies past its end has no record. One that is read from it is seen whole, through its address. */
    int[] recordsOfTargets() {
        return recordOfTarget;
    }

    /** Returns the record that stands. */
    synchronized int setRecord(int target, int record) {
        int[] known = target < recordOfTarget.length ? recordOfTarget : Arrays.copyOf(recordOfTarget, 2 * target + 1);
        recordOfTarget = known;
        if (known[target] == Parts.UNKNOWN) {
            known[target] = record;
        }
        return known[target];
    }

    synchronized void addPartWithNode(int part) {
        partsWithNodes.addInt(part);
    }

    /** Takes the memory of so many more atoms, which are on the Java heap, or throws {@link OutOfNodes}. */
    synchronized void reserveAtoms(int count) {
        long bytes = count * (BYTES_PER_ATOM + split.levels() * (Integer.BYTES + 1L));
        if (bytesOfAtoms + bytes > mostForAtoms || !budget.tryReserve(bytes)) {
            throw new OutOfNodes();
        }
        bytesOfAtoms += bytes;
    }

    private void releaseAtoms() {
        budget.release(bytesOfAtoms);
        bytesOfAtoms = 0;
    }

    synchronized Need addNeed(int target, int part, int reach, Need.Atom[] atoms) {
        Need need = new Need(++needCount, target, part, reach, atoms);
        @Nullable Need[] all = needCount < needs.length ? needs : Arrays.copyOf(needs, 2 * needCount);
        all[needCount] = need;
        needs = all;
        return need;
    }

    Need need(int id) {
        return Objects.requireNonNull(needs[id]);
    }

    /** Changes whenever the ids of nodes end. */
    int drops() {
        return drops;
    }

    boolean isWorthCollecting() {
        return diagrams.size() > collectAt;
    }

    /** Drops the nodes that no part or need uses. */
    void collect() {
        List<Need.Atom> atoms = new ArrayList<>();
        for (int id = 1; id <= needCount; id++) {
            atoms.addAll(Arrays.asList(need(id).atoms()));
        }
        int parts = partsWithNodes.size();
        int[] nodes = new int[parts + atoms.size()];
        Arrays.setAll(nodes, i -> i < parts ? records.word(partsWithNodes.getInt(i)) : atoms.get(i - parts).node);
        diagrams.keepOnly(nodes);
        drops++;
        OperationCache moved = new OperationCache(facts, () -> {});
        for (int i = 0; i < parts; i++) {
            Parts.move(partsWithNodes.getInt(i), nodes[i], this, moved);
        }
        for (int i = parts; i < nodes.length; i++) {
            atoms.get(i - parts).node = nodes[i];
        }
        collectAt = Math.max(WORDS_WORTH_COLLECTING, (long) GROWTH_BEFORE_COLLECTING * diagrams.size());
    }

    /** For when something is full. If that is not the nodes, or most of those are in use, everything goes. */
    void makeRoom() {
        if (diagrams.isCrowded()) {
            collect();
            if (!diagrams.isCrowded()) {
                return;
            }
        }
        dropAll();
    }

    void dropAll() {
        partsWithNodes.clear();
        recordOfTarget = new int[0];
        needs = new Need[1];
        needCount = 0;
        releaseAtoms();
        collectAt = WORDS_WORTH_COLLECTING;
        records.clear();
        common.clear();
        facts.clear();
        guesses.clear();
        pairs.clear();
        diagrams.clear();
        drops++;
    }

    /** Drops everything, and gives the memory back. No other thread may be at work. */
    public void shrink() {
        records.shrink();
        facts.shrink();
        guesses.shrink();
        pairs.shrink();
        diagrams.shrink();
        dropAll();
    }

    /** The same safepoint, but one that throws {@link Dropped} if anything was dropped at it. */
    Safepoint watching(Safepoint safepoint) {
        return new Safepoint() {
            @Override
            public void poll() {
                int before = drops;
                safepoint.poll();
                requireNoDropSince(before);
            }

            @Override
            public void alone(Runnable change) {
                int before = drops;
                try {
                    safepoint.alone(() -> {
                        requireNoDropSince(before);
                        change.run();
                    });
                } catch (OutOfNodes full) {
                    // Another thread may have had its turn since, and whoever catches this goes on with the old nodes.
                    requireNoDropSince(before);
                    throw full;
                }
                requireNoDropSince(before);
            }
        };
    }

    void requireNoDropSince(int before) {
        if (drops != before) {
            throw new Dropped();
        }
    }

    @Override
    public void close() {
        releaseAtoms();
        opened.close();
    }

    /** Abandons the work on a core, because the caches that it was using have been dropped. It is to be begun again. */
    static final class Dropped extends RuntimeException {
        private static final long serialVersionUID = 1;

        Dropped() {
            super(null, null, false, false);
        }
    }
}
