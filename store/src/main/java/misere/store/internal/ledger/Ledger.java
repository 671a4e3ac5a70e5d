package misere.store.internal.ledger;

import java.io.File;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import misere.job.Job;
import misere.job.Row;
import misere.store.HeapCost;
import misere.store.StoreException;
import misere.store.internal.lmdb.Checksums;
import misere.store.internal.lmdb.Faults;
import misere.store.internal.lmdb.Lmdb;
import misere.store.internal.spill.ChronicleBlocks;
import misere.store.internal.spill.SpillTable;

/** The record of a run, open for writing. The caller holds the run's lock. Any thread may read its figures. */
public final class Ledger implements AutoCloseable {
    /** Early rows come by the dozen, and a sync for each would take longer than they do. */
    private static final double SECONDS_BETWEEN_ROW_COMMITS = 0.5;

    final Path folder;
    final Lmdb lmdb;
    private final Job job;
    private final List<Row> rows;
    private final List<HeapCost> costs;
    private volatile State state;
    private volatile long heapStarted;
    private long committed;
    private int savedRows;

    private Ledger(Path folder, Job job, Contents contents) {
        this.folder = folder;
        this.job = job;
        rows = new CopyOnWriteArrayList<>(contents.rows());
        costs = new CopyOnWriteArrayList<>(contents.costs());
        savedRows = rows.size();
        state = contents.state();
        lmdb = new Lmdb(Lmdb.file(folder));
    }

    public static Ledger open(Path folder, Job job) {
        Contents contents = Contents.read(folder);
        contents.requireSound();
        if (!contents.job().orElse(job).equals(job)) {
            throw new StoreException(
                    "The folder " + folder + " holds the run of another job, "
                            + contents.job().orElse(job).name() + ". Move it away, or use another --data-dir.",
                    null);
        }
        return new Ledger(folder, job, contents);
    }

    public static long diskBytes(Path folder) {
        File[] files = folder.toFile().listFiles();
        return files == null ? 0 : Arrays.stream(files).mapToLong(File::length).sum();
    }

    /** Starts work towards a goal. A table other than the stored one replaces it, entries, roots and all. */
    public void begin(int goal, Optional<Table> table) {
        boolean kept = table.equals(state.table());
        State old = kept ? state : state.withoutTable();
        State next = new State(goal, table, old.rootPieces(), old.entries(), old.secondsOnHeap());
        ByteBuffer settings = Records.encode(job);
        lmdb.reserve(4L * settings.limit());
        lmdb.commit(changes -> {
            if (!kept) {
                changes.deleteAll(Records.ROOTS);
                changes.deleteAll(SpillTable.KIND);
            }
            changes.put(Records.key(Records.JOB), settings);
            changes.put(Records.key(Records.JOB_COPY), settings);
            changes.put(Records.key(Records.STATE), Records.encode(next));
        });
        state = next;
        committed = System.nanoTime();
        heapStarted = committed - (long) (next.secondsOnHeap() * 1e9);
        ChronicleBlocks.deleteOthers(folder, table.map(Table::id).orElse(Table.NONE));
    }

    public void add(Row row, long entries, long ramBytes) {
        costs.add(new HeapCost(row.heap(), entries, ramBytes, diskBytes(folder), secondsOnHeap()));
        rows.add(row);
        heapStarted = System.nanoTime();
        if (heapStarted - committed > SECONDS_BETWEEN_ROW_COMMITS * 1e9) {
            commit();
        }
    }

    /** Saves the new rows. They are small, and fit in the room that the map always has to spare. */
    public void commit() {
        commit(List.of(), 0);
    }

    /** Saves the new rows and pieces of the log of roots, and counts entries that are about to be written. */
    void commit(List<int[]> pieces, long entries) {
        State next = new State(
                state.goal(),
                state.table(),
                state.rootPieces() + pieces.size(),
                state.entries() + entries,
                secondsOnHeap());
        lmdb.commit(changes -> {
            for (int i = 0; i < pieces.size(); i++) {
                changes.put(Records.key(Records.ROOTS, state.rootPieces() + i), Records.encode(pieces.get(i)));
            }
            for (int i = savedRows; i < rows.size(); i++) {
                changes.put(Records.key(Records.ROW, rows.get(i).heap()), Records.encode(rows.get(i), costs.get(i)));
            }
            changes.put(Records.key(Records.STATE), Records.encode(next));
        });
        state = next;
        savedRows = rows.size();
        committed = System.nanoTime();
    }

    void replayRoots(Consumer<int[]> reader) {
        lmdb.forEach(Records.ROOTS, (key, value) -> {
            if (!Checksums.isIntact(key, value)) {
                throw Faults.damaged(folder, "its log of roots fails its checksum");
            }
            reader.accept(Records.piece(Checksums.payload(value)));
        });
    }

    int rootPieces() {
        return state.rootPieces();
    }

    public double secondsOnHeap() {
        return (System.nanoTime() - heapStarted) / 1e9;
    }

    public int goal() {
        return state.goal();
    }

    public Optional<Table> table() {
        return state.table();
    }

    public long entries() {
        return state.entries();
    }

    public List<Row> rows() {
        return List.copyOf(rows);
    }

    public List<HeapCost> costs() {
        return List.copyOf(costs);
    }

    @Override
    public void close() {
        lmdb.close();
    }
}
