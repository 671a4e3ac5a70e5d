package misere.cli.jobs;

import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;
import misere.cli.output.Printer;
import misere.cli.output.Quantities;
import misere.cli.output.Rows;
import misere.cli.output.Wording;
import misere.job.Job;
import misere.store.Forecast;
import misere.store.HeapCost;
import misere.store.Preview;

/** What a job would do, as rows. */
final class DryRun {
    private DryRun() {}

    static void print(Job job, int goal, Preview preview, Printer printer) {
        printer.heading(Wording.describe(job.ruleset(), job.convention()));
        try (Rows rows = printer.rows("action", "item", "count", "detail")) {
            rows.add(List.of("reuse", "rows", preview.rowsKept(), ""));
            rows.add(List.of("compute", "rows", preview.rowsToCompute(), cost(preview)));
            for (Preview.TableUse table : preview.tables()) {
                rows.add(List.of(
                        table.use().name().toLowerCase(Locale.ROOT), "table", table.entries(), table.description()));
            }
            preview.cores().ifPresent(cores -> {
                boolean atGoal = cores.heap() == goal;
                String detail = atGoal
                        ? "at the goal, with the cut of the first table"
                        : "at heap " + cores.heap() + "; further counts are slow";
                rows.add(List.of("count", atGoal ? "cores" : "cores_at_least", cores.count(), detail));
            });
        }
        printer.note("Nothing was changed.");
    }

    private static String cost(Preview preview) {
        if (preview.tables().isEmpty()) {
            return preview.rowsToCompute() == 0 ? "" : "with no search";
        }
        return preview.forecast()
                .map(way -> Quantities.range(way) + ", " + bytes(way, HeapCost::ramBytes) + " of memory, and "
                        + bytes(way, HeapCost::diskBytes) + " of disk")
                .orElse("no forecast: the plain search has yet to show how it grows");
    }

    private static String bytes(Forecast way, ToLongFunction<HeapCost> figure) {
        return Quantities.bytes(figure.applyAsLong(way.least())) + " to "
                + Quantities.bytes(figure.applyAsLong(way.most()));
    }
}
