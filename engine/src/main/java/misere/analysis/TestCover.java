package misere.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import misere.budget.Budget;

/** Finds few tests that separate all signatures: greedily, then by branch and bound while that is affordable. */
final class TestCover {
    private static final int MOST_CLASSES_TO_PROVE = 400;
    private static final long MOST_WORK = 50_000_000;

    private final List<BitSet> signatures;
    private final Budget budget;

    /** The first of each set of tests that give the same outcomes. */
    private final BitSet useful = new BitSet();

    private BitSet best = new BitSet();
    private long work;

    TestCover(List<BitSet> signatures, int tests, Budget budget) {
        this.signatures = signatures;
        this.budget = budget;
        Set<BitSet> columns = new HashSet<>();
        for (int test = 0; test < tests; test++) {
            BitSet column = new BitSet();
            for (int i = 0; i < signatures.size(); i++) {
                column.set(i, signatures.get(i).get(test));
            }
            useful.set(test, columns.add(column));
        }
    }

    BitSet solve() {
        best = greedy();
        if (signatures.size() > MOST_CLASSES_TO_PROVE) {
            work = MOST_WORK;
            return best;
        }
        Set<BitSet> pairs = new HashSet<>();
        for (int i = 0; i < signatures.size(); i++) {
            for (int j = 0; j < i; j++) {
                BitSet separating = (BitSet) signatures.get(i).clone();
                separating.xor(signatures.get(j));
                separating.and(useful);
                pairs.add(separating);
            }
        }
        branch(
                pairs.stream()
                        .sorted(Comparator.comparingInt(BitSet::cardinality))
                        .toList(),
                new BitSet(),
                new BitSet());
        return best;
    }

    boolean isProved() {
        return work < MOST_WORK;
    }

    /** Takes the test that separates the most pairs still together, until none are. */
    private BitSet greedy() {
        BitSet chosen = new BitSet();
        for (List<List<BitSet>> blocks = signatures.size() > 1 ? List.of(signatures) : List.of(); !blocks.isEmpty(); ) {
            budget.check();
            long[] separated = new long[useful.length()];
            int[] lost = new int[useful.length()];
            for (List<BitSet> block : blocks) {
                Arrays.fill(lost, 0);
                block.forEach(
                        signature -> signature.stream().filter(useful::get).forEach(test -> lost[test]++));
                Arrays.setAll(separated, test -> separated[test] + (long) lost[test] * (block.size() - lost[test]));
            }
            int pick = 0;
            for (int test = 0; test < separated.length; test++) {
                pick = separated[test] > separated[pick] ? test : pick;
            }
            chosen.set(pick);
            blocks = refine(blocks, pick);
        }
        return chosen;
    }

    private static List<List<BitSet>> refine(List<List<BitSet>> blocks, int test) {
        List<List<BitSet>> refined = new ArrayList<>();
        for (List<BitSet> block : blocks) {
            refined.add(block.stream().filter(signature -> signature.get(test)).toList());
            refined.add(block.stream().filter(signature -> !signature.get(test)).toList());
        }
        refined.removeIf(block -> block.size() < 2);
        return refined;
    }

    /** Each of {@code pairs} is the set of tests that separate two classes which {@code chosen} leaves together. */
    private void branch(List<BitSet> pairs, BitSet chosen, BitSet ruledOut) {
        budget.check();
        work += pairs.size() + 1;
        if (!isProved() || chosen.cardinality() + disjoint(pairs) >= best.cardinality()) {
            return;
        }
        if (pairs.isEmpty()) {
            best = (BitSet) chosen.clone();
            return;
        }
        BitSet tried = (BitSet) ruledOut.clone();
        for (int test :
                pairs.get(0).stream().filter(test -> !ruledOut.get(test)).toArray()) {
            chosen.set(test);
            branch(pairs.stream().filter(pair -> !pair.get(test)).toList(), chosen, tried);
            chosen.clear(test);
            tried.set(test);
        }
    }

    /** Pairs that share no separating test need one each. */
    private static int disjoint(List<BitSet> pairs) {
        BitSet taken = new BitSet();
        int count = 0;
        for (BitSet pair : pairs) {
            if (!pair.intersects(taken)) {
                taken.or(pair);
                count++;
            }
        }
        return count;
    }
}
