package misere.internal.diagram;

import static misere.internal.diagram.OperationCache.MISS;

import misere.budget.Budget;

/** Reads the counts of a set's sums one binary digit at a time, lowest first. */
public final class Digits implements AutoCloseable {
    private static final int AFTER = 1;
    private static final int WITHIN = 2;
    private static final int STEPS_PER_POLL = 1 << 12;

    private final Space space;
    private final NodeTable nodes;
    private final Budget budget;
    private final CacheTable table;
    private final OperationCache cache;
    private long steps;

    public Digits(Space space, Budget budget, long maxCacheBytes) {
        this.space = space;
        this.budget = budget;
        nodes = space.nodes;
        table = new CacheTable(budget, maxCacheBytes, false);
        cache = new OperationCache(table, budget::check);
    }

    /** {s : the set holds s once its count c of the generator is replaced by 2c + digit}. */
    public int after(int set, int generator, int digit) {
        int level = nodes.level(set);
        if (level < generator) {
            return set;
        }
        long key = OperationCache.key(AFTER, set, 2 * generator + digit);
        int known = cache.get(key, 0);
        if (known != MISS) {
            return known;
        }
        int preperiod = nodes.preperiod(set, level);
        int start = level == generator ? (preperiod + 1) / 2 : preperiod;
        int base = space.top;
        for (int count = 0, length = start + nodes.period(set, level); count < length; count++) {
            space.push(
                    level == generator
                            ? nodes.child(set, 2 * count + digit)
                            : after(nodes.child(set, count), generator, digit));
        }
        return remember(key, space.pop(level, base, start));
    }

    /** A set that is the same for all sets that agree while the counts of some generators are below {@code side}. */
    public int within(int set, int side, int lowest, int highest) {
        int level = nodes.level(set);
        if (level < lowest) {
            return set;
        }
        long key = OperationCache.key(WITHIN, set, (side << 20) | (lowest << 10) | highest);
        int known = cache.get(key, 0);
        if (known != MISS) {
            return known;
        }
        int base = space.top;
        for (int count = 0; count < (level > highest ? nodes.length(set) : side); count++) {
            space.push(within(nodes.child(set, count), side, lowest, highest));
        }
        return remember(
                key, level > highest ? space.pop(level, base, nodes.preperiod(set, level)) : space.cutOff(level, base));
    }

    /** Whether the set holds the empty sum. */
    public boolean holdsEmpty(int set) {
        int node = set;
        while (node > NodeTable.ALL) {
            node = nodes.child(node, 0);
        }
        return node == NodeTable.ALL;
    }

    private int remember(long key, int result) {
        if (++steps % STEPS_PER_POLL == 0) {
            budget.spend(STEPS_PER_POLL);
            budget.check();
        }
        cache.put(key, result, 0);
        return result;
    }

    @Override
    public void close() {
        table.close();
    }
}
