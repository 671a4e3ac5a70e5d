package misere.internal.lossset;

import java.util.Arrays;
import misere.game.Convention;
import misere.internal.diagram.NodeTable;
import misere.internal.memo.OffHeap;

/** The parts of the core in hand, whose union is the set W of the sums that a move in the core wins. */
final class CoreParts implements LossSetTrie.Wins {
    private static final int SEEN_BITS = 10;

    /** Nearly distinct: one that comes twice does no harm. */
    int[] parts = {};

    int count;

    /** The two words of W's bits on the probes, as far as the parts have been tried on those. */
    long lowBits;

    long highBits;

    private final ProofCaches caches;
    private final Parts records;
    private final OffHeap words;
    private final NodeTable nodes;
    private final boolean alwaysHasBoundary;

    /** A slot holds the number of a core above a part that it has. */
    private final long[] seen = new long[1 << SEEN_BITS];

    private long stamp;
    private int[] members = {};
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
        if (parts.length <= options.count) {
            parts = new int[2 * options.count + 1];
        }
        stamp += 1L << Integer.SIZE;
        if (stamp == 0) {
            Arrays.fill(seen, 0);
        }
        count = 0;
        memberCount = 0;
        for (int i = addKnown(options, 0); i < options.count; i = addKnown(options, i)) {
            records.shifted(options.targets[i], options.groups[i]);
        }
        if (alwaysHasBoundary || options.count == 0) {
            parts[count++] = records.boundary(options.boundary());
        }
        uniteBits(options.grundyClass());
    }

    /** Adds the parts of the options from one on, and returns the first whose part has yet to be made. */
    private int addKnown(Options options, int from) {
        int[] recordOfTarget = caches.recordsOfTargets();
        int[] targets = options.targets;
        int[] groups = options.groups;
        int[] found = parts;
        long[] slots = seen;
        long groupsAt = words.address() + Parts.GROUPS * Integer.BYTES;
        long core = stamp;
        int n = count;
        int i = from;
        for (int end = options.count; i < end; i++) {
            int target = targets[i];
            int record = target < recordOfTarget.length ? recordOfTarget[target] : Parts.UNKNOWN;
            if (record == Parts.UNKNOWN) {
                break;
            }
            int part = OffHeap.intAt(groupsAt + ((long) record + groups[i]) * Integer.BYTES);
            if (part == Parts.UNKNOWN) {
                break;
            }
            int slot = (part * 0x9E3779B1) >>> (Integer.SIZE - SEEN_BITS);
            long difference = slots[slot] ^ (core | part);
            slots[slot] = core | part;
            found[n] = part;
            // A branch here would be guessed wrong again and again.
            n += (int) ((difference | -difference) >>> (Long.SIZE - 1));
        }
        count = n;
        return i;
    }

    private void uniteBits(int grundyClass) {
        long low = 0;
        long high = 0;
        long address = words.address() + Parts.bitsAt(0, grundyClass);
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
    void tryProbes(int grundyClass, SmallSum[] probes) {
        for (int i = 0; i < count; i++) {
            records.tryProbes(parts[i], grundyClass, probes);
        }
        probesTried = probes.length;
        uniteBits(grundyClass);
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
    public boolean contains(SmallSum sum, int probe) {
        return probe == LossSetTrie.NO_PROBE || probe >= probesTried
                ? holder(sum, 0) >= 0
                : ((probe < Long.SIZE ? lowBits : highBits) >>> probe & 1) != 0;
    }
}
