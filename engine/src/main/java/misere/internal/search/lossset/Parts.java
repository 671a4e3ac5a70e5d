package misere.internal.search.lossset;

import static misere.internal.search.diagram.OperationCache.MISS;
import static misere.internal.search.diagram.OperationCache.key;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import misere.internal.search.diagram.Arena;
import misere.internal.search.diagram.OperationCache;
import misere.internal.search.diagram.Sets;
import misere.internal.search.diagram.Space;
import misere.internal.search.memo.OffHeap;
import misere.internal.search.reduction.Split;
import misere.internal.search.threads.Safepoint;

/**
 * One thread's way to the sets that moves win: loss sets shifted by small parts, and boundaries. The moves that leave
 * the same large heaps give one part with <i>members</i>, which stands for their union and has no node. Few parts are
 * distinct, and an older one mostly has a lower id. Parts and {@linkplain Options#target targets} have records of ints.
 *
 * <pre>
 *  a part:    | node | ragged | n | unused | for each class: the probes that it has been tried on (a byte) |
 *             | for each class: a bit for each probe that it holds | n members ... |
 *  a target:  | its own part | times guessed | the id of its need | its part for each group ... |
 * </pre>
 */
final class Parts {
    /** A field of a record is this until it is known. */
    static final int UNKNOWN = 0;

    /** The ints of a class's bits, which then lie in one cache line. */
    static final int ALIGNMENT = LossSetTrie.MOST_PROBES / Integer.SIZE;

    private static final int RAGGED = 1;
    private static final int MEMBER_COUNT = 2;
    private static final int PROBES_TRIED = 4;
    private static final int BITS = 8;
    private static final int MEMBERS = BITS + Codes.CLASSES * ALIGNMENT;

    private static final int OWN_PART = 0;
    static final int GUESSES = 1;
    static final int NEED = 2;
    static final int GROUPS = 3;

    private static final int OF_NODE = 1;
    private static final int BOUNDARY = 2;
    private static final int OF_MEMBERS = 3;
    private static final int OF_LOSS_SET = 4;

    private final Split split;
    private final ProofCaches caches;
    private final Arena records;
    private final OffHeap words;
    private final Arena.Cursor cursor;
    private final OperationCache facts;
    private final Space space;
    private final Sets sets;

    @SuppressWarnings("UnusedVariable") // Gives the reads of a prefetch an effect, so that they are kept.
    private int touched;

    Parts(ProofCaches caches, Space space, Safepoint safepoint) {
        this.caches = caches;
        this.space = space;
        split = caches.split;
        records = caches.records;
        words = records.words;
        cursor = records.new Cursor(safepoint);
        facts = new OperationCache(caches.facts, safepoint);
        sets = new Sets(space);
    }

    int node(int part) {
        return records.word(part);
    }

    /** Whether the part comes of a loss set that was truncated at a core's room, and so is large and unlike any other. */
    boolean isRagged(int part) {
        return records.word(part + RAGGED) != 0;
    }

    /** It is 0 for a part that has a node. */
    int memberCount(int part) {
        return records.word(part + MEMBER_COUNT);
    }

    int member(int part, int i) {
        return records.word(part + MEMBERS + i);
    }

    /** The offset in bytes of a part's two words of bits on the probes of a class. */
    static long bitsAt(int part, int codeClass) {
        return ((long) part + BITS + (long) codeClass * ALIGNMENT) * Integer.BYTES;
    }

    /** Brings a part's bits up to date. They guide guesses and prove nothing, so threads may race here. */
    void tryProbes(int part, int codeClass, SmallSum[] probes) {
        long triedAt = ((long) part + PROBES_TRIED) * Integer.BYTES + codeClass;
        int tried = Byte.toUnsignedInt(words.getByte(triedAt));
        if (tried >= probes.length) {
            return;
        }
        long low = 0;
        long high = 0;
        for (int i = 0; i < memberCount(part); i++) {
            tryProbes(member(part, i), codeClass, probes);
            low |= words.getLong(bitsAt(member(part, i), codeClass));
            high |= words.getLong(bitsAt(member(part, i), codeClass) + Long.BYTES);
        }
        for (int probe = tried; memberCount(part) == 0 && probe < probes.length; probe++) {
            long bit = probes[probe].isIn(space.nodes(), node(part)) ? 1L << probe : 0;
            low |= probe < Long.SIZE ? bit : 0;
            high |= probe < Long.SIZE ? 0 : bit;
        }
        words.orLong(bitsAt(part, codeClass), low);
        words.orLong(bitsAt(part, codeClass) + Long.BYTES, high);
        words.putByte(triedAt, (byte) probes.length);
    }

    int recordOf(int target) {
        int[] known = caches.recordsOfTargets();
        int record = target < known.length ? known[target] : UNKNOWN;
        return record != UNKNOWN ? record : addRecord(target);
    }

    private int addRecord(int target) {
        int number = caches.codes.number(Codes.classOf(target), Options.code(target));
        int first = Options.target(caches.codes.firstCode(Codes.classOf(target), number), Codes.classOf(target));
        if (first != target) {
            return caches.setRecord(target, recordOf(first));
        }
        int own = facts.get(key(OF_LOSS_SET, number, 0), 0);
        if (own == MISS) {
            own = ofLossSet(number, caches.codes.lossSets.copyTo(sets, number));
        }
        int record = newRecord(GROUPS + split.groupCount());
        records.setWord(record + OWN_PART, own);
        VarHandle.releaseFence();
        return caches.setRecord(target, record);
    }

    /** The part of a loss set whose node is in hand. */
    int ofLossSet(int number, int node) {
        int part = ofNode(node, caches.codes.lossSets.consistentTo(number) < caches.horizon);
        facts.put(key(OF_LOSS_SET, number, 0), part, Space.EXACT);
        return part;
    }

    private int newRecord(int length) {
        int aligned = (length + ALIGNMENT - 1) & -ALIGNMENT;
        int record = cursor.take(aligned);
        words.zero((long) record * Integer.BYTES, (long) aligned * Integer.BYTES);
        return record;
    }

    /** The loss set itself, as a part. */
    int own(int target) {
        return records.word(recordOf(target) + OWN_PART);
    }

    /** Starts the reads of {@link #shifted}. */
    void prefetchShifted(int target, int group) {
        int[] known = caches.recordsOfTargets();
        if (target < known.length && known[target] != UNKNOWN) {
            touched += records.word(known[target] + GROUPS + group);
        }
    }

    /** The sums that some small part of a group takes into a target's loss set. */
    int shifted(int target, int group) {
        int at = recordOf(target) + GROUPS + group;
        int part = records.published(at);
        if (part == UNKNOWN) {
            int own = own(target);
            int[] smallParts = split.group(group);
            int[] members = new int[smallParts.length];
            for (int i = 0; i < members.length; i++) {
                members[i] = ofNode(sets.shift(node(own), split.smallPart(smallParts[i])), isRagged(own));
            }
            part = members.length == 1 ? members[0] : ofMembers(members);
            records.publish(at, part);
        }
        return part;
    }

    int boundary(int core) {
        int part = facts.get(key(BOUNDARY, core, 0), 0);
        if (part == MISS) {
            part = ofNode(Boundary.of(core, split.generators().convention(), sets, split.levels()), false);
            facts.put(key(BOUNDARY, core, 0), part, Space.EXACT);
        }
        return part;
    }

    private int ofNode(int node, boolean ragged) {
        int part = facts.get(key(OF_NODE, node, caches.drops()), 0);
        if (part == MISS) {
            part = newRecord(MEMBERS);
            records.setWord(part, node);
            records.setWord(part + RAGGED, ragged ? 1 : 0);
            caches.addPartWithNode(part);
            facts.put(key(OF_NODE, node, caches.drops()), part, Space.EXACT);
        }
        return part;
    }

    private int ofMembers(int[] members) {
        Arrays.sort(members);
        int count = 0;
        long hash = 0;
        for (int member : members) {
            if (count == 0 || member != members[count - 1]) {
                members[count++] = member;
                hash = (hash + member) * 0x9E3779B97F4A7C15L;
            }
        }
        if (count == 1) {
            return members[0];
        }
        long key = OperationCache.keyOfHash(OF_MEMBERS, hash);
        int part = facts.get(key, 0);
        if (part == MISS || !hasMembers(part, members, count)) {
            part = newRecord(MEMBERS + count);
            records.setWord(part + MEMBER_COUNT, count);
            for (int i = 0; i < count; i++) {
                records.setWord(part + MEMBERS + i, members[i]);
            }
            facts.put(key, part, Space.EXACT);
        }
        return part;
    }

    private boolean hasMembers(int part, int[] members, int count) {
        boolean same = memberCount(part) == count;
        for (int i = 0; same && i < count; i++) {
            same = member(part, i) == members[i];
        }
        return same;
    }

    /** Tells a part that its node has a new id. The facts that name old ids are filed under an earlier count of drops. */
    static void move(int part, int node, ProofCaches caches, OperationCache facts) {
        caches.records.setWord(part, node);
        facts.put(key(OF_NODE, node, caches.drops()), part, Space.EXACT);
    }
}
