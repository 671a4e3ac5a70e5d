package misere.store.internal.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import misere.budget.Budget;
import misere.internal.search.memo.Journal;
import misere.internal.search.plan.Layout;
import misere.internal.search.plan.Plan;
import misere.internal.search.plan.Table;
import misere.internal.search.solver.Solver;
import misere.job.Job;
import misere.job.Row;
import misere.job.internal.Archive;
import misere.store.RunOptions;
import misere.store.internal.ledger.Ledger;
import misere.store.internal.ledger.Records;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import misere.store.internal.lmdb.Lmdb;
import misere.store.internal.table.NextStage.TableChoice;
import org.jspecify.annotations.Nullable;

/** A run as the job loop sees it, for one sitting. An old table goes only once one in use has taken it over or passed it. */
public final class RunArchive implements Archive {
    private final RunFolder folder;
    private final Job job;
    private final Ledger ledger;
    private final List<TableChoice> choices;
    private final List<TableState> unused = new ArrayList<>();
    private final RunOptions options;
    private final Consumer<Row> consumer;
    private final List<WritableTable> live = new ArrayList<>();
    private final TableTransfer transfer;
    private final int reachedAtStart;
    private final boolean everyDigest;
    private volatile @Nullable Solver main;
    private Optional<String> digest = Optional.empty();

    public RunArchive(
            RunFolder folder,
            Job job,
            Ledger ledger,
            NextStage next,
            RunOptions options,
            boolean everyDigest,
            Consumer<Row> consumer) {
        this.everyDigest = everyDigest;
        this.folder = folder;
        this.job = job;
        this.ledger = ledger;
        choices = next.tables();
        this.options = options;
        this.consumer = consumer;
        transfer = new TableTransfer(folder, job, options);
        reachedAtStart = Row.reached(ledger.rows());
        choices.forEach(choice -> unused.addAll(choice.setAside()));
        ledger.begin(choices.stream().findFirst().map(TableChoice::state));
    }

    @Override
    public List<Row> rows() {
        return ledger.rows();
    }

    @Override
    public Journal journal() {
        return ledger;
    }

    @Override
    public Table open(Plan plan, int number, Budget budget, Consumer<Table> watch) {
        TableChoice choice = choices.get(number);
        if (!choice.stored()) {
            TableWriter.create(folder, job, choice.state());
        }
        WritableTable backing = new WritableTable(folder, choice.state(), options, this::saved);
        Table table = Table.open(plan, backing, budget);
        live.add(backing);
        if (number == 0) {
            main = table.solver();
        }
        try {
            watch.accept(table);
            transfer.fill(table, backing);
        } catch (RuntimeException | Error e) {
            table.close();
            throw e;
        }
        return table;
    }

    private void saved(TableState table) {
        ledger.commit();
        // An old table may hold part of a heap that this one has yet to do, unless this one has just finished a heap.
        if (table.finished() <= reachedAtStart) {
            return;
        }
        for (TableState old : List.copyOf(unused)) {
            if (table.hasPassed(old)) {
                transfer.delete(old);
                unused.remove(old);
            }
        }
    }

    @Override
    public void add(Row row) {
        live.forEach(table -> table.finish(row.heap()));
        ledger.add(row, digest, entries(), options.budget().used());
        digest = Optional.empty();
        consumer.accept(row);
    }

    @Override
    public void noteDigest(String ofNextRow) {
        digest = Optional.of(ofNextRow);
    }

    @Override
    public boolean wantsEveryDigest() {
        return everyDigest;
    }

    /** Marks the table that stalled, once it is closed, so that no later sitting takes it up again. */
    public void giveUp(Layout layout) {
        for (WritableTable table : live) {
            if (table.state().layout().equals(layout)) {
                try (Lmdb file = new Lmdb(folder.table(table.state().id()))) {
                    file.commit(changes -> Records.putTable(table.state().givenUp(), List.of(), changes));
                }
            }
        }
    }

    public long savedEntries() {
        return live.stream().mapToLong(WritableTable::added).sum();
    }

    /** The entries of the main table, saved or not. Any thread may ask. */
    public long entries() {
        Solver solver = main;
        return solver != null
                ? solver.entries()
                : choices.isEmpty() ? 0 : choices.get(0).state().entries();
    }
}
