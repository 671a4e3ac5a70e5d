package misere.internal.root;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import misere.game.Position;
import misere.internal.diagram.NodeTable;
import misere.internal.diagram.SmallGame;

/** The lightest small sums. A set's bits on them guide guesses, and prove nothing. */
final class Probes {
    static final int WORDS = 16;
    static final int COUNT = WORDS * Long.SIZE;

    /** Stands in for a weight of 0, which would let one generator fill every probe. */
    private static final int[] MOST_WEIGHTLESS = {0, 1, 5};

    private record Sum(Position generators, int weight) {}

    /** The probes that agree on all levels above {@code level}, by their count at it. A leaf is one probe. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    private record Branch(int level, int probe, Branch[] byCount) {}

    private final Map<Position, Integer> numbers = new HashMap<>();
    private final int[] weights;
    private final Branch tree;

    Probes(SmallGame game) {
        List<Sum> sums = new ArrayList<>();
        PriorityQueue<Sum> next = new PriorityQueue<>(Comparator.comparingInt(Sum::weight));
        next.add(new Sum(Position.EMPTY, 0));
        while (sums.size() < COUNT && !next.isEmpty()) {
            Sum sum = next.remove();
            numbers.put(sum.generators(), sums.size());
            sums.add(sum);
            for (int g = Math.max(1, sum.generators().largest()); g <= game.levels(); g++) {
                if (game.weight(g) > 0 || count(sum, g) < MOST_WEIGHTLESS[g]) {
                    next.add(new Sum(sum.generators().plus(Position.of(g)), sum.weight() + game.weight(g)));
                }
            }
        }
        weights = sums.stream().mapToInt(Sum::weight).toArray();
        tree = branch(sums, game.levels() + 1);
    }

    private static int count(Sum sum, int generator) {
        int count = 0;
        for (int held : sum.generators().heaps()) {
            count += held == generator ? 1 : 0;
        }
        return count;
    }

    private Branch branch(List<Sum> sums, int above) {
        int level = 0;
        for (Sum sum : sums) {
            for (int held : sum.generators().heaps()) {
                level = held < above ? Math.max(level, held) : level;
            }
        }
        if (level == 0) {
            return new Branch(0, numbers.getOrDefault(sums.get(0).generators(), 0), new Branch[0]);
        }
        List<List<Sum>> byCount = new ArrayList<>();
        for (Sum sum : sums) {
            int count = count(sum, level);
            while (byCount.size() <= count) {
                byCount.add(new ArrayList<>());
            }
            byCount.get(count).add(sum);
        }
        List<Branch> branches = new ArrayList<>();
        for (List<Sum> equal : byCount) {
            // The last probes to be admitted can leave a count out.
            branches.add(equal.isEmpty() ? new Branch(0, -1, new Branch[0]) : branch(equal, level));
        }
        return new Branch(level, -1, branches.toArray(Branch[]::new));
    }

    /** The number of the sum with these counts. Probes are below {@link #COUNT}, and other sums take the next free. */
    int number(int[] counts) {
        Position sum = Position.EMPTY;
        for (int generator = 1; generator < counts.length; generator++) {
            sum = counts[generator] == 0 ? sum : sum.plus(Position.copies(counts[generator], generator));
        }
        return numbers.computeIfAbsent(sum, unused -> COUNT + numbers.size() - weights.length);
    }

    /** How many probes weigh at most this. They come first. */
    int within(int room) {
        int low = 0;
        for (int high = weights.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (weights[middle] <= room) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    void evaluate(NodeTable nodes, int set, long[] bits, int from) {
        Arrays.fill(bits, from, from + WORDS, 0);
        evaluate(nodes, set, tree, bits, from);
    }

    private static void evaluate(NodeTable nodes, int set, Branch branch, long[] bits, int from) {
        int node = set;
        while (nodes.level(node) > branch.level()) {
            node = nodes.child(node, 0);
        }
        if (node == NodeTable.NONE) {
            return;
        }
        if (branch.probe() >= 0) {
            bits[from + branch.probe() / Long.SIZE] |= 1L << branch.probe();
        }
        for (int count = 0; count < branch.byCount().length; count++) {
            evaluate(nodes, nodes.child(node, branch.level(), count), branch.byCount()[count], bits, from);
        }
    }
}
