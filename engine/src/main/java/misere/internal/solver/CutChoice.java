package misere.internal.solver;

import java.util.Comparator;
import java.util.List;
import misere.budget.Budget;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.diagram.Losses;
import misere.internal.diagram.OutOfNodes;
import misere.internal.diagram.Sets;
import misere.internal.diagram.Space;
import misere.internal.reduction.Generators;
import misere.internal.root.Boundary;

/**
 * Picks the cut. Raising it leaves fewer cores, which can be counted, and makes diagrams dearer, which is measured by
 * solving the empty core at each cut in turn. Costs are in diagram steps, so the choice is the same on every machine.
 */
final class CutChoice {
    /** The cost of one option of one core: its look-up and its share of the check. */
    private static final double STEPS_PER_OPTION = 0.25;

    /** The diagram work of a search, over that of its empty core, is about this times the square root of its cores. */
    private static final double STEPS_PER_ROOT = 2.5;

    /** Nim heaps with no weight keep every diagram from being cut off, and each is one more core for each sum. */
    private static final double GENUS_PENALTY = 40;

    private static final double TOO_MANY = 1e100;
    private static final long MOST_TRIAL_STEPS = 10_000_000;
    private static final int MOST_HEAPS_IN_CORE = 40;

    private record Cost(double ofCores, double perEmptyCoreStep) {}

    private final Generators generators;
    private final Demand goal;
    private final Ruleset ruleset;
    private final Position heaviest;

    /** The fewest tokens that a move spends for each heap that it adds, or -1 if no move splits. */
    private int splitCost = -1;

    CutChoice(Generators generators, Demand goal) {
        this.generators = generators;
        this.goal = goal;
        ruleset = goal.ruleset();
        heaviest = heaviest(goal.positions()).plus(heaviest(goal.tests()));
        for (int heap : ruleset.heapsTo(Math.min(goal.largest(), 100))) {
            for (Position option : ruleset.options(heap)) {
                if (option.count() > 1) {
                    int cost = Math.max(0, ruleset.tokens(heap) - ruleset.total(option)) / (option.count() - 1);
                    splitCost = splitCost < 0 ? cost : Math.min(splitCost, cost);
                }
            }
        }
    }

    private Position heaviest(List<Position> sums) {
        return sums.stream()
                .max(Comparator.comparingInt(ruleset::total).thenComparingInt(Position::largest))
                .orElse(Position.EMPTY);
    }

    int cheapest(int horizon, Budget budget) {
        int bestCut = 0;
        double bestCost = Double.POSITIVE_INFINITY;
        try (Space space = new Space(generators, budget, budget.memory() / 4, 8 << 20, budget::check)) {
            Sets sets = new Sets(space);
            Losses losses = new Losses(space, horizon);
            for (int levels = generators.countTo(0); levels <= generators.countTo(goal.largest()); levels++) {
                Cost estimate = estimate(levels);
                // Costs fall and then rise, so a cut that costs twice the best ends the trials.
                double worthwhile =
                        bestCost >= TOO_MANY ? Double.POSITIVE_INFINITY : 2 * bestCost / estimate.perEmptyCoreStep();
                space.allowSteps((long) Math.min(MOST_TRIAL_STEPS, worthwhile) - space.steps());
                losses.solve(Boundary.of(Boundary.EMPTY_CORE, goal.convention(), sets, levels), levels, Space.EXACT);
                double cost = estimate.ofCores() + estimate.perEmptyCoreStep() * space.steps();
                if (cost <= bestCost) {
                    bestCost = cost;
                    bestCut = generators.heap(levels);
                }
            }
        } catch (OutOfNodes e) {
            // Higher cuts only cost more.
            return bestCut;
        }
        return bestCut;
    }

    private Cost estimate(int levels) {
        int last = generators.countTo(goal.largest());
        double options = 0;
        int large = 0;
        for (int generator : generators.reduce(heaviest).heaps()) {
            large += generator > levels ? 1 : 0;
        }
        for (int generator = levels + 1; generator <= last; generator++) {
            options += (double) generators.options(generator).length * Math.max(1, large) / (last - levels);
        }
        double cores = large > MOST_HEAPS_IN_CORE ? TOO_MANY : Math.min(TOO_MANY, cores(levels, last));
        double perRoot = levels == last ? 1 : STEPS_PER_ROOT * (goal.genera() ? GENUS_PENALTY : 1);
        return new Cost(cores * options * STEPS_PER_OPTION, perRoot * Math.sqrt(cores));
    }

    /** About how many cores the heaviest question reaches: each of its heaps can become any core that fits in it. */
    private double cores(int levels, int last) {
        int overhead = Math.max(0, splitCost);
        int most = ruleset.tokens(Math.max(1, goal.largest())) + overhead;
        double[] ofSize = new double[Math.max(most, Ruleset.MAX_HEAP + overhead) + 1];
        ofSize[0] = 1;
        for (int generator = levels + 1; generator <= last; generator++) {
            int size = ruleset.tokens(generators.heap(generator)) + overhead;
            for (int total = size; total <= (splitCost < 0 ? size : most); total++) {
                ofSize[total] += ofSize[total - size];
            }
        }
        for (int total = 1; total < ofSize.length; total++) {
            ofSize[total] += ofSize[total - 1];
        }
        double cores = 1;
        int[] heaps = heaviest.heaps();
        for (int i = 0, alike = 0; i < heaps.length; i++) {
            double fits = ofSize[ruleset.tokens(heaps[i]) + overhead];
            alike = fits > 1 ? alike + 1 : 0;
            cores *= alike == 0 ? 1 : (fits + alike - 1) / alike;
        }
        // Other questions may reach large heaps that the heaviest does not hold.
        return Math.max(cores, ofSize[most]);
    }
}
