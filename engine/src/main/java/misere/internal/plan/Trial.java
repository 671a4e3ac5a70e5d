package misere.internal.plan;

import java.util.ArrayList;
import java.util.List;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.game.InputException;
import misere.game.Position;
import misere.internal.memo.Backing;
import misere.internal.reduction.Generators;
import misere.internal.solver.Work;
import misere.internal.sweep.CoreLayout;
import misere.internal.sweep.Sizes;
import misere.internal.sweep.SweepSolver;

/**
 * The start of a search at one cut: its heaviest question, with the heaps held down to a size that rises. The steps grow
 * as a power of the cores, near 0 where cores share a few loss sets and near 1 where most have their own. That power
 * foretells the work of the whole search. It runs on one thread and reads no clock, so it ends alike on every machine.
 */
final class Trial implements AutoCloseable {
    /** The power is measured since the cores were fewer by this factor. */
    private static final int SPAN = 16;

    private static final class Paused extends RuntimeException {
        private static final long serialVersionUID = 1;

        Paused() {
            super(null, null, false, false);
        }
    }

    private final Workload workload;
    private final Generators generators;
    private final int horizon;
    private final SweepSolver solver;
    private final int[] heaps;
    private final List<Work> seen = new ArrayList<>();
    private int next;
    private boolean failed;

    Trial(Generators generators, int levels, int horizon, Workload workload, Budget budget) {
        this.generators = generators;
        this.workload = workload;
        this.horizon = horizon;
        Budget alone = budget.child(budget.memory(), 1);
        CoreLayout layout = new CoreLayout(generators, generators.heap(levels), horizon);
        solver = new SweepSolver(layout, Sizes.of(alone), alone, Backing.NONE);
        heaps = workload.ruleset().heapsTo(workload.largest());
    }

    /** Goes on until its work is about so much in all. */
    void runTo(long limit) {
        solver.watch(work -> {
            if (work.total() > limit) {
                throw new Paused();
            }
        });
        try {
            for (; !failed && next < heaps.length; next++) {
                ask(workload.heaviestUpTo(heaps[next]));
                seen.add(solver.work());
                if (Boolean.getBoolean("curve")) System.out.println("curve " + heaps[next] + " " + solver.work().cores() + " " + solver.work().options() + " " + solver.work().steps());
            }
        } catch (Paused e) {
            // It may be taken up again.
        } catch (InputException pastALimit) {
            failed = true;
        } catch (SearchStopped stop) {
            if (stop.reason() != SearchStopped.Reason.MEMORY) {
                throw stop;
            }
            failed = true;
        }
    }

    private void ask(Position position) {
        if (generators.weightOf(position) > horizon) {
            return;
        }
        if (workload.genera()) {
            solver.misereValue(position);
        } else {
            solver.isLoss(position);
        }
    }

    Work work() {
        return solver.work();
    }

    boolean isFinished() {
        return next == heaps.length;
    }

    /** The work of a search that has so many cores. */
    double forecast(long cores) {
        Work now = work();
        if (failed || isFinished()) {
            return failed ? Double.POSITIVE_INFINITY : now.total();
        }
        Work before = seen.stream()
                .filter(work -> work.cores() * SPAN <= now.cores())
                .reduce((earlier, later) -> later)
                .orElse(now);
        double growth = Math.log((now.cores() + 1.0) / (before.cores() + 1));
        double power = growth == 0 ? 1 : Math.log((now.steps() + 1.0) / (before.steps() + 1)) / growth;
        double rest = Math.max(1, (double) cores / Math.max(1, now.cores()));
        return (double) Work.STEPS_PER_CORE * cores + now.steps() * Math.pow(rest, Math.max(0.5, Math.min(1, power)));
    }

    @Override
    public void close() {
        solver.close();
    }
}
