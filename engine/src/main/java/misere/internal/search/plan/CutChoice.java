package misere.internal.search.plan;

import static misere.internal.search.solver.Work.OPERATIONS_PER_CORE;

import java.util.OptionalInt;
import misere.budget.Budget;
import misere.internal.search.domain.Domain;
import misere.internal.search.reduction.Generators;

/**
 * Picks the cut, as a number of levels in diagrams. Each level divides the cores by a steady factor, while the diagrams grow
 * slowly up to some cut and then explode. So it starts from the highest that the {@link EmptyCore} allows, and comes down
 * until a {@link Trial} foretells diagrams that are in proportion to the cores. No answer depends on it.
 */
record CutChoice(Generators generators, Workload goal, CoreCounts counts, Budget budget) {
    /** A cut passes if its diagrams will cost at most so many times its cores. Trials mostly err high. */
    private static final int BALANCE = 9;

    /** A trial takes at most one part in so many of what its cut's cores cost. */
    private static final int SHARE_OF_TRIAL = 3;

    /** What a short trial foretells of more cores is too often wrong. So a cut is judged on the heaps that have these. */
    private static final long MOST_CORES = 2_600_000;

    /** A cut is worth a trial only if it has so many times the cores of the last that failed. */
    private static final double STRIDE = 1.5;

    /** So little work is not worth a second thought. */
    private static final long FEW_OPERATIONS = 30_000;

    /** The same for misère values, whose cores are many more than their count: each is put beside Nim heaps. */
    private static final long FEW_FOR_GENERA = 2_000_000;

    /** Lower cuts are compared with the one that passed, as far as they have so many times its cores. */
    private static final int CORES_COMPARED = 6;

    /** The operations of each longer trial in that comparison. It is left out where the cores cost under half as much. */
    private static final long LONGER_TRIAL = 3_000_000;

    /** Diagrams that are dear enough to matter grow faster than a trial foretells. */
    private static final int WEIGHT_OF_DIAGRAMS = 3;

    /** The highest cut between these that passes, or a cheaper one just below it. The lowest whose cores can be ranked always does. */
    OptionalInt between(int lowest, int ceiling) {
        int levels = highestWithCheapEmptyCore(Math.min(ceiling, generators.countTo(goal.largest())), lowest);
        for (; levels >= lowest; levels = nextBelow(levels, lowest)) {
            if (levels == generators.countTo(0) || passes(levels)) {
                return OptionalInt.of(cheapestNear(levels, lowest));
            }
        }
        return OptionalInt.empty();
    }

    /** Neighbouring cuts mostly have like diagrams, but one wild generator can make them several times as dear. */
    private int cheapestNear(int passed, int lowest) {
        if (!goal.everySum() || goal.mostHeaps() < Trial.LONG_SUM) {
            return passed;
        }
        int heap = heapJudged(passed);
        double least = costOfCores(passed, heap) < LONGER_TRIAL / 2.0 ? 0 : cost(passed, heap);
        int best = passed;
        for (int levels = passed - 1;
                levels >= lowest
                        && Double.isFinite(least)
                        && costOfCores(levels, heap) < Math.min(least, CORES_COMPARED * costOfCores(passed, heap));
                levels = nextBelow(levels, lowest)) {
            double cost = cost(levels, heap);
            best = cost < least ? levels : best;
            least = Math.min(least, cost);
        }
        return best;
    }

    private double cost(int levels, int heap) {
        Trial trial = new Trial(generators, levels, goal.upTo(heap), budget);
        return costOfCores(levels, heap)
                + WEIGHT_OF_DIAGRAMS * trial.operations(counts.at(levels, heap), 2, LONGER_TRIAL / 8, LONGER_TRIAL);
    }

    private int nextBelow(int failed, int lowest) {
        int heap = heapJudged(failed);
        int levels = failed - 1;
        while (levels > lowest && counts.at(levels, heap) < STRIDE * counts.at(failed, heap)) {
            levels--;
        }
        return levels;
    }

    private int highestWithCheapEmptyCore(int ceiling, int lowest) {
        int levels = generators.countTo(0);
        try (EmptyCore empty = new EmptyCore(generators, goal.horizon(generators), budget)) {
            // The cores of a low cut are slow to count, and its empty core is seldom dear.
            while (lowest <= ceiling
                    && levels < ceiling
                    && (empty.solves(levels + 1, FEW_OPERATIONS / 8)
                            || empty.solves(levels + 1, operationsOfTrial(levels + 1, heapJudged(levels + 1)) / 8))) {
                levels++;
            }
        }
        return levels;
    }

    private int heapJudged(int levels) {
        int next = generators.heap(Math.min(levels + 1, generators.countTo(goal.largest())));
        return counts.furthest(levels, next, MOST_CORES);
    }

    private double costOfCores(int levels, int heap) {
        return (double) OPERATIONS_PER_CORE * counts.at(levels, heap);
    }

    /** Where the next lower cut has far more cores, a longer trial pays. */
    private long operationsOfTrial(int levels, int heap) {
        double atStake = Math.max(costOfCores(levels, heap), costOfCores(levels - 1, heap) / 4);
        return (long)
                Math.max(FEW_OPERATIONS, Math.min(atStake, 4.0 * OPERATIONS_PER_CORE * MOST_CORES) / SHARE_OF_TRIAL);
    }

    private boolean passes(int levels) {
        int heap = heapJudged(levels);
        double own = costOfCores(levels, heap);
        double lower = costOfCores(levels - 1, heap);
        if (counts.at(levels - 1, heap) > Domain.MOST_CORES) {
            return true;
        }
        if (lower <= FEW_OPERATIONS && levels < generators.countTo(heap)) {
            return false;
        }
        long limit = operationsOfTrial(levels, heap);
        double operations = new Trial(generators, levels, goal.upTo(heap), budget)
                .operations(counts.at(levels, heap), 1, limit / 3, limit);
        return operations <= Math.max(BALANCE * own, lower - own) + (goal.genera() ? FEW_FOR_GENERA : FEW_OPERATIONS);
    }
}
