package misere.internal.search.lossset;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import misere.internal.search.diagram.NodeTable;
import misere.internal.search.diagram.Space;
import misere.internal.search.diagram.Witnesses;
import org.jspecify.annotations.Nullable;

/**
 * Picks the one of its loss sets that can be the answer for a set W of wins. A fork holds the first sum on which the sets
 * below it differ. They agree on that sum's options, and one of them holds it, so it has no move into any of them: it
 * is a loss exactly when it is not in W. Such sums are numbered, and the first ones are the <i>probes</i>.
 *
 * <p>Any thread may guess at any time. Insertions need the lock of the {@link LossSets} that own the space.
 */
final class LossSetTrie {
    static final int NO_GUESS = 0;
    static final int MOST_PROBES = 2 * Long.SIZE;

    private static final int LEAF = Integer.MAX_VALUE;

    /** Membership in W, of a sum with its number. */
    interface Wins {
        boolean contains(SmallSum sum, int number);
    }

    /** A loss set's code and node, and the weight up to which it is consistent. */
    private record CodedSet(int code, int node, int consistentTo) {}

    /** A fork on a sum, or with the weight {@link #LEAF} a leaf. {@code known} is some set below. */
    private static final class Fork {
        final CodedSet known;
        final SmallSum sum;
        final int weight;
        final int number;
        volatile Fork ifLoss = this;
        volatile Fork ifWin = this;

        Fork(CodedSet known, SmallSum sum, int number) {
            this.known = known;
            this.sum = sum;
            this.number = number;
            weight = sum.weight();
        }
    }

    private static final SmallSum NO_SUM = new SmallSum(new int[0], new byte[0], LEAF);

    private final NodeTable nodes;
    private final Witnesses witnesses;
    private final Map<IntBuffer, Integer> numbers = new HashMap<>();
    private volatile @Nullable Fork top;
    private volatile SmallSum[] probes = {};

    LossSetTrie(Space space) {
        nodes = space.nodes();
        witnesses = new Witnesses(space);
    }

    SmallSum[] probes() {
        return probes;
    }

    /** A code, or {@link #NO_GUESS}. */
    int guess(Wins wins, int room) {
        Fork fork = top;
        if (fork == null) {
            return NO_GUESS;
        }
        while (fork.weight <= room) {
            fork = wins.contains(fork.sum, fork.number) ? fork.ifWin : fork.ifLoss;
        }
        return fork.known.code;
    }

    void insert(int code, int node, int consistentTo) {
        Fork leaf = new Fork(new CodedSet(code, node, consistentTo), NO_SUM, 0);
        Fork first = top;
        if (first == null) {
            top = leaf;
            return;
        }
        Fork nearest = first;
        while (nearest.weight <= consistentTo) {
            nearest = towards(nearest, node);
        }
        int shared = Math.min(consistentTo, nearest.known.consistentTo);
        int weight = witnesses.lightestDifference(node, nearest.known.node, shared);
        if (weight <= shared && weight != Space.EXACT) {
            SmallSum sum = SmallSum.of(nodes, witnesses.firstDifference(node, nearest.known.node, weight), weight);
            hang(first, node, new Fork(nearest.known, sum, numberOf(sum)), leaf);
        } else if (consistentTo > nearest.known.consistentTo && nearest.weight == LEAF) {
            // The new set carries on where the old one was truncated.
            hang(first, node, leaf, leaf);
        }
    }

    private int numberOf(SmallSum sum) {
        int number = numbers.computeIfAbsent(IntBuffer.wrap(sum.counts()), unused -> numbers.size());
        if (number == probes.length && number < MOST_PROBES) {
            SmallSum[] more = Arrays.copyOf(probes, number + 1);
            more[number] = sum;
            probes = more;
        }
        return number;
    }

    /** Puts a fork, or a leaf in place of a leaf, where it belongs on the path of the new set. */
    private void hang(Fork first, int node, Fork inserted, Fork leaf) {
        Fork parent = null;
        Fork below = first;
        while (below.weight != LEAF && below.sum.precedes(inserted.sum)) {
            parent = below;
            below = towards(below, node);
        }
        if (inserted.weight != LEAF) {
            boolean loss = inserted.sum.isIn(nodes, node);
            inserted.ifLoss = loss ? leaf : below;
            inserted.ifWin = loss ? below : leaf;
        }
        if (parent == null) {
            top = inserted;
        } else if (parent.sum.isIn(nodes, node)) {
            parent.ifLoss = inserted;
        } else {
            parent.ifWin = inserted;
        }
    }

    private Fork towards(Fork fork, int node) {
        return fork.sum.isIn(nodes, node) ? fork.ifLoss : fork.ifWin;
    }
}
