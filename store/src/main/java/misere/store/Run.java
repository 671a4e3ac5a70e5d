package misere.store;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import misere.game.InputException;
import misere.internal.search.closure.HeapOutcomes;
import misere.internal.search.plan.Plan;
import misere.internal.search.plan.Stalled;
import misere.job.Job;
import misere.job.Row;
import misere.job.internal.JobLoop;
import misere.solution.stored.SolveStore;
import misere.store.internal.disk.Disk;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.Finished;
import misere.store.internal.ledger.Ledger;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import misere.store.internal.ledger.WorkingCopy;
import misere.store.internal.migration.FormatOne;
import misere.store.internal.solves.StoredAttempts;
import misere.store.internal.table.NextStage;
import misere.store.internal.table.NextStage.TableChoice;
import misere.store.internal.table.ReadOnlyArchive;
import misere.store.internal.table.RunArchive;
import misere.store.internal.table.TableFile;
import misere.store.internal.table.TableTransfer;
import misere.store.internal.table.TableWriter;
import misere.store.internal.table.WritableTable;
import org.agrona.CloseHelper;
import org.jspecify.annotations.Nullable;

/** A job's stored run, open for writing. {@link DataDirectory#open} gives one. */
public final class Run implements AutoCloseable {
    /**
     * Where the work is.
     *
     * @param heap the heap being computed
     * @param entries the memo entries solved so far
     * @param ramBytes the part of the memory budget in use
     * @param share the part of the goal's cores that are solved, if they can be counted
     */
    public record Snapshot(int heap, long entries, long ramBytes, OptionalDouble share) {}

    /** A table with fewer is made again in seconds. */
    private static final long ENTRIES_WORTH_TELLING = 1_000_000;

    private final RunFolder folder;
    private final Job job;
    private final RunOptions options;
    private final WorkingCopy workingCopy;
    private final Ledger ledger;
    private volatile @Nullable RunArchive archive;
    private volatile @Nullable Outlook outlook;
    private volatile int target;
    private long savedEntries;
    private boolean everyDigest;

    /** Opens the run of the job that is wanted, or with none of the job that the folder has. */
    Run(Path path, @Nullable Job wanted, RunOptions options, Optional<Path> scratch) {
        this.options = options;
        folder = new RunFolder(path);
        workingCopy = new WorkingCopy(folder, scratch);
        try {
            Contents contents = Contents.read(folder).requireSound();
            job = wanted == null ? contents.savedJob() : wanted;
            contents.requireJob(job);
            folder.clearUp(TableFile.states(folder, contents.tables(), job));
            Disk.syncFolder(path.resolve(".."));
            ledger = Ledger.open(FormatOne.convertLedger(contents.in(workingCopy.folder())), job);
            ledger.afterEachCommit(workingCopy::bringBackIfDue);
            if (!workingCopy.folder().equals(folder)) {
                options.notices().accept("Working in " + workingCopy.folder().path() + ", and copying the work back.");
            }
        } catch (RuntimeException e) {
            workingCopy.close();
            throw e;
        }
    }

    /** The job's loop, with what the solves beside its run know. */
    static JobLoop loop(RunFolder folder, Job job, RunOptions options) {
        return new JobLoop(job, solvesBeside(folder, job, options), options.budget());
    }

    private static SolveStore solvesBeside(RunFolder folder, Job job, RunOptions options) {
        return new StoredAttempts(folder.path().resolveSibling(""), job.convention(), options.notices());
    }

    /** The run's folder. */
    public Path folder() {
        return folder.path();
    }

    /** Whether nothing had been asked of the run before. */
    public boolean isNew() {
        return ledger.goal() == 0;
    }

    /** The finished rows. */
    public List<Row> rows() {
        return ledger.rows();
    }

    /** The digest of a staircase's finished row. One that needed no search, or is of an earlier release, may have none yet. */
    public Optional<String> digest(int heap) {
        return ledger.finished().stream()
                .filter(finished -> finished.row().heap() == heap)
                .findFirst()
                .flatMap(Finished::digest);
    }

    /** Gives a digest to each finished row of a staircase between these heaps, and to each row that is added from now on. */
    public void keepDigests(int from, int to) {
        everyDigest = true;
        int[] missing = rows().stream()
                .mapToInt(Row::heap)
                .filter(heap -> heap >= from && heap <= to && digest(heap).isEmpty())
                .toArray();
        try {
            readOutcomes(missing, (sums, heap) -> ledger.addDigest(heap, sums.digest()));
        } finally {
            if (missing.length > 0) {
                ledger.commit();
                workingCopy.bringBack();
            }
        }
    }

    /** Refuses a goal whose {@link #outcomeFile} would be too large. */
    public static void requireOutcomeFile(Job job, int goal) {
        OutcomeFile.requireFewSums(job, goal);
    }

    /** The file of the outcomes of all the sums behind a staircase's rows, up to a heap that is finished. */
    public byte[] outcomeFile(int goal) {
        OutcomeFile file = new OutcomeFile(job, goal);
        Iterator<Row> rows = rows().iterator();
        readOutcomes(job.ruleset().heapsTo(goal), (sums, heap) -> file.add(rows.next(), sums));
        return file.bytes();
    }

    private void readOutcomes(int[] heaps, ObjIntConsumer<HeapOutcomes> reader) {
        if (job.kind() != Job.Kind.STAIRCASE) {
            throw new InputException("Only a staircase has digests and a file of outcomes.");
        }
        if (heaps.length == 0) {
            return;
        }
        tables();
        RunFolder here = workingCopy.withTables();
        List<TableFile> files = TableFile.of(here, here.tables(), job);
        try {
            new ReadOnlyArchive(job, files, List.of())
                    .readOutcomes(heaps, solvesBeside(folder, job, options), options.budget(), reader);
        } finally {
            CloseHelper.closeAll(files);
        }
    }

    /** The first heap past the finished rows that has a new genus. Only a staircase or a table of genera knows. */
    public int nextGenus() {
        return loop(folder, job, options).nextGenus(rows());
    }

    /** The rows up to a heap, computing and saving those that are missing. */
    public List<Row> extendTo(int goal) {
        extendTo(goal, row -> {});
        return rows().stream().filter(row -> row.heap() <= goal).toList();
    }

    /**
     * Hands over the rows up to a heap, each as soon as it is known. If the budget stops the work, it is saved and
     * {@link misere.budget.SearchStopped} is thrown. A heap below the run's goal leaves that goal as it is.
     */
    public void extendTo(int goal, Consumer<Row> consumer) {
        job.requireGoal(goal);
        if (goal > ledger.goal()) {
            ledger.setGoal(goal);
        }
        target = goal;
        rows().stream().filter(row -> row.heap() <= goal).forEach(consumer);
        savedEntries = 0;
        outlook = null;
        JobLoop loop = loop(folder, job, options);
        try {
            for (int[] left = job.heapsLeft(rows(), goal); left.length > 0; left = job.heapsLeft(rows(), goal)) {
                workOneStage(loop, left[0], consumer);
            }
        } finally {
            // If this fails it is told in place of a stop, which would say that the work is saved.
            workingCopy.bringBack();
        }
    }

    private void workOneStage(JobLoop loop, int heap, Consumer<Row> consumer) {
        List<TableState> stored = tables();
        NextStage next = NextStage.of(loop, heap, target, stored, ledger.tableInUse(), options);
        if (!next.tables().isEmpty()) {
            announce(next.tables().get(0));
            lookAhead(next.tables().get(0).plan());
        }
        RunArchive sitting =
                new RunArchive(workingCopy.withTables(), job, ledger, next, options, everyDigest, consumer);
        archive = sitting;
        try {
            loop.run(next.stage(), sitting);
        } catch (Stalled e) {
            sitting.giveUp(e.layout());
            options.notices()
                    .accept("The table (" + e.layout() + ") stalls at heap "
                            + progress().heap()
                            + ". The run goes on with smaller diagrams.");
        } finally {
            savedEntries += sitting.savedEntries();
            ledger.commit();
        }
    }

    /** Says what stands between the main table and the goal, once for each cut. */
    private void lookAhead(Plan plan) {
        Outlook earlier = outlook;
        if (earlier == null || !earlier.splitsLike(plan)) {
            Outlook ahead = new Outlook(job, plan, options.budget());
            outlook = ahead;
            long free = workingCopy.folder().path().toFile().getUsableSpace();
            ahead.obstacle(target, folder.diskBytes(), free).ifPresent(options.notices());
        }
    }

    private void announce(TableChoice main) {
        if (!main.stored()
                && main.source().isEmpty()
                && main.setAside().stream().anyMatch(old -> old.entries() > ENTRIES_WORTH_TELLING)) {
            options.notices()
                    .accept("The heaps ahead are solved sooner with other diagrams, so the run starts a new table. The"
                            + " rows are kept, and so is the old table until it is passed.");
        }
    }

    /** The stored tables, furthest first, once those of earlier releases are migrated. */
    List<TableState> tables() {
        RunFolder here = workingCopy.withTables();
        List<TableState> stored = TableFile.states(here, here.tables(), job);
        if (stored.stream().noneMatch(table -> table.layout().isHashed())) {
            return stored;
        }
        // The release that made the run must refuse it from here on.
        ledger.setGoal(ledger.goal());
        new TableTransfer(here, job, options).migrate();
        return TableFile.states(here, here.tables(), job);
    }

    /** Opens a table of a run that has no rows, and creates it if it is new. */
    WritableTable open(TableState table, boolean isNew) {
        if (isNew) {
            ledger.setGoal(0);
            TableWriter.create(workingCopy.withTables(), job, table);
        }
        return new WritableTable(workingCopy.withTables(), table, options, saved -> ledger.commit());
    }

    /** Deletes a closed table whose back end is LMDB. */
    void delete(TableState table) {
        Disk.delete(List.of(workingCopy.withTables().table(table.id())));
    }

    /** Sets the heap to which a resume goes, even one below the present goal. No row or table is dropped. */
    public void setGoal(int goal) {
        job.requireGoal(goal);
        ledger.setGoal(goal);
    }

    /** Where the work is. Any thread may ask. */
    public Snapshot progress() {
        int[] left = job.heapsLeft(rows(), target);
        Outlook ahead = outlook;
        long entries = entries();
        return new Snapshot(
                left.length > 0 ? left[0] : Row.reached(rows()),
                entries,
                options.budget().used(),
                ahead == null ? OptionalDouble.empty() : ahead.share(target, entries, ledger.costsWithTableInUse()));
    }

    private long entries() {
        RunArchive sitting = archive;
        return sitting == null ? 0 : sitting.entries();
    }

    /** The entries that the last call of {@link #extendTo} has saved, in all the run's tables. */
    public long savedEntries() {
        return savedEntries;
    }

    /** The way to the heap that is being worked towards, if its entries can be told. Any thread may ask. */
    public Optional<Forecast> timeLeft() {
        Outlook ahead = outlook;
        return ahead == null ? Optional.empty() : ahead.until(target, entries(), ledger.costsWithTableInUse());
    }

    /** Releases the run. Its work was saved when {@link #extendTo} ended. */
    @Override
    public void close() {
        ledger.close();
        workingCopy.close();
    }
}
