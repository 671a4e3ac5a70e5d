package misere.internal.solver;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import misere.budget.Budget;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.diagram.Losses;
import misere.internal.diagram.OutOfNodes;
import misere.internal.diagram.Sets;
import misere.internal.diagram.Space;
import misere.internal.reduction.Generators;
import misere.internal.root.Boundary;
import org.jspecify.annotations.Nullable;

/**
 * Picks the cut. Raising it leaves fewer cores, which can be counted, and makes diagrams dearer, which is measured by
 * solving the empty core at each cut in turn, and by a {@link Pilot} where that is cheap. Costs are in diagram steps, so
 * the choice is the same on every machine.
 */
final class CutChoice {
    /** The cost of one option of one core: its look-up and its share of the check. */
    private static final double STEPS_PER_OPTION = 0.2;

    /** The diagram work of a search, over that of its empty core, is about this times a power of its cores. */
    private static final double STEPS_PER_ROOT = 2.5;

    private static final double EXPONENT = 0.5;

    /** Nim heaps with no weight keep every diagram from being cut off, and each is one more core for each sum. */
    private static final double GENUS_PENALTY = 10;

    private static final double TOO_MANY = 1e100;
    private static final long MOST_TRIAL_STEPS = 10_000_000;
    private static final int MOST_HEAPS_IN_CORE = 40;

    /** Beside a new Grundy bit, a large diagram that one generator makes this much dearer stalls some cores for minutes. */
    private static final double JUMP = 1.5;

    private static final long LARGE_DIAGRAM = 10_000;

    /** A pilot costs at least a hundred times what the empty core does, so none is run above this. */
    private static final long MOST_STEPS_FOR_PILOT = 300;

    /** A search with fewer cores is hardly larger than its pilot, and one with more needs a higher cut at any price. */
    private static final double FEW_CORES = 5_000;

    private static final double MANY_CORES = 1e9;

    /** Enough for a pilot to show that a game is tame, though not how wild. */
    private static final int FEW_GENERATORS = 16;

    /** Longer sums may not fit a key at a lower cut. */
    private static final int MOST_HEAPS_FOR_PILOT = 8;

    /** A cut that keeps {@code levels} generators in diagrams, and the steps of the empty core up to there. */
    private record Trial(int levels, long steps) {}

    private final Generators generators;
    private final Demand goal;
    private final Ruleset ruleset;
    private final Position heaviest;

    /** The pilot of the best cut so far, once the work has been seen to grow faster than the model has it. */
    private @Nullable Pilot wildPilot;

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

    /**
     * The number of distinct roots depends on the game far more than on the cut. So a higher cut is compared with the
     * best so far at the same price for each step of the empty core.
     */
    int cheapest(int horizon, Budget budget) {
        int last = generators.countTo(goal.largest());
        Trial best = new Trial(generators.countTo(0), 0);
        try (Space space = new Space(generators, budget, budget.memory() / 4, 8 << 20, budget::check)) {
            Sets sets = new Sets(space);
            Losses losses = new Losses(space, horizon);
            double bestCores = coreCost(best.levels(), last);
            double price = stepPrice(best.levels(), last);
            for (int levels = best.levels() + 1; levels <= last; levels++) {
                // Past this many steps, not even a cut that leaves no core would pay.
                space.allowSteps((long) Math.min(MOST_TRIAL_STEPS, best.steps() + bestCores / price) - space.steps());
                long previous = space.steps();
                losses.solve(Boundary.of(Boundary.EMPTY_CORE, goal.convention(), sets, levels), levels, Space.EXACT);
                Trial trial = new Trial(levels, space.steps());
                if (widening(last) > 1 && previous > LARGE_DIAGRAM && trial.steps() > JUMP * previous) {
                    break;
                }
                double cores = coreCost(levels, last);
                if (levels == last || (trial.steps() - best.steps()) * price <= bestCores - cores) {
                    if (turnsWild(best, trial, last, horizon, budget)) {
                        break;
                    }
                    best = trial;
                    bestCores = cores;
                    price = stepPrice(levels, last);
                }
            }
        } catch (OutOfNodes e) {
            return generators.heap(best.levels());
        }
        return generators.heap(best.levels());
    }

    /** Whether the higher cut's roots cost more than the cores that it saves. The empty core hides how many they are. */
    private boolean turnsWild(Trial lower, Trial higher, int last, int horizon, Budget budget) {
        if (!suitsPilots(last, horizon)
                || cores(higher.levels(), last) < FEW_CORES
                || cores(lower.levels(), last) > MANY_CORES) {
            return false;
        }
        int few = Math.min(FEW_GENERATORS, last - higher.levels());
        boolean cheap = higher.steps() <= MOST_STEPS_FOR_PILOT;
        Pilot below = wildPilot;
        if (below == null) {
            double exponent = cheap
                    ? Pilot.at(generators, higher.levels(), few, horizon, budget)
                            .exponent()
                    : 0;
            if (exponent <= EXPONENT) {
                return false;
            }
            below = Pilot.at(generators, lower.levels(), last - lower.levels(), horizon, budget);
        }
        Pilot above = cheap
                ? Pilot.at(generators, higher.levels(), last - higher.levels(), horizon, budget)
                : below.dearer((double) higher.steps() / lower.steps());
        wildPilot = above;
        return coreCost(higher.levels(), last) + above.workFor(cores(higher.levels(), last))
                > coreCost(lower.levels(), last) + below.workFor(cores(lower.levels(), last));
    }

    /** A pilot's cores must lie within the horizon, and the count of cores holds only if no move adds tokens. */
    private boolean suitsPilots(int last, int horizon) {
        return !goal.genera()
                && heaviest.count() > Pilot.HEAPS
                && heaviest.count() <= MOST_HEAPS_FOR_PILOT
                && IntStream.rangeClosed(generators.countTo(0) + 1, last)
                        .allMatch(generator -> Pilot.HEAPS * generators.weight(generator) <= horizon
                                && generators.weight(generator) <= ruleset.tokens(generators.heap(generator)));
    }

    private double coreCost(int levels, int last) {
        double options = 0;
        for (int generator = levels + 1; generator <= last; generator++) {
            options += (double) generators.options(generator).length / (last - levels);
        }
        return cores(levels, last) * options * Math.max(1, largeHeaps(levels)) * STEPS_PER_OPTION;
    }

    private double stepPrice(int levels, int last) {
        return STEPS_PER_ROOT
                * Math.pow(cores(levels, last), EXPONENT)
                * Math.pow(widening(last), 2)
                * (goal.genera() ? GENUS_PENALTY : 1);
    }

    /** Each bit of the Grundy values that only the upper half of the heaps brings makes the roots wider and more numerous. */
    private double widening(int last) {
        return (double) valueRange(last) / valueRange(generators.countTo(goal.largest() / 2));
    }

    private int valueRange(int levels) {
        int bits = 1;
        for (int generator = 1; generator <= levels; generator++) {
            bits |= generators.grundy(generator);
        }
        return 1 << Integer.bitCount(bits);
    }

    private long largeHeaps(int levels) {
        return Arrays.stream(generators.reduce(heaviest).heaps())
                .filter(generator -> generator > levels)
                .count();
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
        return largeHeaps(levels) > MOST_HEAPS_IN_CORE ? TOO_MANY : Math.min(TOO_MANY, Math.max(cores, ofSize[most]));
    }
}
