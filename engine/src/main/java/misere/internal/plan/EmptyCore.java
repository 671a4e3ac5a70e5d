package misere.internal.plan;

import misere.budget.Budget;
import misere.game.Convention;
import misere.internal.diagram.Losses;
import misere.internal.diagram.OutOfNodes;
import misere.internal.diagram.Sets;
import misere.internal.diagram.Space;
import misere.internal.reduction.Generators;
import misere.internal.lossset.Boundary;
import org.agrona.collections.LongArrayList;

/** The steps that the empty core takes at one cut after another, which say how dear each cut's diagrams are. */
final class EmptyCore implements AutoCloseable {
    private static final long MOST_STEPS = 10_000_000;

    private final Convention convention;
    private final Budget budget;
    private final Space space;
    private final Losses losses;
    private final int lowest;
    private final LongArrayList steps = new LongArrayList();

    EmptyCore(Generators generators, int horizon, Budget budget) {
        this.budget = budget;
        convention = generators.convention();
        lowest = generators.countTo(0);
        space = new Space(generators, budget, budget.memory() / 4, 8 << 20, budget::check);
        losses = new Losses(space, horizon);
        steps.addLong(0);
    }

    /** Whether it has solved this cut, or solves it as the next one up before it has taken {@code limit} steps in all. */
    boolean solves(int levels, double limit) {
        if (levels < lowest + steps.size()) {
            return true;
        }
        budget.check();
        space.allowSteps((long) Math.min(MOST_STEPS, limit) - space.steps());
        try {
            losses.solve(Boundary.of(Boundary.EMPTY_CORE, convention, new Sets(space), levels), levels, Space.EXACT);
        } catch (OutOfNodes e) {
            return false;
        }
        steps.addLong(space.steps());
        return true;
    }

    /** The steps of a cut that it has solved, with those of all lower ones. */
    long steps(int levels) {
        return steps.getLong(levels - lowest);
    }

    @Override
    public void close() {
        space.close();
    }
}
