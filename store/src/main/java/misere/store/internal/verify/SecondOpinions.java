package misere.store.internal.verify;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import misere.budget.Budget;
import misere.game.InputException;
import misere.internal.search.plan.Plan;
import misere.internal.search.plan.Workload;
import misere.job.Job;
import misere.job.Row;
import misere.job.internal.JobLoop;
import misere.store.StoreException;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import misere.store.internal.table.TableFile;
import org.agrona.CloseHelper;
import org.jspecify.annotations.Nullable;

/** Compares a run's rows with the published ones and with other runs of its job, and knows when one is only the same work again. */
final class SecondOpinions {
    private static final String DIGEST = "digest";

    private final Contents run;
    private final Job job;
    private final Budget budget;
    private final Tally tally;
    private @Nullable Map<Integer, String> ownDigests;

    SecondOpinions(Contents run, Budget budget, Tally tally) {
        this.run = run;
        this.budget = budget;
        this.tally = tally;
        job = run.savedJob();
    }

    void compareWith(List<RunFolder> others) {
        List<Row> published = PublishedRows.of(job);
        if (!published.isEmpty()) {
            tally.add("rows against the published ones", shared(published), differences(published));
            compareDigests(
                    published.stream()
                            .collect(Collectors.toMap(
                                    Row::heap, row -> row.get(DIGEST).toString())),
                    "digests against the published ones");
        }
        boolean any = false;
        for (RunFolder folder : others) {
            try {
                Contents other = Contents.read(folder);
                if (other.job().map(theirs -> theirs.by(job.strategy())).equals(Optional.of(job))) {
                    compare(other, " against " + folder.path().getFileName());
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

    private void compare(Contents other, String against) {
        int shared = shared(other.rows());
        List<String> faults = differences(other.rows());
        int heap = Row.reached(run.rows().subList(0, shared));
        List<Workload> workloads = JobLoop.workloads(job, heap);
        if (faults.isEmpty() && (workloads.isEmpty() || isSameWork(other, workloads.get(0), heap))) {
            tally.skip("rows" + against, "to heap " + heap + " it is the same computation, so no second opinion");
            return;
        }
        tally.add("rows" + against, shared, faults);
        if (job.kind().hasClosure()) {
            compareDigests(Digests.of(other, heap, budget), "digests" + against);
        }
        if (workloads.stream().skip(1).anyMatch(workload -> isSameWork(other, workload, heap))) {
            tally.skip("rows" + against + " in the column that has a table of its own", "that is the same computation");
        }
    }

    private int shared(List<Row> theirs) {
        return Math.min(run.finished().size(), theirs.size());
    }

    private List<String> differences(List<Row> theirs) {
        List<Row> ours = run.rows();
        return IntStream.range(0, shared(theirs))
                .filter(i -> !agree(ours.get(i), theirs.get(i)))
                .mapToObj(i ->
                        ours.get(i).cells() + " differs from " + theirs.get(i).cells())
                .toList();
    }

    private void compareDigests(Map<Integer, String> theirs, String check) {
        if (ownDigests == null) {
            ownDigests = new TreeMap<>(Digests.of(run, Integer.MAX_VALUE, budget));
        }
        tally.add(check, 0, List.of());
        ownDigests.forEach((heap, digest) -> Optional.ofNullable(theirs.get(heap))
                .ifPresent(other -> tally.add(
                        check, digest.equals(other), "heap " + heap + " has " + digest + ", and not " + other)));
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

    private Optional<Plan> planOf(Contents contents, Workload workload) {
        List<TableFile> files = TableFile.of(contents, contents.savedJob());
        CloseHelper.closeAll(files);
        return files.stream()
                .flatMap(file -> file.state().stream())
                .filter(table -> table.layout().isFor(workload))
                .min(TableState.FURTHEST_FIRST)
                .flatMap(table -> Plan.of(table.layout(), job.ruleset(), budget));
    }
}
