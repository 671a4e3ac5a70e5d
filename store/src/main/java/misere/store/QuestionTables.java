package misere.store;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import misere.analysis.Closure;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Ruleset;
import misere.internal.search.memo.Backing;
import misere.internal.search.plan.Layout;
import misere.internal.search.plan.Plan;
import misere.internal.search.plan.Table;
import misere.internal.search.plan.TableSource;
import misere.internal.search.plan.Workload;
import misere.job.Job;
import misere.search.Strategy;
import misere.store.internal.disk.Faults;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import misere.store.internal.table.LazyTable;
import misere.store.internal.table.StoredAnswers;
import misere.store.internal.table.TableFile;
import misere.store.internal.table.WritableTable;
import org.agrona.CloseHelper;

/**
 * The tables of a question: the runs that it may read, and the disk for its own tables. Those are kept in a run with no
 * rows, which is locked while any of them is open. If that cannot be had, they spill to a temporary directory.
 */
final class QuestionTables implements TableSource {
    private final Optional<StoredAnswers> runs;
    private final Optional<Path> directory;
    private final Strategy strategy;
    private final Optional<Path> scratch;
    private final Consumer<String> notices;
    private final Map<Job, Run> locked = new HashMap<>();
    private final Set<Long> inUse = new HashSet<>();
    private final Set<Long> stalled = new HashSet<>();

    QuestionTables(
            Optional<StoredAnswers> runs,
            Optional<Path> directory,
            Strategy strategy,
            Optional<Path> scratch,
            Consumer<String> notices) {
        this.runs = runs;
        this.directory = directory;
        this.strategy = strategy;
        this.scratch = scratch;
        this.notices = notices;
    }

    static TableSource keepingNothing(Strategy strategy, Optional<Path> scratch) {
        return new QuestionTables(Optional.empty(), Optional.empty(), strategy, scratch, notice -> {});
    }

    @Override
    public TableSource forOtherRules() {
        return keepingNothing(strategy, scratch);
    }

    @Override
    public Optional<List<BitSet>> recall(Workload workload) {
        return runs.flatMap(stored -> stored.recall(workload));
    }

    /** A job's table is offered only for what it has solved already, so nothing has to spill beside it. */
    @Override
    public Optional<Table> open(Workload workload, Budget budget) {
        return runs.flatMap(stored -> stored.open(workload, budget));
    }

    @Override
    public Backing backing(Plan plan, Budget budget) {
        return new LazyTable(() -> keep(plan, Optional.empty(), budget), () -> temporary(plan, budget), budget);
    }

    @Override
    public synchronized Optional<Table> reopen(Workload workload, Budget budget) {
        for (TableState state : kept(job(workload.ruleset(), workload.convention()))) {
            if (state.layout().isFor(workload)
                    && isNear(workload.largest(), state.layout())
                    && !inUse.contains(state.id())
                    && !stalled.contains(state.id())) {
                Optional<Plan> plan = Plan.of(state.layout().migrated(), workload.ruleset(), budget)
                        .filter(found -> found.serves(workload));
                if (plan.isPresent()) {
                    return keep(plan.get(), Optional.of(state), budget)
                            .map(disk -> Table.open(plan.get(), new LazyTable(disk, budget), budget));
                }
            }
        }
        return Optional.empty();
    }

    /** A far lighter question is answered sooner than the table is read. */
    private static boolean isNear(int largest, Layout table) {
        return largest <= table.largest() && 2 * largest > table.largest();
    }

    /** The tables that earlier questions kept. It takes no lock. */
    private List<TableState> kept(Job job) {
        return Faults.orNone(() -> directory
                .map(path -> new RunFolder(path.resolve(job.name())))
                .filter(RunFolder::holdsRun)
                .map(folder -> TableFile.states(folder, folder.tables(), job))
                .orElse(List.of()));
    }

    /** Opens a table that was {@code seen} in the data directory, or else a new one there. */
    private synchronized Optional<LazyTable.OnDisk> keep(Plan plan, Optional<TableState> seen, Budget budget) {
        if (directory.isEmpty()) {
            return Optional.empty();
        }
        try {
            Run run = locked.computeIfAbsent(
                    job(plan.ruleset(), plan.layout().convention()),
                    job -> new DataDirectory(directory.get(), scratch).open(job, new RunOptions(budget, notices)));
            // Another process may have added to it before the lock was taken.
            Optional<TableState> stored = run.tables().stream()
                    .filter(table -> table.layout().equals(plan.layout()))
                    .filter(table ->
                            seen.isPresent() && table.line() == seen.get().line())
                    .findFirst();
            boolean isNew = stored.isEmpty();
            TableState state = stored.orElseGet(() -> TableState.fresh(Backend.LMDB, plan.layout()));
            WritableTable table = run.open(state, isNew);
            inUse.add(state.id());
            notices.accept((isNew ? "Keeping this question's table in " : "Reading the table that was kept in ")
                    + run.folder() + ".");
            return Optional.of(new LazyTable.OnDisk(table, true, gaveUp -> release(run, state, gaveUp, isNew)));
        } catch (StoreException | InputException e) {
            notices.accept("This question's table is not kept. " + e.getMessage());
            return Optional.empty();
        } finally {
            unlockIfIdle();
        }
    }

    /** A table that has stalled on this question may still be the best for the one that made it. */
    private synchronized void release(Run run, TableState closed, boolean gaveUp, boolean isNew) {
        inUse.remove(closed.id());
        try {
            if (gaveUp && isNew) {
                run.delete(closed);
            } else if (gaveUp) {
                stalled.add(closed.id());
            } else {
                // The tables come most entries first, so none after this one has more.
                run.tables().stream()
                        .dropWhile(table -> table.id() != closed.id())
                        .skip(1)
                        .filter(table -> !inUse.contains(table.id()) && replaces(closed.layout(), table.layout()))
                        .forEach(run::delete);
            }
        } finally {
            unlockIfIdle();
        }
    }

    private static boolean replaces(Layout table, Layout old) {
        return table.isLike(old) && isNear(old.largest(), table) && old.horizon() <= table.horizon();
    }

    private void unlockIfIdle() {
        if (inUse.isEmpty()) {
            List<Run> idle = List.copyOf(locked.values());
            locked.clear();
            CloseHelper.closeAll(idle);
        }
    }

    private LazyTable.OnDisk temporary(Plan plan, Budget budget) {
        TemporaryDirectory folder = new TemporaryDirectory(scratch);
        Run run = null;
        try {
            Job job = job(plan.ruleset(), plan.layout().convention());
            run = folder.directory().open(job, new RunOptions(budget, notices));
            List<AutoCloseable> held = List.of(run, folder);
            WritableTable table = run.open(TableState.fresh(Backend.LMDB, plan.layout()), true);
            return new LazyTable.OnDisk(table, false, gaveUp -> CloseHelper.closeAll(held));
        } catch (RuntimeException e) {
            CloseHelper.quietCloseAll(run, folder);
            throw e;
        }
    }

    private Job job(Ruleset ruleset, Convention convention) {
        return new Job(Job.Kind.QUESTIONS, ruleset, convention, Closure.STANDARD, strategy);
    }
}
