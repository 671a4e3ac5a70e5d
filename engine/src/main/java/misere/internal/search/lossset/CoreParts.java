package misere.internal.search.lossset;

import java.util.Arrays;
import misere.game.Convention;
import misere.internal.search.diagram.NodeTable;
import misere.internal.search.domain.Domain;
import misere.internal.search.memo.OffHeap;
import misere.internal.search.memo.Unchecked;
import misere.internal.search.table.CoreTable;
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

    /** A slot holds the number of a core above a part that it has. */
    private final long[] seen = new long[SEEN];

    private long stamp;
    private int[] members = {};

    /** The options that have no common part, and what their entries were when they were fetched ahead. */
    private int[] rare = {};

    private int[] targets = {};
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
            rare = new int[parts.length];
            targets = new int[parts.length];
        }
        stamp += 1L << Integer.SIZE;
        if (stamp < 0) {
            stamp = 1L << Integer.SIZE;
            Arrays.fill(seen, 0);
        }
        memberCount = 0;
        hasTruncatedOption = false;
        int lacking = addCommon(options);
        if (lacking > 0) {
            addRare(options, lacking);
        }
        count = dropRepeats(options.count);
        if (alwaysHasBoundary || options.count == 0) {
            parts[count++] = records.boundary(options.boundary());
        }
        uniteBits(options.codeClass());
    }

    /** Lists the parts that are among the {@link CommonParts}, and returns how many are not. */
    private int addCommon(Options options) {
        CoreTable table = options.table;
        long[] cursors = options.cursors;
        int[] kinds = options.kinds;
        int[] common = caches.common.parts;
        int columns = caches.common.columns;
        int[] found = parts;
        int codeClass = options.codeClass();
        int lacking = 0;
        for (int i = 0, end = options.count; i < end; i++) {
            int code = table.peekByte(Domain.rank(Unchecked.get(cursors, i)));
            int part = CommonParts.get(common, columns, code, Unchecked.get(kinds, i) ^ codeClass);
            Unchecked.set(found, i, part);
            if (part == Parts.UNKNOWN) {
                Unchecked.set(rare, lacking++, i);
            }
        }
        return lacking;
    }

    /** Each of the others is three cache misses away. They are fetched side by side first, so that those overlap. */
    private void addRare(Options options, int count) {
        for (int j = 0; j < count; j++) {
            targets[j] = options.peekTarget(rare[j]);
        }
        for (int j = 0; j < count; j++) {
            records.prefetchShifted(targets[j], options.group(rare[j]));
        }
        for (int j = 0; j < count; j++) {
            parts[rare[j]] = lookUp(options, rare[j]);
        }
    }

    /** In the loop above, these writes would make each read of the table wait for the one before. */
    private int dropRepeats(int listed) {
        int[] found = parts;
        long[] slots = seen;
        long core = stamp;
        long kept = 0;
        for (int i = 0; i < listed; i++) {
            long part = Unchecked.get(found, i);
            long slot = part >>> 2 & (SEEN - 1);
            long earlier = Unchecked.get(slots, slot);
            Unchecked.set(slots, slot, core + part);
            Unchecked.set(found, kept, (int) part);
            // A branch here would be guessed wrong again and again.
            kept += -(earlier ^ (core + part)) >>> (Long.SIZE - 1);
        }
        return (int) kept;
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
