package misere.internal.plan;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import misere.budget.Budget;
import misere.internal.diagram.Space;
import misere.internal.reduction.Generators;
import org.jspecify.annotations.Nullable;

/**
 * Picks the cut, as a number of levels in diagrams. Raising it leaves fewer cores, which the {@link CostModel} counts,
 * and makes diagrams dearer, which the {@link EmptyCore} shows. That hides how many roots there will be, so {@link Pilot}s
 * hold the cut back in a wild game and raise it in a tame one. Costs are in diagram steps, the same on every machine.
 */
final class CutChoice {
    /** Beside a new Grundy bit, a large diagram that one generator makes this much dearer stalls some cores. */
    private static final double JUMP = 1.5;

    private static final long LARGE_DIAGRAM = 5_000;

    /** A wild game's pilot costs at least a hundred times what the empty core does, so none is run above this. */
    private static final long MOST_STEPS_FOR_PILOT = 300;

    /** A search with fewer cores is hardly larger than its pilot. */
    private static final double FEW_CORES = 5_000;

    /** In a search with more, a pilot of all the generators would reach too many itself. */
    private static final double MANY_CORES = 1e8;

    /** Enough for a pilot to show that a game is tame, though not how wild. */
    private static final int FEW_GENERATORS = 16;

    /** At a tame cut that pilot costs about so many empty cores, and never twice as many. */
    private static final long TAME_PILOT = 10;

    /** At a tame cut the work grows by less than this power of the cores. */
    private static final double TAME_EXPONENT = 0.25;

    /** Longer sums may not fit a key at a lower cut. */
    private static final int MOST_HEAPS_FOR_PILOT = 8;

    private record Trial(int levels, int large, long mostWork) {}

    private final Generators generators;
    private final int horizon;
    private final int highest;
    private final Budget budget;
    private final CostModel cost;
    private final EmptyCore empty;
    private final boolean suitsPilots;
    private final Map<Trial, Pilot> pilots = new HashMap<>();

    /** The pilot of the best cut so far, once the work has been seen to grow faster than the model has it. */
    private @Nullable Pilot wildPilot;

    /** The steps of the empty core at the last cut whose pilot was far from wild. None is run until they double. */
    private long stepsWhenCalm;

    static int cheapest(Generators generators, Demand goal, int horizon, int ceiling, Budget budget) {
        try (EmptyCore empty = new EmptyCore(generators, horizon, budget)) {
            return generators.heap(new CutChoice(generators, goal, horizon, ceiling, empty, budget).best());
        }
    }

    private CutChoice(Generators generators, Demand goal, int horizon, int ceiling, EmptyCore empty, Budget budget) {
        this.generators = generators;
        this.horizon = horizon;
        this.empty = empty;
        this.budget = budget;
        cost = new CostModel(generators, goal);
        highest = Math.min(cost.last, generators.countTo(ceiling));
        // A pilot's cores must lie within the horizon, and the count of cores holds only if no move adds tokens.
        suitsPilots = !goal.genera()
                && cost.heaviest.count() > Pilot.HEAPS
                && cost.heaviest.count() <= MOST_HEAPS_FOR_PILOT
                && IntStream.rangeClosed(generators.countTo(0) + 1, cost.last)
                        .allMatch(generator -> Pilot.HEAPS * generators.weight(generator) <= horizon
                                && generators.weight(generator)
                                        <= goal.ruleset().tokens(generators.heap(generator)));
    }

    private int best() {
        int usual = climb(generators.countTo(0), cost::ofStep, true);
        if (!suitsPilots || wildPilot != null || cost.cores(usual) < FEW_CORES || !isTame(usual)) {
            return usual;
        }
        int tame =
                climb(usual, levels -> TAME_PILOT * Math.pow(cost.cores(levels) / FEW_CORES + 1, TAME_EXPONENT), false);
        while (tame > usual && !isTame(tame)) {
            tame = (usual + tame) / 2;
        }
        return tame;
    }

    /**
     * Raises a cut for as long as that pays. {@code price} is what the search pays for each step of its empty core. That
     * depends on the game far more than on the cut, so a higher cut is compared with the best so far at the same price.
     */
    private int climb(int from, IntToDoubleFunction price, boolean wary) {
        int best = from;
        double ofCores = cost.ofCores(best);
        double ofStep = price.applyAsDouble(best);
        // Past that many steps, not even a cut that leaves no core would pay.
        for (int levels = from + 1;
                levels <= highest && empty.solves(levels, empty.steps(best) + ofCores / ofStep);
                levels++) {
            // Past its patience a solve gives up on exact lists, and then costs many times what the empty core
            // suggests.
            if (wary ? jumps(levels) : empty.steps(levels) > Space.PATIENCE) {
                break;
            }
            double fewer = cost.ofCores(levels);
            if (levels == cost.last || (empty.steps(levels) - empty.steps(best)) * ofStep <= ofCores - fewer) {
                if (wary && turnsWild(best, levels)) {
                    break;
                }
                best = levels;
                ofCores = fewer;
                ofStep = price.applyAsDouble(levels);
            }
        }
        return best;
    }

    private boolean jumps(int levels) {
        long below = empty.steps(levels - 1);
        return cost.widening > 1 && below > LARGE_DIAGRAM && empty.steps(levels) > JUMP * below;
    }

    private boolean isTame(int levels) {
        long allowed = 2 * TAME_PILOT * (empty.steps(levels) + MOST_STEPS_FOR_PILOT);
        Pilot pilot = pilot(levels, FEW_GENERATORS, allowed);
        return pilot.work() < allowed && pilot.exponent() < TAME_EXPONENT;
    }

    /** Whether the higher cut's roots cost more than the cores that it saves. */
    private boolean turnsWild(int lower, int higher) {
        if (!suitsPilots || cost.cores(higher) < FEW_CORES) {
            return false;
        }
        boolean cheap = empty.steps(higher) <= MOST_STEPS_FOR_PILOT;
        int reach = cost.cores(generators.countTo(0)) > MANY_CORES ? FEW_GENERATORS : cost.last;
        Pilot below = wildPilot;
        if (below == null) {
            if (!cheap || !looksWild(higher)) {
                return false;
            }
            below = pilot(lower, reach, Pilot.MOST_WORK);
        }
        Pilot above = cheap
                ? pilot(higher, reach, Pilot.MOST_WORK)
                : below.dearer((double) empty.steps(higher) / empty.steps(lower));
        wildPilot = above;
        // A run towards a far goal spends all its days in the first part of it.
        double share = Math.min(1, MANY_CORES / cost.cores(lower));
        return costOf(share, higher, above) > costOf(share, lower, below);
    }

    private boolean looksWild(int levels) {
        if (empty.steps(levels) < 2 * stepsWhenCalm) {
            return false;
        }
        double exponent = pilot(levels, FEW_GENERATORS, Pilot.MOST_WORK).exponent();
        stepsWhenCalm = exponent < TAME_EXPONENT / 2 ? empty.steps(levels) : 0;
        return exponent > CostModel.EXPONENT;
    }

    private Pilot pilot(int levels, int mostGenerators, long mostWork) {
        return pilots.computeIfAbsent(
                new Trial(levels, Math.min(mostGenerators, cost.last - levels), mostWork),
                trial -> Pilot.at(generators, trial.levels(), trial.large(), horizon, trial.mostWork(), budget));
    }

    private double costOf(double share, int levels, Pilot pilot) {
        return share * cost.ofCores(levels) + pilot.workFor(share * cost.cores(levels));
    }
}
