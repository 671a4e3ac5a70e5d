package misere.store;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import misere.budget.Budget;
import misere.internal.search.plan.Plan;
import misere.internal.search.plan.Workload;
import misere.job.Job;
import misere.job.Row;
import misere.job.internal.JobLoop;
import misere.store.internal.disk.RunLock;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.Finished;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import misere.store.internal.table.TableFile;

/**
 * A run as it was last saved.
 *
 * @param name the name of its folder
 * @param job what it computes
 * @param goal the last heap that was asked of it
 * @param running whether a process is writing to it
 * @param table its main table, and any others of that kind which it keeps, in words
 * @param rows its finished rows
 * @param costs what each row cost
 * @param forecasts works out what the next heaps would cost
 * @param entries the memo entries that its main table has saved
 * @param diskBytes the size of its folder
 * @param saved when it was last saved
 */
public record RunStatus(
        String name,
        Job job,
        int goal,
        boolean running,
        String table,
        List<Row> rows,
        List<HeapCost> costs,
        Supplier<List<Forecast>> forecasts,
        long entries,
        long diskBytes,
        Instant saved)
        implements StoredWork {
    private static final int HEAPS_AHEAD = 5;

    static RunStatus of(Contents run) {
        Job job = run.savedJob();
        RunFolder folder = run.folder();
        long inUse = run.standing().table();
        List<Workload> workloads = JobLoop.workloads(job, 0);
        List<TableState> main = TableFile.states(folder, run.tables(), job).stream()
                .filter(table -> table.id() == inUse
                        || workloads.isEmpty()
                        || table.layout().isFor(workloads.get(0)))
                .sorted(Comparator.comparing(table -> table.id() != inUse))
                .toList();
        return new RunStatus(
                folder.path().getFileName().toString(),
                job,
                run.standing().goal(),
                RunLock.isHeld(folder.path()),
                main.isEmpty()
                        ? "none"
                        : main.stream().map(TableState::toString).collect(Collectors.joining("; also ")),
                run.rows(),
                run.finished().stream().map(Finished::cost).toList(),
                () -> main.isEmpty() ? List.of() : forecastNextHeaps(run, main.get(0)),
                main.isEmpty() ? 0 : main.get(0).entries(),
                folder.diskBytes(),
                Instant.ofEpochMilli(folder.ledger().toFile().lastModified()));
    }

    /** Each heap is forecast from the entries that the one before it is likely to leave. */
    private static List<Forecast> forecastNextHeaps(Contents run, TableState table) {
        Job job = run.savedJob();
        List<HeapCost> costs = Finished.costsWith(table.line(), run.finished());
        Budget budget = Budget.standard();
        Optional<Plan> plan = Plan.of(table.layout(), job.ruleset(), budget);
        if (plan.isEmpty() || costs.isEmpty()) {
            return List.of();
        }
        Outlook outlook = new Outlook(job, plan.get(), budget);
        int last = Math.min(job.ruleset().largestSearched(), Row.reached(run.rows()) + HEAPS_AHEAD);
        long entries = costs.get(costs.size() - 1).entries();
        List<Forecast> forecasts = new ArrayList<>();
        for (int heap : job.heapsLeft(run.rows(), last)) {
            Optional<Forecast> forecast = outlook.until(heap, entries, costs);
            if (forecast.isPresent()) {
                forecasts.add(forecast.get());
                entries = forecast.get().likely().entries();
            }
        }
        return forecasts;
    }

    /** What each of the next heaps would cost with its table in use. It is empty until that table has finished a heap. */
    public List<Forecast> ahead() {
        return forecasts.get();
    }

    /** The last finished heap, or 0. */
    public int reached() {
        return Row.reached(rows);
    }

    /** Whether it has every row up to its goal, or ended at an open quotient. */
    @Override
    public boolean isFinished() {
        return job.heapsLeft(rows, goal).length == 0;
    }

    @Override
    public String state() {
        return running ? "running" : isFinished() ? "finished" : "stopped";
    }

    /** What its finished rows took. */
    public double seconds() {
        return costs.stream().mapToDouble(HeapCost::seconds).sum();
    }

    @Override
    public Map<String, Object> figures() {
        if (job.kind() == Job.Kind.QUESTIONS) {
            return Map.of("entries", entries, "disk_bytes", diskBytes);
        }
        return Map.of(
                "heap", reached(), "goal", goal, "entries", entries, "disk_bytes", diskBytes, "seconds", seconds());
    }
}
