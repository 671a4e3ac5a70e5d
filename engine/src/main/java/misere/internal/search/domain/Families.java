package misere.internal.search.domain;

import java.util.function.IntUnaryOperator;
import misere.budget.Budget;
import misere.internal.search.diagram.Arena;
import misere.internal.search.diagram.CacheTable;
import misere.internal.search.diagram.OperationCache;
import misere.internal.search.diagram.OutOfNodes;
import org.agrona.collections.Int2IntHashMap;
import org.agrona.collections.IntArrayList;

/**
 * Finite sets of cores, as hash-consed decision diagrams. A family is an int. It is parted by its largest heap, the
 * top: into the cores without that heap, and the others with one copy of it taken out.
 *
 * <pre>
 *  0       1           2        4          6
 *  +-------+-----------+------+-+----------+
 *  |  top  |  without  | with | |   size   |
 *  +-------+-----------+------+-+----------+
 * </pre>
 */
final class Families implements AutoCloseable {
    private static final int WITHOUT = 1;
    private static final int WITH = 2;
    private static final int SIZE = 4;
    private static final int RECORD = 6;

    /** The family with no core. */
    static final int NONE = 0;

    /** The family of the empty core alone. */
    static final int EMPTY_CORE = RECORD;

    /** Sizes stop here, so that two of them do not overflow. */
    static final long SATURATED = 1L << 61;

    private static final int UNION = 1;
    private static final int INTERSECTION = 2;
    private static final int SUMS = 3;
    private static final int OPERATIONS_PER_CHECK = 1 << 12;

    /** So many of its operations take as long as one of a diagram. */
    private static final int PER_DIAGRAM_OPERATION = 8;

    private static final long MOST_CACHED = 256 << 20;

    private final Budget budget;
    private final Arena records;
    private final Arena.Cursor cursor;
    private final CacheTable results;
    private final OperationCache cache;
    private long operations;
    private long mostSums = Long.MAX_VALUE;
    private long mostOperations = Long.MAX_VALUE;

    Families(Budget budget) {
        this.budget = budget;
        records = new Arena(budget, budget.memory() / 2, 2 * RECORD, RECORD);
        try {
            results = new CacheTable(budget, Math.min(MOST_CACHED, budget.memory() / 16), false);
        } catch (RuntimeException e) {
            records.close();
            throw e;
        }
        records.setPair(EMPTY_CORE + SIZE, 1);
        cursor = records.new Cursor(() -> {});
        cache = new OperationCache(results, () -> {});
    }

    int top(int family) {
        return records.word(family);
    }

    private int without(int family, int top) {
        return top(family) == top ? records.word(family + WITHOUT) : family;
    }

    private int with(int family, int top) {
        return top(family) == top ? records.word(family + WITH) : NONE;
    }

    long size(int family) {
        return records.pair(family + SIZE);
    }

    long operations() {
        return operations;
    }

    /** Makes operations throw {@link OutOfNodes} once there have been about so many in all. */
    void allowOperations(long most) {
        mostOperations = most;
    }

    /** Makes {@link #sums} throw {@link TooManyCores} as soon as a part of its result is larger. */
    void allowSums(long most) {
        mostSums = most;
    }

    int family(int top, int without, int with) {
        if (with == NONE) {
            return without;
        }
        int hash = (int) (((((long) without << Integer.SIZE | with) * 0xD6E8FEB86659FD93L + top) * 0x9E3779B97F4A7C15L)
                >>> Integer.SIZE);
        cursor.makeRoom(RECORD);
        long slot = records.firstSlot(hash);
        for (long entry; (entry = records.entry(slot)) != 0; slot = records.nextSlot(slot)) {
            int known = (int) entry;
            if (Arena.hasHash(entry, hash)
                    && top(known) == top
                    && without(known, top) == without
                    && with(known, top) == with) {
                return known;
            }
        }
        int fresh = cursor.take(RECORD);
        records.setWord(fresh, top);
        records.setWord(fresh + WITHOUT, without);
        records.setWord(fresh + WITH, with);
        records.setPair(fresh + SIZE, Math.min(SATURATED, size(without) + size(with)));
        records.claim(slot, hash, fresh);
        return fresh;
    }

    int union(int a, int b) {
        return a == NONE ? b : b == NONE || a == b ? a : combine(UNION, Math.min(a, b), Math.max(a, b));
    }

    int intersection(int a, int b) {
        return a == NONE || b == NONE || a == b
                ? Math.min(a, b)
                : combine(INTERSECTION, Math.min(a, b), Math.max(a, b));
    }

    /** All sums of a member of each. */
    int sums(int a, int b) {
        int lower = Math.min(a, b);
        return lower == NONE ? NONE : lower == EMPTY_CORE ? Math.max(a, b) : combine(SUMS, lower, Math.max(a, b));
    }

    private int combine(int operation, int a, int b) {
        long key = OperationCache.key(operation, a, b);
        int result = cache.get(key, 0);
        if (result != OperationCache.MISS) {
            return result;
        }
        count();
        int top = Math.max(top(a), top(b));
        int restOfA = without(a, top);
        int restOfB = without(b, top);
        result = switch (operation) {
            case UNION -> family(top, union(restOfA, restOfB), union(with(a, top), with(b, top)));
            case INTERSECTION -> family(top, intersection(restOfA, restOfB), intersection(with(a, top), with(b, top)));
            default -> family(top, sums(restOfA, restOfB), union(sums(with(a, top), b), sums(restOfA, with(b, top))));
        };
        if (operation == SUMS && size(result) > mostSums) {
            throw TooManyCores.of(size(result), false);
        }
        cache.put(key, result, 0);
        return result;
    }

    /** Counts one operation, which may end the work. */
    void count() {
        if (++operations % OPERATIONS_PER_CHECK == 0) {
            budget.spend(OPERATIONS_PER_CHECK / PER_DIAGRAM_OPERATION);
            budget.check();
            if (operations > mostOperations) {
                throw new OutOfNodes();
            }
        }
    }

    /** The members that have no heap above this one. */
    int upTo(int family, int heap) {
        int rest = family;
        while (top(rest) > heap) {
            rest = without(rest, top(rest));
        }
        return rest;
    }

    /** Whether it holds the core of the first {@code count} heaps, which are ascending. */
    boolean contains(int family, int[] heaps, int count) {
        int rest = family;
        for (int i = count - 1; i >= 0; i--) {
            rest = with(upTo(rest, heaps[i]), heaps[i]);
        }
        // With a core, a family that is closed under moves holds every part of it.
        return rest != NONE;
    }

    /** The nodes of a family, as {@link Domain} takes them. */
    int[] written(int family) {
        Int2IntHashMap numbers = new Int2IntHashMap(-1);
        numbers.put(EMPTY_CORE, 0);
        IntArrayList nodes = new IntArrayList();
        write(family, numbers, nodes);
        return nodes.toIntArray();
    }

    private int write(int family, Int2IntHashMap numbers, IntArrayList nodes) {
        int number = numbers.get(family);
        if (number < 0) {
            int with = write(with(family, top(family)), numbers, nodes);
            int without = write(without(family, top(family)), numbers, nodes);
            number = numbers.size();
            numbers.put(family, number);
            nodes.addInt(top(family));
            nodes.addInt(number - without);
            nodes.addInt(number - with);
        }
        return number;
    }

    /** A domain as a family. The renaming must keep the order of the heaps, and gives 0 for one that is to be left out. */
    int read(Domain domain, IntUnaryOperator renaming) {
        int[] families = new int[domain.nodeCount() + 1];
        families[0] = EMPTY_CORE;
        for (int node = 1; node < families.length; node++) {
            int top = renaming.applyAsInt(domain.top(node));
            families[node] = family(top, families[domain.without(node)], top == 0 ? NONE : families[domain.with(node)]);
        }
        return families[families.length - 1];
    }

    @Override
    public void close() {
        records.close();
        results.close();
    }
}
