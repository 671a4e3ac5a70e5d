package misere.cli.report;

import java.util.List;
import java.util.OptionalInt;
import misere.analysis.Closure;
import misere.cli.output.Quantities;
import misere.cli.output.Theorem;
import misere.cli.output.Wording;
import misere.cli.report.Plot.Mark;
import misere.game.Convention;
import misere.job.Job;
import misere.store.Forecast;
import misere.store.HeapCost;
import misere.store.RunStatus;

/** The page of a run, finished or not. */
public final class RunReport {
    private static final double MEGABYTE = 1 << 20;

    private final RunStatus run;

    private final Job job;

    public RunReport(RunStatus run) {
        this.run = run;
        job = run.job();
    }

    public HtmlPage page(String version) {
        HtmlPage page = new HtmlPage(run.name(), Wording.describe(job.ruleset(), job.convention()));
        page.paragraph(
                run.isFinished()
                        ? "The run is finished, at heap " + run.reached() + "."
                        : "The run is unfinished: it has reached heap " + run.reached() + " of " + run.goal() + ".");
        if (!run.rows().isEmpty()) {
            page.figure(findings());
        }
        page.heading("What is exact").paragraph(standing());
        page.heading("To reproduce it")
                .paragraph("With misere " + version + ":")
                .command(command());
        if (job.ruleset().definition().contains("\n")) {
            page.paragraph("where rules.txt holds:").command(job.ruleset().definition());
        }
        page.heading("Rows")
                .table(job.kind().columns(), run.rows(), row -> row.cells().values());
        if (!run.rows().isEmpty()) {
            addCosts(page);
        }
        return page;
    }

    private Svg findings() {
        RowFigure figure = new RowFigure(job.kind(), run.rows());
        Convention play = job.convention();
        return job.kind() == Job.Kind.STAIRCASE
                ? figure.staircase(
                        Wording.ending(play),
                        play != Convention.NORMAL,
                        play == Convention.MISERE,
                        "Classes of " + closure())
                : figure.draw();
    }

    private String closure() {
        return "sums of up to " + job.closure().positions() + " heaps against tests of up to "
                + job.closure().tests();
    }

    private String standing() {
        return switch (job.kind()) {
            case QUESTIONS -> throw job.hasNoRows();
            case STAIRCASE ->
                "Each count is exact for " + closure() + ". It is only a floor for the order of the"
                        + " quotient, since larger sums or tests may tell more apart. The genera are exact, and are those of misère play.";
            case GENUS ->
                "Each genus is exact: the alternation of its last two values is proved, not just observed."
                        + " 'kind' speaks only of the genus. Only the heaps that are 'tame' are sure to add like Nim.";
            case HEAPS ->
                "Outcomes and values are exact. A sum under 'equals' is proved to equal the heap in every misère"
                        + " sum; an empty cell means only that none was found.";
            case QUOTIENT ->
                "Each order is exact, and a floor for all later ones. 'open' means that no period was found"
                        + " in the diagrams, and says nothing of the order.";
        };
    }

    private String command() {
        String game = Theorem.options(job.ruleset(), "rules.txt");
        Closure sizes = job.closure();
        OptionalInt cut = job.strategy().cut();
        return "misere " + job.kind() + " " + game + " --play " + job.convention() + " --to " + run.goal()
                + (job.kind().hasClosure() ? " --positions " + sizes.positions() + " --tests " + sizes.tests() : "")
                + (job.strategy().plain() ? " --method plain" : "")
                + (cut.isPresent() ? " --cut " + cut.getAsInt() : "");
    }

    private void addCosts(HtmlPage page) {
        List<Forecast> ahead = run.ahead();
        List<HeapCost> forecast = ahead.stream().map(Forecast::likely).toList();
        page.heading("Cost")
                .paragraph("Table: " + run.table() + ". The forecast only extends the growth of the last heaps.");
        page.figure(new Plot<>("heap", HeapCost::heap, "seconds", true)
                .add("measured", Mark.LINE, run.costs(), HeapCost::seconds)
                .add("forecast", Mark.DASHES, forecast, HeapCost::seconds)
                .draw("Time for each heap"));
        page.figure(new Plot<>("heap", HeapCost::heap, "MB", true)
                .add("RAM", Mark.LINE, run.costs(), cost -> cost.ramBytes() / MEGABYTE)
                .add("disk", Mark.LINE, run.costs(), cost -> cost.diskBytes() / MEGABYTE)
                .add("RAM forecast", Mark.DASHES, forecast, cost -> cost.ramBytes() / MEGABYTE)
                .add("disk forecast", Mark.DASHES, forecast, cost -> cost.diskBytes() / MEGABYTE)
                .draw("Memory and disk at each heap"));
        page.table(
                List.of("forecast for heap", "entries", "RAM", "disk", "time"),
                ahead,
                heap -> List.of(
                        heap.likely().heap(),
                        heap.likely().entries(),
                        Quantities.bytes(heap.likely().ramBytes()),
                        Quantities.bytes(heap.likely().diskBytes()),
                        Quantities.range(heap)));
    }
}
