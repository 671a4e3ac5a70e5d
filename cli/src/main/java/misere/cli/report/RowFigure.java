package misere.cli.report;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import misere.cli.report.Plot.Mark;
import misere.job.Job;
import misere.job.Row;
import misere.store.RowTable;

/** The figure of a job's rows, from a run or from a file. */
public record RowFigure(Job.Kind kind, List<Row> rows) {
    /** The page of a table that was read from a file. It does not say of which game it is. */
    public static HtmlPage page(String file, RowTable table) {
        HtmlPage page = new HtmlPage(
                file, "The rows of '" + table.kind() + "' that this file holds. They were not computed again.");
        return page.figure(new RowFigure(table.kind(), table.rows()).draw())
                .heading("Rows")
                .table(table.columns(), table.rows(), row -> row.cells().values());
    }

    Svg staircase(String series, boolean besideNormalPlay, boolean withGenera, String title) {
        return new Plot<>("largest heap", Row::heap, "classes", true)
                .add(series, Mark.STEPS, rows, column("classes"))
                .add("normal play", Mark.STEPS, where(row -> besideNormalPlay), column("normal_classes"))
                .add("step", Mark.DOTS, where(this::isStep), column("classes"))
                .add("new genus", Mark.RINGS, where(row -> withGenera && hasNewGenus(row)), column("classes"))
                .draw(title);
    }

    /** What the rows alone can show, with their game and closure unknown. */
    Svg draw() {
        return switch (kind) {
            case QUESTIONS -> throw new IllegalStateException("No plain figure of " + kind);
            case STAIRCASE -> staircase("classes", true, true, "Classes");
            case GENUS ->
                new Plot<>("heap", Row::heap, "genera", false)
                        .add("genera", Mark.STEPS, rows, this::generaSoFar)
                        .add("new and wild", Mark.DOTS, where(RowFigure::isNewAndWild), this::generaSoFar)
                        .draw("Distinct genera among the heaps so far");
            case HEAPS ->
                new Plot<>("heap", Row::heap, "value", false)
                        .add("Grundy value", Mark.DOTS, rows, column("grundy"))
                        .add("misère value", Mark.RINGS, rows, column("misere_value"))
                        .draw("Values of single heaps");
            case QUOTIENT ->
                new Plot<>("largest heap", Row::heap, "elements", true)
                        .add("order", Mark.STEPS, where(RowFigure::isFinite), column("order"))
                        .add("P-portion", Mark.STEPS, where(RowFigure::isFinite), column("p_portion"))
                        .draw("The exact quotient");
        };
    }

    private static boolean isFinite(Row row) {
        return row.get("order") instanceof Integer && row.get("p_portion") instanceof Integer;
    }

    private static boolean hasNewGenus(Row row) {
        return row.get("new_genus").equals(true);
    }

    private boolean isStep(Row row) {
        return row.isStepAfter(rows.subList(0, rows.indexOf(row)));
    }

    private static boolean isNewAndWild(Row row) {
        return hasNewGenus(row) && row.get("kind").equals("wild");
    }

    private int generaSoFar(Row last) {
        return where(row -> row.heap() <= last.heap() && hasNewGenus(row)).size();
    }

    private List<Row> where(Predicate<Row> shown) {
        return rows.stream().filter(shown).toList();
    }

    private static ToDoubleFunction<Row> column(String name) {
        return row -> ((Number) row.get(name)).doubleValue();
    }
}
