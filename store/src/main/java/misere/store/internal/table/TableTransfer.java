package misere.store.internal.table;

import java.util.List;
import java.util.Optional;
import misere.budget.Budget;
import misere.internal.search.memo.Backing;
import misere.internal.search.plain.PlainSolver;
import misere.internal.search.plan.Plan;
import misere.internal.search.plan.Table;
import misere.internal.search.sweep.EarlierTable;
import misere.internal.search.sweep.SweepSolver;
import misere.job.Job;
import misere.store.RunOptions;
import misere.store.internal.disk.Disk;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import misere.store.internal.migration.HashedCores;
import org.agrona.CloseHelper;

/**
 * Moves the entries of one stored table to a new one: for more room, for another back end, from an older release, or out of
 * a damaged file. The target names its source until it has saved all that it takes, and only then does the source go.
 */
public record TableTransfer(RunFolder folder, Job job, RunOptions options) {
    /** Replaces each sound hash table of cores by a dense one, or finishes doing so. */
    public void migrate() {
        List<TableState> stored = soundStates();
        List<TableState> hashed =
                stored.stream().filter(table -> table.layout().isHashed()).toList();
        if (hashed.isEmpty()) {
            return;
        }
        for (TableState old : hashed) {
            boolean isSource = stored.stream().anyMatch(other -> other.takesOver(old));
            if (!isSource && plan(old).isPresent()) {
                TableWriter.create(folder, job, old.migrated());
            }
        }
        for (TableState target : soundStates()) {
            if (!target.layout().isHashed() && hashed.stream().anyMatch(target::takesOver)) {
                WritableTable backing = new WritableTable(folder, target, options, saved -> {});
                try (Table table = Table.open(plan(target).orElseThrow(), backing, options.budget())) {
                    fill(table, backing);
                }
            }
        }
    }

    private List<TableState> soundStates() {
        List<TableFile> files = TableFile.of(folder, folder.tables(), job);
        CloseHelper.closeAll(files);
        return files.stream()
                .filter(file -> file.faults().isEmpty())
                .map(TableFile::savedState)
                .toList();
    }

    private Optional<Plan> plan(TableState table) {
        return Plan.of(table.layout(), job.ruleset(), options.budget());
    }

    /** Has an open table take over from its source, and then from any that the source had yet to take over from. */
    void fill(Table table, WritableTable target) {
        while (target.state().awaitsSource()) {
            Optional<TableState> source =
                    soundStates().stream().filter(target.state()::takesOver).findFirst();
            boolean whole = source.isPresent() && takeOver(table, source.get());
            table.solver().checkpoint();
            target.tookOver(source, whole);
            source.ifPresent(this::delete);
        }
    }

    private boolean takeOver(Table table, TableState source) {
        try (WritableTable entries = new WritableTable(folder, source, options, unchanged -> {})) {
            return takeOver(table, source, entries, source.layout().isHashed() && entries.hasEveryEntry());
        }
    }

    private boolean takeOver(Table table, TableState source, Backing entries, boolean hasEveryKey) {
        if (table.solver() instanceof PlainSolver plain) {
            plain.takeOver(source.layout().keys(), source.layout().largest(), entries);
            return true;
        }
        SweepSolver solver = (SweepSolver) table.solver();
        Plan plan = plan(source).orElseThrow();
        try (EarlierTable earlier = source.layout().isHashed()
                ? new HashedCores(plan, entries, hasEveryKey, table.budget())
                : solver.earlier(plan.coreLayout(), entries)) {
            boolean whole = solver.takeOver(
                    earlier, source.awaitsSource() || source.provenance().gaps());
            // What such a source lacks comes next, from its own.
            return source.awaitsSource() ? earlier.isWhole() : whole;
        }
    }

    /**
     * Copies a table whose log is damaged into a new one, with the entries that need only the sound part of the log. The
     * numbers of the lost loss sets will be used again, so the id must change.
     */
    public void salvage(TableFile file) {
        TableState old = file.savedState();
        Optional<Plan> plan = Plan.of(old.layout().migrated(), job.ruleset(), options.budget());
        if (plan.isEmpty()) {
            return;
        }
        Budget budget = options.budget();
        // The genera in the log of a plain search stand alone.
        List<int[]> log = old.layout().isPlain() ? file.soundLog() : List.of();
        TableState state = old.successor(log.size());
        TableWriter.write(folder, job, state, log, visitor -> {});
        WritableTable target = new WritableTable(folder, state, options, saved -> {});
        try (Table table = Table.open(plan.get(), target, budget);
                Backing source = file.readOnly(budget)) {
            takeOver(table, old, source, false);
            target.finish(old.finished());
        }
    }

    public void delete(TableState table) {
        Disk.delete(List.of(folder.table(table.id())));
        new BlockHome(table, folder).delete();
    }
}
