package misere.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import misere.job.Job;
import misere.job.internal.JobLoop;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.Finished;
import misere.store.internal.ledger.TableState;
import misere.store.internal.table.NextStage;
import misere.store.internal.table.NextStage.TableChoice;
import misere.store.internal.table.TableFile;

/**
 * What extending a run would reuse, build and cost.
 *
 * @param rowsKept the finished rows up to the goal
 * @param rowsToCompute the rows that are missing
 * @param tables the tables that the work would use or leave aside, the main one first
 * @param cores those of the main table, if it has cores
 * @param forecast the way to the goal, if its entries can be told
 */
public record Preview(
        int rowsKept, int rowsToCompute, List<TableUse> tables, Optional<Cores> cores, Optional<Forecast> forecast) {
    /**
     * An exact number of cores.
     *
     * @param heap the goal, or else the last heap before it that is quick to count
     */
    public record Cores(long count, int heap) {}

    /** What would become of a table. */
    public enum Use {
        /** The work goes on in it. */
        REUSE,
        /** It starts from nothing. */
        BUILD,
        /** It takes over the entries of an earlier table, to have more room or another store. */
        GROW,

        /** It is not used, and stays until another has passed it. */
        KEEP
    }

    /**
     * One table.
     *
     * @param use what would become of it
     * @param description its back end, cut and room, in words
     * @param entries those that it has, or takes over
     */
    public record TableUse(Use use, String description, long entries) {}

    static Preview of(Contents run, Job job, int goal, RunOptions options) {
        run.requireJob(job);
        job.requireGoal(goal);
        int[] left = job.heapsLeft(run.rows(), goal);
        int kept = (int) run.rows().stream().filter(row -> row.heap() <= goal).count();
        List<TableChoice> choices = left.length == 0 ? List.of() : choices(run, job, left[0], goal, options);
        if (choices.isEmpty()) {
            return new Preview(kept, left.length, List.of(), Optional.empty(), Optional.empty());
        }
        List<TableUse> uses = new ArrayList<>();
        for (TableChoice choice : choices) {
            Use use = choice.source().isPresent() ? Use.GROW : choice.stored() ? Use.REUSE : Use.BUILD;
            long entries = choice.source().orElse(choice.state()).entries();
            uses.add(new TableUse(use, describe(choice.state()), entries));
            choice.setAside().forEach(old -> uses.add(new TableUse(Use.KEEP, describe(old), old.entries())));
        }
        TableChoice main = choices.get(0);
        Outlook outlook = new Outlook(job, main.plan(), options.budget());
        List<HeapCost> costs = Finished.costsWith(main.state().line(), run.finished());
        return new Preview(
                kept,
                left.length,
                List.copyOf(uses),
                outlook.cores(goal).map(count -> new Cores(count.counted(), count.heap())),
                outlook.until(goal, uses.get(0).entries(), costs));
    }

    private static List<TableChoice> choices(Contents run, Job job, int next, int goal, RunOptions options) {
        List<TableState> stored = TableFile.states(run.folder(), run.tables(), job).stream()
                .map(TableState::asIfMigrated)
                .toList();
        JobLoop loop = Run.loop(run.folder(), job, options);
        return NextStage.of(loop, next, goal, stored, run.standing().table(), options)
                .tables();
    }

    private static String describe(TableState table) {
        return (table.layout().genera() ? "for misère values: " : "") + table;
    }
}
