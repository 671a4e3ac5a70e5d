package misere.store.internal.verify;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import misere.budget.Budget;
import misere.game.InputException;
import misere.internal.plan.Plan;
import misere.internal.plan.Workload;
import misere.job.Job;
import misere.job.Row;
import misere.job.internal.JobLoop;
import misere.store.StoreException;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import misere.store.internal.table.TableFile;
import org.agrona.CloseHelper;

/** Compares a run's rows with those of other runs of its job, and knows when one is only the same work again. */
record SecondOpinions(Contents run, Job job, Budget budget, Tally tally) {

    void compareWith(List<RunFolder> others) {
        boolean any = false;
        for (RunFolder folder : others) {
            try {
                Contents other = Contents.read(folder);
                if (other.job().map(theirs -> theirs.by(job.strategy())).equals(Optional.of(job))) {
                    compare(other, "rows against " + folder.path().getFileName());
                    any = true;
                }
            } catch (StoreException | InputException unreadableOrUnlike) {
                // Its own verification says what is wrong with it.
            }
        }
        if (!any) {
            tally.skip("rows against another run", "there is none of this job");
        }
    }

    private void compare(Contents other, String name) {
        List<Row> ours = run.rows();
        List<Row> theirs = other.rows();
        int shared = Math.min(ours.size(), theirs.size());
        List<String> faults = IntStream.range(0, shared)
                .filter(i -> !agree(ours.get(i), theirs.get(i)))
                .mapToObj(i ->
                        ours.get(i).cells() + " differs from " + theirs.get(i).cells())
                .toList();
        int heap = Row.reached(ours.subList(0, shared));
        List<Workload> workloads = JobLoop.workloads(job, heap);
        if (faults.isEmpty() && (workloads.isEmpty() || isSameWork(other, workloads.get(0), heap))) {
            tally.skip(name, "to heap " + heap + " it is the same computation, so no second opinion");
            return;
        }
        tally.add(name, shared, faults);
        if (workloads.stream().skip(1).anyMatch(workload -> isSameWork(other, workload, heap))) {
            tally.skip(name + " in the column that has a table of its own", "that is the same computation");
        }
    }

    private static boolean agree(Row first, Row second) {
        return first.cells().entrySet().stream()
                .allMatch(cell -> second.cells()
                        .getOrDefault(cell.getKey(), cell.getValue())
                        .equals(cell.getValue()));
    }

    /** Two cuts with no generator between them keep the same heaps in diagrams. */
    private boolean isSameWork(Contents other, Workload workload, int heap) {
        Optional<Plan> theirs = planOf(other, workload);
        return theirs.isPresent()
                && planOf(run, workload)
                        .filter(ours -> ours.splitsLike(theirs.get(), heap))
                        .isPresent();
    }

    private Optional<Plan> planOf(Contents of, Workload workload) {
        List<TableFile> files = TableFile.of(of, of.job().orElseThrow());
        CloseHelper.closeAll(files);
        return files.stream()
                .flatMap(file -> file.state().stream())
                .filter(table -> table.layout().isFor(workload))
                .min(TableState.FURTHEST_FIRST)
                .flatMap(table -> Plan.of(table.layout(), job.ruleset(), budget));
    }
}
