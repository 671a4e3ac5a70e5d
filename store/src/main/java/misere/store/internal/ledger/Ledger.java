package misere.store.internal.ledger;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import misere.internal.search.memo.Journal;
import misere.job.Job;
import misere.job.Row;
import misere.store.HeapCost;
import misere.store.internal.disk.Disk;
import misere.store.internal.lmdb.Lmdb;
import misere.store.internal.spill.Block;
import org.jspecify.annotations.Nullable;

/** A run's goal, rows and journal, open for writing. The caller holds the lock. Any thread may read its figures. */
public final class Ledger implements Journal, AutoCloseable {
    /** Early rows come by the dozen, and a sync for each would take longer than they do. */
    private static final double SECONDS_BETWEEN_ROW_COMMITS = 0.5;

    /** More than a row takes. The map always has some room to spare. */
    private static final int BYTES_PER_ROW = 4096;

    private final RunFolder folder;
    private final Lmdb lmdb;
    private final Job job;
    private final List<Finished> rows;
    private final List<int[]> unsavedPieces = new ArrayList<>();
    private volatile Standing standing;
    private volatile long heapStarted;

    /** The {@linkplain Provenance line} of the main table, under which the costs of rows are kept. */
    private volatile long line;

    private boolean restarted;
    private long committed;
    private int savedRows;
    private Runnable afterCommit = () -> {};

    /** Kept until it is asked for or changed, so that a start reads the file once. */
    private @Nullable List<int[]> journalAtStart;

    private Ledger(Contents contents, Path file, Job job, List<Finished> rows) {
        this.job = job;
        this.rows = new CopyOnWriteArrayList<>(rows);
        folder = contents.folder();
        standing = contents.standing();
        lmdb = new Lmdb(file);
        startClock();
    }

    /** Opens a ledger that is sound, of this job and in the current format, or creates one. */
    public static Ledger open(Contents contents, Job job) {
        Ledger ledger = new Ledger(contents, contents.folder().ledger(), job, contents.finished());
        ledger.savedRows = ledger.rows.size();
        ledger.journalAtStart = contents.journal();
        return ledger;
    }

    /** Writes a whole ledger to a new file, with these rows and this journal in place of its own. */
    public static void write(Contents contents, List<Finished> rows, List<int[]> journal, Path file) {
        Disk.delete(List.of(file));
        try (Ledger ledger = new Ledger(contents, file, contents.savedJob(), rows)) {
            ledger.restarted = true;
            journal.forEach(ledger::append);
            ledger.commit(true);
        }
    }

    /** A ledger commits only while none of the run's files is being written, so the action may copy them. */
    public void afterEachCommit(Runnable action) {
        afterCommit = action;
    }

    /** Time counts from now, on top of what the unfinished heap has had. */
    private void startClock() {
        committed = System.nanoTime();
        heapStarted = committed - (long) (standing.secondsOnHeap() * 1e9);
    }

    public void setGoal(int goal) {
        standing = new Standing(goal, standing.journalParts(), standing.secondsOnHeap(), standing.table());
        startClock();
        commit(true);
        Disk.syncFolder(folder.path());
    }

    /** Starts a sitting. The time that another table spent on the unfinished heap says nothing of this one. */
    public void begin(Optional<TableState> main) {
        long table = main.map(TableState::id).orElse(TableState.NONE);
        line = main.map(TableState::line).orElse(TableState.NONE);
        double seconds = table == standing.table() ? standing.secondsOnHeap() : 0;
        standing = new Standing(standing.goal(), standing.journalParts(), seconds, table);
        startClock();
    }

    public void add(Row row, Optional<String> digest, long entries, long ramBytes) {
        HeapCost cost = new HeapCost(row.heap(), entries, ramBytes, folder.diskBytes(), secondsOnHeap());
        rows.add(new Finished(row, cost, line, digest));
        heapStarted = System.nanoTime();
        if (heapStarted - committed > SECONDS_BETWEEN_ROW_COMMITS * 1e9) {
            commit();
        }
    }

    /** Gives a finished row its digest, which the next commit saves. */
    public void addDigest(int heap, String digest) {
        int index =
                rows.stream().map(finished -> finished.row().heap()).toList().indexOf(heap);
        Finished old = rows.get(index);
        rows.set(index, new Finished(old.row(), old.cost(), old.table(), Optional.of(digest)));
        savedRows = Math.min(savedRows, index);
    }

    public List<Finished> finished() {
        return List.copyOf(rows);
    }

    @Override
    public List<int[]> saved() {
        List<int[]> kept = journalAtStart;
        journalAtStart = null;
        return kept != null ? kept : Contents.read(folder).requireSound().journal();
    }

    @Override
    public void append(int[] piece) {
        journalAtStart = null;
        unsavedPieces.add(piece);
    }

    @Override
    public void restart(int[] first) {
        restarted = true;
        unsavedPieces.clear();
        append(first);
    }

    /** Saves the new rows and pieces of the journal together. */
    public void commit() {
        commit(false);
    }

    private void commit(boolean withJob) {
        List<int[]> parts = JournalParts.cut(unsavedPieces);
        int first = restarted ? 0 : standing.journalParts();
        Standing next = new Standing(standing.goal(), first + parts.size(), secondsOnHeap(), standing.table());
        lmdb.reserve(2L * parts.size() * Block.MAX_BYTES
                + (long) (rows.size() - savedRows) * BYTES_PER_ROW
                + (withJob ? 8L * job.ruleset().definition().length() : 0));
        lmdb.commit(changes -> {
            if (withJob) {
                Records.putJob(job, changes);
            }
            if (restarted) {
                changes.deleteAll(Records.JOURNAL);
            }
            for (int i = 0; i < parts.size(); i++) {
                changes.put(Records.key(Records.JOURNAL, first + i), Records.encode(parts.get(i)));
            }
            for (Finished row : rows.subList(savedRows, rows.size())) {
                changes.put(Records.key(Records.ROW, row.row().heap()), Records.encode(row));
            }
            changes.put(Records.key(Records.STANDING), Records.encode(next));
        });
        standing = next;
        savedRows = rows.size();
        unsavedPieces.clear();
        restarted = false;
        afterCommit.run();
        committed = System.nanoTime();
    }

    private double secondsOnHeap() {
        return (System.nanoTime() - heapStarted) / 1e9;
    }

    public long tableInUse() {
        return standing.table();
    }

    public int goal() {
        return standing.goal();
    }

    public List<Row> rows() {
        return rows.stream().map(Finished::row).toList();
    }

    /** The costs that a forecast may go by. */
    public List<HeapCost> costsWithTableInUse() {
        return Finished.costsWith(line, List.copyOf(rows));
    }

    @Override
    public void close() {
        lmdb.close();
    }
}
