package misere.cli.runs;

import static misere.cli.options.Shared.DATA_DIR;
import static misere.cli.options.Shared.FORMAT;
import static misere.cli.options.Shared.TIME_LIMIT;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import misere.cli.command.ExitCode;
import misere.cli.command.Subcommand;
import misere.cli.options.Obeys;
import misere.cli.output.Quantities;
import misere.cli.output.Rows;
import misere.cli.output.Wording;
import misere.store.Forecast;
import misere.store.HeapCost;
import misere.store.RunStatus;
import misere.store.StoreException;
import misere.store.StoredWork;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "status",
        description = "Lists the runs, solves and surveys, or shows what a run has cost and will cost.",
        footer = "  misere status")
@Obeys({FORMAT, TIME_LIMIT, DATA_DIR})
public final class StatusCommand extends Subcommand {
    private static final List<String> FIGURES = List.of("heap", "goal", "entries", "disk_bytes", "seconds", "progress");

    @Parameters(arity = "0..1", paramLabel = "RUN", description = "The run to show. It may be live.")
    private @Nullable String name;

    @Override
    protected void run() {
        if (name != null) {
            FoundWork found = Runs.named(name, common);
            found.runWithRows().ifPresentOrElse(this::showCosts, () -> list(List.of(found.work())));
            return;
        }
        List<RuntimeException> faults = new ArrayList<>();
        list(common.directory().list(faults::add));
        faults.forEach(fault -> err().println(fault.getMessage()));
        exitCode = faults.stream().anyMatch(StoreException.class::isInstance) ? ExitCode.STORE : ExitCode.DONE;
    }

    private void list(List<StoredWork> listed) {
        printer.table(
                Stream.concat(Stream.of("run", "state"), FIGURES.stream()).toList(), listed, StatusCommand::cells);
    }

    private static List<Object> cells(StoredWork work) {
        Stream<Object> figures = FIGURES.stream()
                .map(column -> work.figures().getOrDefault(column, Rows.BLANK))
                .map(cell -> cell instanceof Double seconds ? Quantities.seconds(seconds) : cell);
        return Stream.concat(Stream.of(work.name(), work.state()), figures).toList();
    }

    private void showCosts(RunStatus run) {
        printer.heading(Wording.describe(run.job().ruleset(), run.job().convention()));
        printer.note(run.name() + " is " + run.state() + " at heap " + run.reached() + " of " + run.goal() + ", after "
                + Quantities.time(run.seconds()) + ", with " + Quantities.bytes(run.diskBytes()) + " on disk. Table: "
                + run.table() + ".");
        try (Rows rows = printer.rows(
                "heap", "entries", "ram_bytes", "disk_bytes", "seconds", "source", "least_seconds", "most_seconds")) {
            run.costs().forEach(cost -> rows.add(cells(new Forecast(cost, cost, cost), "measured")));
            run.ahead().forEach(forecast -> rows.add(cells(forecast, "forecast")));
        }
    }

    private static List<Object> cells(Forecast range, String source) {
        HeapCost cost = range.likely();
        return List.of(
                cost.heap(),
                cost.entries(),
                cost.ramBytes(),
                cost.diskBytes(),
                Quantities.seconds(cost.seconds()),
                source,
                Quantities.seconds(range.leastSeconds()),
                Quantities.seconds(range.mostSeconds()));
    }

    @Override
    protected boolean savesWork() {
        return false;
    }
}
