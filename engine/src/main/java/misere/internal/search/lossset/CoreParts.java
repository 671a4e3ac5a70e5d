package misere.internal.search.lossset;

import java.util.Arrays;
import misere.game.Convention;
import misere.internal.search.diagram.NodeTable;
import misere.internal.search.memo.OffHeap;
import misere.internal.search.memo.Unchecked;
import misere.internal.search.table.Entry;

/** The parts of the core in hand, whose union is the set W of the sums that a move in the core wins. */
final class CoreParts implements LossSetTrie.Wins {
    private static final int SEEN = 1 << 9;

    /** Nearly distinct: one that comes twice does no harm. */
    int[] parts = {};

    int count;

    /** The two words of W's bits on the probes, as far as the parts have been tried on those. */
    long lowBits;

    long highBits;

    /** Whether the loss set of some option is truncated. */
    boolean hasTruncatedOption;

    private final ProofCaches caches;
    private final Parts records;
    private final OffHeap words;
    private final NodeTable nodes;
    private final boolean alwaysHasBoundary;

    /** The part that each slot has last seen. Each is one of the {@link #parts}, or empty. */
    private final int[] seen = new int[SEEN];

    /** By option. */
    private int[] listed = {};

    private int[] members = {};

    /** The options that have no common part, and what their entries were when they were fetched ahead. */
    private int[] rare = {};

    private int[] targets = {};
    private int rareCount;
    private int memberCount;
    private int probesTried;

    CoreParts(ProofCaches caches, Parts records, NodeTable nodes) {
        this.caches = caches;
        this.records = records;
        this.nodes = nodes;
        words = caches.records.words;
        alwaysHasBoundary = caches.split.generators().convention() == Convention.PASS;
    }

    /** Starts on another core. */
    void gather(Options options) {
        forgetSeen();
        if (parts.length <= options.count) {
            parts = new int[2 * options.count + 1];
            listed = new int[parts.length];
            rare = new int[parts.length];
            targets = new int[parts.length];
        }
        memberCount = 0;
        hasTruncatedOption = false;
        rareCount = 0;
        caches.common.list(options, listed);
        addCommon(options.count);
        if (rareCount > 0) {
            addRare(options);
        }
        if (alwaysHasBoundary || options.count == 0) {
            parts[count++] = records.boundary(options.boundary());
        }
        uniteBits(options.codeClass());
    }

    /** Adds the listed parts, but for repeats. The options that have none are rare. */
    private void addCommon(int end) {
        int[] found = parts;
        int kept = 0;
        for (int from = 0; from < end; from += Long.SIZE) {
            int to = Math.min(end, from + Long.SIZE);
            for (long fresh = unseen(from, to); fresh != 0; fresh &= fresh - 1) {
                Unchecked.set(found, kept++, Unchecked.get(listed, to - 1L - Long.numberOfTrailingZeros(fresh)));
            }
        }
        count = kept;
    }

    /**
     * A bit for each part that its slot did not hold, the last one lowest. A branch here would be guessed wrong again and
     * again, and a list would make each read wait for the write before.
     */
    private long unseen(int from, int to) {
        int[] all = listed;
        int[] slots = seen;
        long fresh = 0;
        for (int i = from; i < to; i++) {
            int part = Unchecked.get(all, i);
            if (part == Parts.UNKNOWN) {
                rare[rareCount++] = i;
                fresh *= 2;
            } else {
                long differs = Unchecked.get(slots, slot(part)) ^ part;
                Unchecked.set(slots, slot(part), part);
                fresh = 2 * fresh + (-differs >>> (Long.SIZE - 1));
            }
        }
        return fresh;
    }

    /** Each of these is three cache misses away. They are fetched side by side first, so that those overlap. */
    private void addRare(Options options) {
        for (int j = 0; j < rareCount; j++) {
            targets[j] = options.peekTarget(rare[j]);
        }
        for (int j = 0; j < rareCount; j++) {
            records.prefetchShifted(targets[j], options.group(rare[j]));
        }
        for (int j = 0; j < rareCount; j++) {
            int part = lookUp(options, rare[j]);
            if (Unchecked.get(seen, slot(part)) != part) {
                Unchecked.set(seen, slot(part), part);
                parts[count++] = part;
            }
        }
    }

    /** This comes first, since the work on the last core may have ended anywhere. */
    private void forgetSeen() {
        int[] found = parts;
        int[] slots = seen;
        for (int i = 0, end = count; i < end; i++) {
            Unchecked.set(slots, slot(Unchecked.get(found, i)), Parts.UNKNOWN);
        }
    }

    private static long slot(long part) {
        return part >>> 2 & (SEEN - 1);
    }

    private int lookUp(Options options, int i) {
        int drops = caches.drops();
        int entry = options.entry(i);
        caches.requireNoDropSince(drops);
        hasTruncatedOption |= Entry.isTruncated(entry);
        int part = records.shifted(Options.target(Entry.code(entry), options.classOf(i)), options.group(i));
        caches.common.offer(options.kinds[i] ^ options.codeClass(), entry, part);
        return part;
    }

    private void uniteBits(int codeClass) {
        long low = 0;
        long high = 0;
        long address = words.address() + Parts.bitsAt(0, codeClass);
        int[] found = parts;
        for (int i = 0, end = count; i < end; i++) {
            long at = address + (long) found[i] * Integer.BYTES;
            low |= OffHeap.longAt(at);
            high |= OffHeap.longAt(at + Long.BYTES);
        }
        lowBits = low;
        highBits = high;
    }

    /** Brings the bits up to date. */
    void tryProbes(int codeClass, SmallSum[] probes) {
        for (int i = 0; i < count; i++) {
            records.tryProbes(parts[i], codeClass, probes);
        }
        probesTried = probes.length;
        uniteBits(codeClass);
    }

    /** The number of distinct parts that have nodes, with members in place of the others. */
    int memberCount() {
        if (memberCount == 0) {
            listMembers();
        }
        return memberCount;
    }

    /** One of those. The oldest come first, since they are simple and cover much. */
    int member(int i) {
        return members[i];
    }

    private void listMembers() {
        int all = 0;
        for (int i = 0; i < count; i++) {
            int more = records.memberCount(parts[i]);
            if (all + more >= members.length) {
                members = Arrays.copyOf(members, 2 * (all + more + 1));
            }
            members[all] = parts[i];
            for (int j = 0; j < more; j++) {
                members[all + j] = records.member(parts[i], j);
            }
            all += Math.max(1, more);
        }
        Arrays.sort(members, 0, all);
        for (int i = 0; i < all; i++) {
            if (i == 0 || members[i] != members[memberCount - 1]) {
                members[memberCount++] = members[i];
            }
        }
    }

    /** The first member that holds a sum, from one on, or -1. */
    int holder(SmallSum sum, int from) {
        for (int i = from, end = memberCount(); i < end; i++) {
            if (sum.isIn(nodes, records.node(members[i]))) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public boolean contains(SmallSum sum, int number) {
        if (number < probesTried) {
            return ((number < Long.SIZE ? lowBits : highBits) >>> number & 1) != 0;
        }
        return holder(sum, 0) >= 0;
    }
}
