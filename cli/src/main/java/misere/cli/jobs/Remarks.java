package misere.cli.jobs;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import misere.analysis.Box;
import misere.analysis.Periodicity;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.cli.output.Printer;
import misere.cli.output.Rows;
import misere.cli.output.Wording;
import misere.game.Convention;
import misere.game.InputException;
import misere.job.Job;
import misere.job.Row;
import misere.search.Search;
import misere.solution.NormalPlay;

/** What is said beside the rows of a job. */
final class Remarks {
    private static final long STEPS_FOR_FLOORS = 10_000_000;

    private Remarks() {}

    /** Marks a row of a staircase, so that a reader sees which steps come with a new genus. */
    static String onStep(Row row, List<Row> earlier) {
        boolean step = row.isStepAfter(earlier);
        if (row.get("new_genus").equals(true)) {
            return step ? "step, new genus" : "new genus, no step";
        }
        return step ? "step, old genus" : "";
    }

    /** Whether some cells of the job's rows need no search: the outcome and value of a heap under normal play. */
    static boolean hasQuickCells(Job job) {
        return switch (job.kind()) {
            case HEAPS -> job.convention() == Convention.NORMAL;
            case STAIRCASE, GENUS, QUOTIENT -> false;
        };
    }

    /** Adds what is known of the rows that a limit has left undone, as far as that takes only a moment. */
    static void addQuickCells(Job job, int[] heaps, Rows rows) {
        Budget moment = new Budget(Budget.MIN_MEMORY, 1);
        moment.limitTime(Duration.ofMillis(300));
        NormalPlay values = new NormalPlay(job.ruleset(), moment);
        try {
            for (int heap : heaps) {
                int value = values.grundy(heap);
                rows.add(List.of(
                        Wording.heap(job.ruleset(), heap), value == 0 ? "P" : "N", value, Rows.BLANK, Rows.BLANK));
            }
        } catch (SearchStopped | InputException pastALimit) {
            // The rows so far stand.
        }
    }

    /** The rows are finished, so a remark that is past a limit is left out, and fails nothing. */
    static void print(Job job, List<Row> rows, Printer printer, Budget budget) {
        if (rows.isEmpty()) {
            return;
        }
        Optional<String> remark = switch (job.kind()) {
            case HEAPS -> onPeriod(job, Row.reached(rows), budget);
            case QUOTIENT -> onOpenQuotient(job, rows, budget);
            case GENUS ->
                Optional.of(
                        "'kind' speaks only of the genus. Only the heaps that are 'tame' are sure to add like Nim.");
            case STAIRCASE -> Optional.empty();
        };
        remark.ifPresent(printer::note);
    }

    private static Optional<String> onPeriod(Job job, int heap, Budget budget) {
        try {
            budget.check();
            return Periodicity.ofNormalPlay(job.ruleset(), heap)
                    .map(found -> "Normal play has " + Wording.period(found) + ".");
        } catch (InputException | SearchStopped pastALimit) {
            return Optional.empty();
        }
    }

    private static Optional<String> onOpenQuotient(Job job, List<Row> rows, Budget budget) {
        if (!rows.get(rows.size() - 1).isOpen()) {
            return Optional.empty();
        }
        List<Integer> floors = floors(job, Row.reached(rows), budget);
        return Optional.of("Open means that no period was found in the diagrams, and says nothing of the order."
                + (floors.isEmpty() ? "" : " Boxes from size 1 give these floors for it: " + floors + ".")
                + (rows.size() == 1
                        ? ""
                        : " The order is at least the "
                                + rows.get(rows.size() - 2).get("order") + " of the heap before.")
                + " 'misere solve' on the same game tries to prove it infinite.");
    }

    private static List<Integer> floors(Job job, int heap, Budget budget) {
        Budget brief = budget.child();
        brief.limitSteps(STEPS_FOR_FLOORS);
        try (Search search = new Search(job.ruleset(), job.convention(), job.strategy(), brief)) {
            return Box.floors(search, heap);
        } catch (SearchStopped pastALimit) {
            return List.of();
        }
    }
}
