package misere.internal.plan;

import misere.budget.Budget;
import misere.game.Convention;
import misere.internal.diagram.Losses;
import misere.internal.diagram.OutOfNodes;
import misere.internal.diagram.Sets;
import misere.internal.diagram.Space;
import misere.internal.lossset.Boundary;
import misere.internal.reduction.Generators;

/** Solves the empty core at one cut after another, each from the last. Its steps say how dear a cut's diagrams are. */
final class EmptyCore implements AutoCloseable {
    private final Convention convention;
    private final Budget budget;
    private final Space space;
    private final Losses losses;

    EmptyCore(Generators generators, int horizon, Budget budget) {
        this.budget = budget;
        convention = generators.convention();
        space = new Space(generators, budget, budget.memory() / 4, 8 << 20, budget::check);
        losses = new Losses(space, horizon);
    }

    /** Whether it solves this cut before it has taken about so many steps in all. */
    boolean solves(int levels, long limit) {
        budget.check();
        if (space.steps() > limit) {
            return false;
        }
        space.allowSteps(limit - space.steps());
        try {
            losses.solve(Boundary.of(Boundary.EMPTY_CORE, convention, new Sets(space), levels), levels, Space.EXACT);
            return true;
        } catch (OutOfNodes e) {
            return false;
        }
    }

    @Override
    public void close() {
        space.close();
    }
}
