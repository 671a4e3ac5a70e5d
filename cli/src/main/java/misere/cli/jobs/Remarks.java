package misere.cli.jobs;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.cli.output.GrundyRows;
import misere.cli.output.Rows;
import misere.cli.output.Wording;
import misere.game.Convention;
import misere.game.InputException;
import misere.job.Job;
import misere.job.Row;
import misere.solution.NormalPlay;

/** What is said beside the rows of a job. */
final class Remarks {
    private Remarks() {}

    /** Marks a row of a staircase, so that a reader sees which steps come with a new genus. */
    static String onStep(Row row, List<Row> earlier) {
        boolean step = row.isStepAfter(earlier);
        if (row.get("new_genus").equals(true)) {
            return step ? "step, new genus" : "new genus, no step";
        }
        return step ? "step, old genus" : "";
    }

    /** Under normal play the first cells of {@code heaps} need no search, so a stop adds them if that takes a moment. */
    static boolean addUnfinished(Job job, int after, int goal, Rows rows) {
        if (job.kind() != Job.Kind.HEAPS || job.convention() != Convention.NORMAL) {
            return false;
        }
        Budget moment = new Budget(Budget.MIN_MEMORY, 1);
        moment.limitTime(Duration.ofMillis(300));
        try {
            NormalPlay values = new NormalPlay(job.ruleset(), moment);
            for (int heap = after + 1; heap <= goal; heap++) {
                if (job.ruleset().has(heap)) {
                    int value = values.grundy(heap);
                    Object name = Wording.heap(job.ruleset(), heap);
                    rows.add(List.of(name, value == 0 ? "P" : "N", value, Rows.BLANK, Rows.BLANK));
                }
            }
        } catch (SearchStopped | InputException pastALimit) {
            // The rows so far stand.
        }
        return true;
    }

    /** The rows are finished, so a remark that is past a limit is left out, and fails nothing. */
    static Optional<String> after(Job job, List<Row> rows, Budget budget) {
        try {
            return switch (job.kind()) {
                case HEAPS ->
                    new GrundyRows(job.ruleset(), new NormalPlay(job.ruleset(), budget)).onPeriod(Row.reached(rows));
                case QUOTIENT ->
                    Optional.of("Open means that the diagrams have no period. 'misere solve' says more.")
                            .filter(unused -> rows.stream().anyMatch(Row::isOpen));
                case GENUS ->
                    Optional.of(
                            "'kind' speaks only of the genus. Only the heaps that are 'tame' are sure to add like Nim.");
                case STAIRCASE, QUESTIONS -> Optional.empty();
            };
        } catch (InputException | SearchStopped pastALimit) {
            return Optional.empty();
        }
    }
}
