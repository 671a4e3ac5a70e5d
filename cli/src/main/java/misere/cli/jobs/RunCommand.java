package misere.cli.jobs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import misere.budget.SearchStopped;
import misere.cli.command.Subcommand;
import misere.cli.options.FirstRow;
import misere.cli.output.Format;
import misere.cli.output.ProgressDisplay;
import misere.cli.output.Rows;
import misere.cli.output.Wording;
import misere.job.Job;
import misere.job.Row;
import misere.store.Run;
import misere.store.RunOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that works on a run and prints its rows. */
abstract class RunCommand extends Subcommand {
    @Option(names = "--dry-run", order = 20, description = "Say what would be reused, built and spent. Change nothing.")
    boolean dryRun;

    @Mixin
    FirstRow from;

    volatile String advice = "";

    boolean printsDigests() {
        return false;
    }

    /** Runs once the rows are printed. */
    void finish(Run run, int goal) {}

    final RunOptions runOptions() {
        return common.runOptions(budget, err()::println);
    }

    /** Closes the run, which has saved its work by then. */
    final void work(Job job, Run run, ToIntFunction<Run> goalOf) {
        List<Row> rows;
        try (run) {
            int before = run.rows().size();
            if (!common.noStore) {
                err().println((run.isNew() ? "New run in " : "Found " + before + " finished rows in ") + run.folder());
            }
            try {
                int goal = goalOf.applyAsInt(run);
                from.requireUpTo(goal);
                if (printsDigests()) {
                    run.keepDigests(from.heap(), goal);
                }
                rows = print(job, run, goal);
                finish(run, goal);
            } catch (SearchStopped | OutOfMemoryError e) {
                advice = common.noStore ? "" : advice(run, before);
                throw e;
            }
        }
        Remarks.after(job, rows, budget).ifPresent(printer::note);
    }

    private static String advice(Run run, int rowsBefore) {
        String news = run.rows().size() > rowsBefore || run.savedEntries() > 0
                ? " The work is saved"
                : " No row or entry was added, and nothing is lost";
        return news + ": give the same command again" + (run.isNew() ? "" : ", or 'misere resume',") + " to go on.";
    }

    private List<Row> print(Job job, Run run, int goal) {
        boolean marked = printer.format() == Format.TABLE && job.kind().hasClosure();
        List<String> columns = new ArrayList<>(job.kind().columns());
        if (printsDigests()) {
            columns.add("digest");
        }
        if (marked) {
            columns.add("note");
        }
        List<Row> printed = new ArrayList<>();
        printer.heading(Wording.describe(job.ruleset(), job.convention()));
        try (Rows rows = printer.rows(columns, true);
                ProgressDisplay progress = new ProgressDisplay(run, goal, common.quiet, err())) {
            Consumer<Row> print = row -> progress.around(() -> {
                List<Object> cells = new ArrayList<>(row.cells().values());
                if (row.heap() >= from.heap()) {
                    if (printsDigests()) {
                        cells.add(run.digest(row.heap()).orElseThrow());
                    }
                    if (marked) {
                        cells.add(Remarks.onStep(row, printed));
                    }
                    rows.add(cells);
                    flush();
                }
                printed.add(row);
            });
            try {
                run.extendTo(goal, print);
            } catch (SearchStopped e) {
                progress.around(() -> {
                    if (Remarks.addUnfinished(job, Math.max(from.heap() - 1, Row.reached(printed)), goal, rows)) {
                        err().println("Rows with no misere_value are unfinished. 'misere grundy' gives Grundy values"
                                + " alone, at once.");
                    }
                });
                throw e;
            }
        }
        return printed;
    }

    @Override
    protected final boolean savesWork() {
        return !dryRun;
    }

    @Override
    protected final String howToGoOn() {
        return advice;
    }
}
