package misere.store.internal.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import misere.internal.search.plan.Layout;
import misere.internal.search.plan.Plan;
import misere.job.internal.JobLoop;
import misere.store.Backend;
import misere.store.RunOptions;
import misere.store.internal.ledger.TableState;

/** A job's next stage, with a table for each of its plans. The main one is first. */
public record NextStage(JobLoop.Stage stage, List<TableChoice> tables) {
    /** An unused table is passed over if it has room for so many heaps beyond twice the goal. */
    private static final int FAR = 20;

    /**
     * A table for a sitting.
     *
     * @param stored whether it exists already
     * @param source the stored table whose entries it is to take over
     * @param setAside the stored tables of the same kind that it leaves unused
     */
    public record TableChoice(
            Plan plan, TableState state, boolean stored, Optional<TableState> source, List<TableState> setAside) {}

    /**
     * The choice of a back end is for the main table alone: the others are small, and live in LMDB.
     *
     * @param next the first heap that has no row
     * @param stored the run's tables, furthest first
     * @param inUse the main table that was last in use, whose back end a new one takes
     */
    public static NextStage of(
            JobLoop loop, int next, int goal, List<TableState> stored, long inUse, RunOptions options) {
        stored.stream().filter(TableState::stalled).map(TableState::layout).forEach(loop::giveUp);

        int farthest = Math.max(goal, options.planFor().orElse(goal));
        // What a mistyped goal left behind has a cut that would only slow a nearer one.
        List<TableState> offered = stored.stream()
                .filter(table -> table.finished() > 0 || table.layout().largest() <= 2 * farthest + FAR)
                .toList();
        Backend main = options.backend()
                .or(() -> stored.stream()
                        .max(Comparator.comparing(table -> table.id() == inUse))
                        .filter(table -> inUse != TableState.NONE)
                        .map(TableState::backend))
                .orElse(Backend.LMDB);
        JobLoop.Stage stage = loop.plan(
                next, goal, farthest, offered.stream().map(TableState::layout).toList());
        List<TableChoice> choices = new ArrayList<>();
        for (JobLoop.StageTable wanted : stage.tables()) {
            Layout layout = wanted.plan().layout();
            Backend backend = choices.isEmpty() ? main : Backend.LMDB;
            boolean anyBackend = !choices.isEmpty() || options.backend().isEmpty();
            Optional<TableState> found = offered.stream()
                    .filter(table -> table.layout().equals(layout) && (anyBackend || table.backend() == backend))
                    .findFirst();
            Optional<TableState> source = offered.stream()
                    .filter(table -> found.map(target -> target.takesOver(table))
                            .orElse(table.layout().equals(wanted.earlier().orElse(layout))))
                    .findFirst();
            TableState state = found.or(() -> source.map(old -> old.target(backend, layout)))
                    .orElseGet(() -> TableState.fresh(backend, layout));
            List<TableState> setAside = stored.stream()
                    .filter(old -> old.id() != state.id()
                            && !old.stalled()
                            && old.layout().isLike(layout))
                    .filter(old -> !source.equals(Optional.of(old)))
                    .toList();
            choices.add(new TableChoice(wanted.plan(), state, found.isPresent(), source, setAside));
        }
        return new NextStage(stage, choices);
    }
}
