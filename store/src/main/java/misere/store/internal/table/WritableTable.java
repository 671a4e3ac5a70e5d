package misere.store.internal.table;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import misere.budget.Budget;
import misere.internal.search.memo.Backing;
import misere.internal.search.memo.Entries;
import misere.internal.search.memo.Page;
import misere.store.RunOptions;
import misere.store.internal.disk.Checksums;
import misere.store.internal.disk.Faults;
import misere.store.internal.ledger.Records;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import misere.store.internal.lmdb.Lmdb;
import misere.store.internal.migration.FormatOne;
import misere.store.internal.spill.BlockStore;
import misere.store.internal.spill.SpillTable;
import misere.store.internal.spill.StoredPages;

/** A table that is open for writing, as the backing of a search. */
public final class WritableTable implements Backing {
    private final RunFolder folder;
    private final Lmdb lmdb;
    private final BlockStore blocks;
    private final SpillTable spill;
    private final StoredPages pages;
    private final Consumer<String> damage;
    private final long intervalNanos;
    private final Budget budget;
    private final Consumer<TableState> onSave;
    private final long entriesAtStart;
    private TableState state;
    private volatile int finished;
    private volatile long saved;

    /** Damage is told once for each kind, and then costs only time. */
    public WritableTable(RunFolder folder, TableState state, RunOptions options, Consumer<TableState> onSave) {
        this.folder = folder;
        this.state = state;
        this.onSave = onSave;
        budget = options.budget();
        intervalNanos = options.checkpointEvery().toNanos();
        finished = state.finished();
        entriesAtStart = state.entries();
        Set<String> told = ConcurrentHashMap.newKeySet();
        damage = fault -> {
            if (told.add(fault)) {
                options.notices()
                        .accept("Warning: " + fault
                                + ". What it held will be computed again. 'misere verify' checks the rest.");
            }
        };
        lmdb = new Lmdb(folder.table(state.id()));
        try {
            blocks = new BlockHome(state, folder).store(lmdb, damage);
            spill = new SpillTable(blocks, budget, damage);
            pages = new StoredPages(blocks, state.segments(), damage);
        } catch (RuntimeException | LinkageError e) {
            lmdb.close();
            // A library cannot start while the JVM stops, and then it is the signal that has to be reported.
            budget.check();
            throw e instanceof RuntimeException known
                    ? known
                    : Faults.cannotLoad(state.backend().toString(), e);
        }
        try {
            FormatOne.convertTable(state, lmdb, blocks, spill, budget, damage);
            // Half a batch may lack the options of its entries, and is not in the count that shows a loss.
            if (state.layout().isHashed() && state.layout().allowance()) {
                spill.dropFrom(state.segments());
            }
        } catch (RuntimeException e) {
            close();
            throw e;
        }
        saved = System.nanoTime();
    }

    /** The entries saved since it was opened. */
    long added() {
        return state.entries() - entriesAtStart;
    }

    TableState state() {
        return state;
    }

    /** Whether its hash table has every entry that it was given. */
    boolean hasEveryEntry() {
        return spill.count() == state.entries();
    }

    /** Says that the entries of its source are all saved here. */
    void tookOver(Optional<TableState> source, boolean whole) {
        commit(List.of(), state.tookOver(source, whole));
        finished = state.finished();
    }

    void finish(int heap) {
        finished = heap;
    }

    @Override
    public boolean keepsEntries() {
        return true;
    }

    @Override
    public boolean isEmpty() {
        return spill.isEmpty();
    }

    @Override
    public int get(long key) {
        return spill.get(key);
    }

    @Override
    public long size() {
        return state.entries();
    }

    @Override
    public void forEach(Entries.Sink sink) {
        spill.scan(sink);
    }

    @Override
    public void replayLog(Consumer<int[]> reader) {
        lmdb.forEach(Records.LOG, (key, value) -> {
            if (!Checksums.isIntact(key, value)) {
                throw Faults.damaged(folder.path(), "a log of loss sets fails its checksum");
            }
            reader.accept(Records.piece(Checksums.payload(value)));
        });
    }

    @Override
    public boolean isCheckpointDue() {
        return System.nanoTime() - saved >= intervalNanos;
    }

    @Override
    public void save(List<int[]> log, Entries entries) {
        saveLog(log);

        // A table counts as having finished a heap only once that heap's entries are safe.
        spill.write(
                entries,
                budget.isSpent(),
                nextSegment -> commit(List.of(), state.withEntries(entries.size(), nextSegment, finished)));
        onSave.accept(state);
        saved = System.nanoTime();
    }

    /** The log commits first: an entry that outlived its loss set would read as a wrong answer. */
    private void saveLog(List<int[]> log) {
        commit(log, state.withPieces(log.size()));
        blocks.logSaved(state.pieces());
    }

    @Override
    public List<Page> savePages(
            List<int[]> log, List<ByteBuffer> added, List<Page> unused, long entries, boolean gaps) {
        saveLog(log);
        List<Page> stored = pages.add(blocks, state.segments(), added);
        long segments = state.segments() + (added.isEmpty() ? 0 : 1);
        commit(
                List.of(),
                state.withEntries(entries - state.entries(), segments, finished).withGaps(gaps));
        pages.drop(blocks, unused);
        onSave.accept(state);
        saved = System.nanoTime();
        return stored;
    }

    @Override
    public void forEachPage(BiConsumer<Page, ByteBuffer> visitor) {
        pages.forEach(visitor);
    }

    @Override
    public void noteDamage() {
        damage.accept(StoredPages.DAMAGE);
    }

    private void commit(List<int[]> log, TableState next) {
        if (next.equals(state)) {
            return;
        }
        long bytes = log.stream()
                .mapToLong(piece -> 2L * piece.length * Integer.BYTES)
                .sum();
        // The blocks go first, since they have to be found again if they share the file and its map moves.
        if (state.layout().isDense()) {
            pages.reserve(blocks, bytes);
        } else {
            spill.reserve(bytes);
        }
        lmdb.reserve(bytes);
        lmdb.commit(changes -> Records.putTable(next, log, changes));
        state = next;
    }

    @Override
    public void close() {
        try (lmdb) {
            spill.close();
        }
    }
}
