package misere.store.internal.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import misere.analysis.Certificate;
import misere.analysis.Quotient;
import misere.analysis.Quotients;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.game.InputException;
import misere.internal.search.closure.StoredClasses;
import misere.internal.search.plan.Plan;
import misere.internal.search.plan.Stalled;
import misere.internal.search.plan.Table;
import misere.job.Job;
import misere.job.Row;
import misere.store.HeapCost;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.Finished;
import misere.store.internal.ledger.TableState;
import misere.store.internal.table.ReadOnlyArchive;
import misere.store.internal.table.StoredAnswers;
import misere.store.internal.table.TableFile;

/**
 * Computes rows again: from nothing as far as that is quick, and the last ones from the stored tables but without the
 * stored classes. It names the rest.
 */
final class RowCheck {
    /** The rows that are computed from nothing go in so many stretches, each with the operations of one try. */
    private static final int STRETCHES = 5;

    /** Reading a far heap's classes off its table takes as long as half a minute. */
    private static final int MOST_ROWS_FROM_TABLES = 2;

    private final Contents run;
    private final Job job;
    private final List<Row> rows;
    private final List<TableFile> tables;
    private final Budget budget;
    private final Tally tally;

    /** How many rows come before the first that is wrong. */
    int sound;

    boolean classesWrong;

    /** {@code tables} are those that have passed their own checks. */
    RowCheck(Contents run, List<TableFile> tables, Budget budget, Tally tally) {
        this.run = run;
        this.tables = tables;
        this.budget = budget;
        this.tally = tally;
        job = run.savedJob();
        rows = run.rows();
        sound = rows.size();
    }

    void run() {
        int from = 0;
        int to = rows.size();
        for (int stretch = 1; stretch <= STRETCHES; stretch++) {
            int end = to * stretch / STRETCHES;
            if (end > from && !compare("rows computed afresh", from, end, List.of(), Limit.VERIFY_AFRESH)) {
                break;
            }
            from = end;
        }
        while (to > Math.max(from, rows.size() - MOST_ROWS_FROM_TABLES)
                && !tables.isEmpty()
                && compare("rows computed again from the tables", to - 1, to, tables, Limit.VERIFY_FROM_STORE)) {
            to--;
        }
        if (from < to) {
            tally.skip(
                    "rows of heaps " + rows.get(from).heap() + " to "
                            + rows.get(to - 1).heap(),
                    "too dear to compute again");
        }
        StoredAnswers.classesOf(run).ifPresent(this::checkClasses);
        if (job.kind().columns().contains("order")) {
            IntStream.range(0, rows.size())
                    .filter(i -> !rows.get(i).isOpen())
                    .max()
                    .ifPresent(this::checkQuotient);
        }
    }

    /** The checker shares no code with the search, and its check of a quotient is complete. */
    private void checkQuotient(int index) {
        Row row = rows.get(index);
        String check = "the last quotient, by the checker";
        Optional<Quotient> proved;
        try {
            proved = budget.attempt(Limit.VERIFY_FROM_STORE, trial -> provedQuotient(row.heap(), trial))
                    .flatMap(found -> found);
        } catch (InputException pastALimit) {
            proved = Optional.empty();
        }
        if (proved.isEmpty()) {
            tally.skip(check, "too dear, or past the checker's limits");
            return;
        }
        boolean agrees = row.get("order").equals(proved.get().order())
                && row.get("p_portion").equals(proved.get().pPortion().size());
        tally.add(check, agrees, row.cells() + " is not what the checker proves");
        sound = agrees ? sound : Math.min(sound, index);
    }

    private Optional<Quotient> provedQuotient(int heap, Budget trial) {
        try (Quotients quotients = new Quotients(job.ruleset(), job.convention(), heap, trial)) {
            return quotients.to(heap).filter(found -> Certificate.of(found).holdsWithinLimits(trial));
        }
    }

    /** Returns whether the rows from one index to before another were within the limit. */
    private boolean compare(String check, int from, int to, List<TableFile> stored, Limit limit) {
        ReadOnlyArchive again = new ReadOnlyArchive(job, stored, rows.subList(0, from));
        try {
            if (budget.attempt(limit, trial -> again.extendTo(rows.get(to - 1).heap(), trial))
                    .isEmpty()) {
                return false;
            }
        } catch (Stalled tooDear) {
            return false;
        }
        for (int index = from; index < Math.min(to, again.rows().size()); index++) {
            Row row = rows.get(index);
            Row fresh = again.rows().get(index);
            // A later release may add columns, and may close a quotient that an earlier one left open.
            boolean agrees = row.isOpen()
                    || fresh.cells().entrySet().containsAll(row.cells().entrySet());
            Optional<String> digest = run.finished().get(index).digest();
            Optional<String> other =
                    digest.flatMap(own -> again.digest(row.heap()).filter(each -> !each.equals(own)));
            tally.add(
                    check,
                    agrees && other.isEmpty(),
                    agrees
                            ? "the digest of heap " + row.heap() + " should be " + other.orElse("")
                            : row.cells() + " should be " + fresh.cells());
            sound = agrees && other.isEmpty() ? sound : Math.min(sound, index);
        }
        return true;
    }

    /** All the intact rows, and those that are missing between them computed again. What these cost is not known. */
    List<Finished> withGapsFilled() {
        List<Finished> all = new ArrayList<>(run.finished());
        ReadOnlyArchive again = new ReadOnlyArchive(job, tables, rows);
        for (Finished next : run.pastAGap()) {
            List<Row> found = again.extendTo(next.row().heap() - 1, budget).rows();
            for (Row row : found.subList(all.size(), found.size())) {
                all.add(new Finished(row, new HeapCost(row.heap(), 0, 0, 0, 0), TableState.NONE));
            }
            all.add(next);
            again.add(next.row());
        }
        return all;
    }

    /** The next rows are built on the stored classes, so those are held to their row and to the search. */
    private void checkClasses(StoredClasses classes) {
        List<String> faults = new ArrayList<>();
        rows.stream()
                .filter(row ->
                        row.heap() == classes.heap() && !row.get("classes").equals(classes.size()))
                .forEach(row -> faults.add("there are " + classes.size() + " at heap " + row.heap()));
        int outcomes = 0;
        for (TableFile file : tables) {
            TableState state = file.savedState();
            Optional<Plan> plan = state.layout().genera()
                            || state.finished() < classes.heap()
                            || file.log().isEmpty()
                    ? Optional.empty()
                    : Plan.of(state.layout(), job.ruleset(), budget);
            if (plan.isPresent()) {
                try (Table table = Table.open(plan.get(), file.readOnly(budget), budget)) {
                    classes.disagreements(table.solver()::isLoss, Tally.SAMPLES, new Random(Tally.SEED))
                            .forEach(sum -> faults.add(
                                    "the table disagrees on " + job.ruleset().format(sum)));
                    outcomes += Tally.SAMPLES;
                }
            }
        }
        if (outcomes == 0 && faults.isEmpty()) {
            tally.skip("stored classes", "no table has finished their heap");
        } else {
            tally.add("stored classes", outcomes, faults);
        }
        classesWrong = !faults.isEmpty();
    }
}
