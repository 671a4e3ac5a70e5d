package misere.cli.runs;

import static misere.cli.options.Shared.DATA_DIR;
import static misere.cli.options.Shared.FORMAT;
import static misere.cli.options.Shared.MEMORY;
import static misere.cli.options.Shared.TIME_LIMIT;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import misere.cli.command.Subcommand;
import misere.cli.options.Obeys;
import misere.cli.options.OutputFile;
import misere.cli.options.TextFile;
import misere.cli.report.Comparison;
import misere.cli.report.HtmlPage;
import misere.cli.report.RowFigure;
import misere.cli.runs.FoundWork.FoundGame;
import misere.game.InputException;
import misere.job.Job;
import misere.job.Row;
import misere.search.Search;
import misere.search.Strategy;
import misere.solution.Game;
import misere.store.DataDirectory;
import misere.store.RowTable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = {
            "Writes the pictures and tables of a run or a survey as one HTML page, or its figure as SVG.",
            "Several runs make one figure and one table, with the exact orders beside them."
        },
        footer = {
            "  misere report --out staircase.html",
            "  misere report staircase-0.137-misere-3x2 staircase-0.137-misere-4x3 --to 20 --out both.svg"
        })
@Obeys({FORMAT, TIME_LIMIT, MEMORY, DATA_DIR})
public final class ReportCommand extends Subcommand {
    @Parameters(
            paramLabel = "RUN",
            description = "Default: the latest run. It may be live. A FILE.csv with a job's rows is drawn as it is.")
    List<String> names = new ArrayList<>();

    @Option(names = "--to", paramLabel = "H", description = "The last heap of the joined table and its figure.")
    private @Nullable Integer to;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            converter = HtmlPage.PageConverter.class,
            description = "The page to write, or with .svg its main figure. Without it, the joined table is printed.")
    private @Nullable OutputFile out;

    @Override
    protected void run() {
        if (names.stream().anyMatch(name -> name.matches("(?i).*\\.csv"))) {
            drawFile();
            return;
        }
        Path given = common.namesDataDir() ? common.dataDir() : null;
        List<FoundWork> runs = names.isEmpty()
                ? List.of(find(null, given))
                : names.stream().map(name -> find(name, given)).toList();
        if (out != null && to == null && runs.size() == 1) {
            save(runs.get(0).page(version(), budget, err()::println), out);
            return;
        }
        Comparison comparison = compare(runs);
        printer.heading(comparison.subject());
        printer.table(comparison.columns(), comparison.rows(), row -> row);
        if (out != null) {
            save(comparison.page(version()), out);
        }
    }

    private void drawFile() {
        if (names.size() > 1) {
            throw new InputException(
                    "A CSV file does not say of which game it is, so it joins no table. Name it alone.");
        }
        RowTable whole = TextFile.parse(names.get(0), RowTable::parse);
        List<Row> rows = whole.rows().stream()
                .filter(row -> to == null || row.heap() <= to)
                .toList();
        if (rows.isEmpty()) {
            throw new InputException(names.get(0) + " has no row up to heap " + to + ".");
        }
        if (out == null) {
            printer.table(whole.columns(), rows, row -> List.copyOf(row.cells().values()));
        } else {
            String name = String.valueOf(Path.of(names.get(0)).getFileName());
            save(RowFigure.page(name, new RowTable(whole.kind(), whole.columns(), rows)), out);
        }
    }

    /** One run's path says nothing of where the next is. */
    private FoundWork find(@Nullable String name, @Nullable Path dataDir) {
        common.useDataDir(dataDir);
        return Runs.meant(common, name, any -> true, "There is no run in " + common.dataDir() + ".");
    }

    private Comparison compare(List<FoundWork> runs) {
        List<FoundGame> games = runs.stream().map(FoundWork::game).distinct().toList();
        if (to != null && to < 1) {
            throw new InputException("--to takes a heap from 1 on, not " + to + ".");
        }
        Comparison comparison = new Comparison(
                to != null ? to : runs.stream().mapToInt(FoundWork::reached).reduce(1, Math::max));
        runs.forEach(found -> found.run(Job.Kind.STAIRCASE).ifPresent(comparison::addStaircase));
        for (FoundGame found : games) {
            try (Game game = new Game(
                    new Search(found.ruleset(), found.play(), Strategy.DIAGRAMS, budget),
                    new DataDirectory(found.dataDir()).solves(found.play(), err()::println))) {
                comparison.addOrders(game);
            }
        }
        return comparison;
    }
}
