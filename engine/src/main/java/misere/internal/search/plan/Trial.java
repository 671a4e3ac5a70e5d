package misere.internal.search.plan;

import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.game.InputException;
import misere.game.Position;
import misere.internal.search.memo.Backing;
import misere.internal.search.reduction.Generators;
import misere.internal.search.solver.Work;
import misere.internal.search.sweep.CoreLayout;
import misere.internal.search.sweep.Sizes;
import misere.internal.search.sweep.SweepSolver;

/**
 * Foretells the diagram operations of a search at one cut, from two small parts of its heaviest question. The operations grow as a
 * power of the cores: near 0 where cores share a few loss sets, and near 1 where most have their own. It runs on one
 * thread and reads no clock, so it ends alike on every machine.
 */
record Trial(Generators generators, int levels, Workload workload, Budget budget) {
    /** A sum of so many heaps is tried by taking fewer. */
    static final int LONG_SUM = 4;

    /** Misère values take about so many times the operations of outcomes. Solving their Nim heaps would outlast a trial. */
    private static final double FOR_NIM_HEAPS = 8;

    private static final class TooDear extends RuntimeException {
        private static final long serialVersionUID = 1;

        TooDear() {
            super(null, null, false, false);
        }
    }

    /** The operations for so many cores, from a {@link #part} and the next. They are infinite if either passes its limit. */
    double operations(long cores, int share, long firstLimit, long limit) {
        Budget alone = budget.child(budget.memory(), 1);
        CoreLayout layout = new CoreLayout(generators, generators.heap(levels), workload.horizon(generators));
        try (SweepSolver solver = new SweepSolver(layout, Sizes.of(alone), alone, Backing.NONE)) {
            Work first = solve(solver, part(share), firstLimit, layout);
            Work second = solve(solver, part(share + 1), limit, layout);
            double growth = Math.log((second.cores() + 1.0) / (first.cores() + 1));
            double power = growth == 0 ? 1 : Math.log((second.operations() + 1.0) / (first.operations() + 1)) / growth;
            return (workload.genera() ? FOR_NIM_HEAPS : 1)
                    * second.operations()
                    * Math.pow(Math.max(1, (double) cores / second.cores()), Math.min(1, power));
        } catch (TooDear | InputException pastALimit) {
            return Double.POSITIVE_INFINITY;
        } catch (SearchStopped stop) {
            if (stop.reason() != SearchStopped.Reason.MEMORY) {
                throw stop;
            }
            return Double.POSITIVE_INFINITY;
        }
    }

    private Work solve(SweepSolver solver, Position position, long limit, CoreLayout layout) {
        solver.watch(work -> {
            if (work.total() > limit) {
                throw new TooDear();
            }
        });
        // In a rules file a smaller heap may weigh more.
        Position asked = generators.weightOf(position) <= layout.horizon() ? position : Position.EMPTY;
        solver.isLoss(asked);
        return solver.work();
    }

    /**
     * Of a long sum, so many fifths of its heaps. They keep their sizes, because a cut that is too high mostly shows itself
     * at the largest. Of a short sum, all its heaps, at so many thirds of their way above the cut.
     */
    private Position part(int share) {
        int[] heaps = workload.heaviest().heaps();
        int count = heaps.length < LONG_SUM ? heaps.length : (share * heaps.length + 2) / 5;
        int[] part = new int[count];
        int cut = generators.heap(levels);
        for (int i = 0; i < count; i++) {
            int heap = heaps[heaps.length - 1 - i * heaps.length / count];
            part[i] = count < heaps.length || heap <= cut ? heap : cut + ((heap - cut) * share + 2) / 3;
            while (!workload.ruleset().has(part[i])) {
                part[i]++;
            }
        }
        return Position.of(part);
    }
}
