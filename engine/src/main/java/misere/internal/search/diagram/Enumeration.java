package misere.internal.search.diagram;

import static misere.internal.search.diagram.NodeTable.ALL;
import static misere.internal.search.diagram.NodeTable.NONE;
import static misere.internal.search.diagram.Space.EXACT;

import java.util.Arrays;
import org.agrona.collections.Long2LongHashMap;

/**
 * Solves the sums within a room one by one. Only their lowest generators stay in diagrams. It shares no work between
 * sums, so it is the quicker way only to a loss set that has no regular shape.
 */
final class Enumeration {
    /** The size of an enumeration that cannot be done. */
    static final long TOO_MANY = Long.MAX_VALUE;

    /** With the hash table as it is while it doubles. */
    static final int BYTES_PER_SUM = 80;

    /** They include all that weigh nothing. */
    private static final int LOW_LEVELS = 2;

    private static final int MOST_SUMS = 1 << 24;
    private static final double MOST_KEYS = 0x1p62;

    private final Space space;
    private final Sets sets;
    private final Losses losses;
    private final int room;

    /** Of the sum in hand, by level. */
    private final int[] counts;

    /** A sum's key has a digit for each generator above the low ones. These are the values of the places. */
    private final long[] places;

    /** For each option of each generator: what it adds to a key, and the low generators that it leaves. */
    private final long[][] changes;

    private final int[][][] lowParts;

    /** The sums of low generators that lose beside each key. */
    private final Long2LongHashMap lowLosses = new Long2LongHashMap(NONE);

    Enumeration(Space space, Losses losses, int room) {
        this.space = space;
        this.losses = losses;
        this.room = room;
        sets = new Sets(space);
        counts = new int[space.weights.length];
        places = new long[counts.length];
        changes = new long[counts.length][];
        lowParts = new int[counts.length][][];
        long place = 1;
        for (int level = LOW_LEVELS + 1; level < counts.length; level++) {
            places[level] = place;
            place *= room / space.weights[level] + 1;
            int[][] options = space.game.options(level);
            long own = places[level];
            changes[level] = Arrays.stream(options)
                    .mapToLong(option -> Arrays.stream(option)
                                    .mapToLong(left -> places[left])
                                    .sum()
                            - own)
                    .toArray();
            lowParts[level] = Arrays.stream(options)
                    .map(option -> Arrays.stream(option)
                            .filter(left -> left <= LOW_LEVELS)
                            .toArray())
                    .toArray(int[][]::new);
        }
    }

    /** The number of keys within a room, or {@link #TOO_MANY}. */
    static long size(int[] weights, int room) {
        double[] within = new double[room + 1];
        Arrays.fill(within, 1);
        double keys = 1;
        for (int level = LOW_LEVELS + 1; level < weights.length && keys < MOST_KEYS; level++) {
            keys *= Math.floor((double) room / weights[level]) + 1;
            for (int weight = weights[level]; weight <= room; weight++) {
                within[weight] += within[weight - weights[level]];
            }
        }
        return keys < MOST_KEYS && within[room] <= MOST_SUMS ? (long) within[room] : TOO_MANY;
    }

    /** As {@link Losses#solve}, for all the levels. */
    int solve(int won) {
        int set = solve(won, counts.length - 1, room, 0);
        space.reach = room;
        return set;
    }

    private int solve(int won, int level, int rest, long key) {
        if (won == ALL) {
            return NONE;
        }
        if (level <= LOW_LEVELS) {
            return solveLow(won, level, key);
        }
        int base = space.top;
        for (int count = 0, left = rest; left >= 0; count++, left -= space.weights[level]) {
            counts[level] = count;
            space.push(solve(space.nodes.child(won, level, count), level - 1, left, key + count * places[level]));
        }
        return space.cutOff(level, base);
    }

    private int solveLow(int wonElsewhere, int lowLevels, long key) {
        space.countOperation();
        int won = wonElsewhere;
        for (int level = counts.length - 1; level > LOW_LEVELS; level--) {
            for (int i = 0; counts[level] > 0 && i < changes[level].length && won != ALL; i++) {
                int option = (int) lowLosses.get(key + changes[level][i]);
                if (option != NONE) {
                    won = sets.union(won, sets.shift(option, lowParts[level][i]), EXACT);
                }
            }
        }
        int set = losses.solve(won, lowLevels, EXACT);
        if (set != NONE) {
            lowLosses.put(key, set);
        }
        return set;
    }
}
