package misere.store.internal.ledger;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import misere.internal.memo.Backing;
import misere.internal.memo.Entries;
import misere.store.Backend;
import misere.store.internal.lmdb.Faults;
import misere.store.internal.spill.BlockStore;
import misere.store.internal.spill.ChronicleBlocks;
import misere.store.internal.spill.LmdbBlocks;
import misere.store.internal.spill.SpillTable;

/** Backs a memo with a run. A new back end needs a {@link Backend}, a {@link BlockStore} and a case here. */
public final class Checkpoints implements Backing, AutoCloseable {
    private final Ledger ledger;
    private final Table table;
    private final long intervalNanos;
    private final boolean writing;
    private final SpillTable spill;
    private volatile long saved = System.nanoTime();

    private Checkpoints(
            Ledger ledger, Table table, long intervalNanos, boolean writing, boolean drops, Consumer<String> damage) {
        this.ledger = ledger;
        this.table = table;
        this.intervalNanos = intervalNanos;
        this.writing = writing;
        BlockStore blocks = switch (table.backend()) {
            case LMDB -> new LmdbBlocks(ledger.lmdb);
            case CHRONICLE -> openChronicle(drops, damage);
        };
        spill = new SpillTable(blocks, damage);
    }

    /** Damage is told once for each kind, and then costs only time. */
    public static Checkpoints every(Duration interval, Ledger ledger, Table table, Consumer<String> notices) {
        Set<String> told = ConcurrentHashMap.newKeySet();
        return new Checkpoints(ledger, table, interval.toNanos(), true, true, fault -> {
            if (told.add(fault)) {
                notices.accept("Warning: " + fault
                        + ". What it held will be computed again. 'misere verify' checks the rest.");
            }
        });
    }

    /** Saves nothing: a memo over it forgets what it cannot hold. Damaged files are deleted only if it {@code drops}. */
    public static Checkpoints readOnly(Ledger ledger, Table table, boolean drops, Consumer<String> damage) {
        return new Checkpoints(ledger, table, Long.MAX_VALUE, false, drops, damage);
    }

    /**
     * Chronicle's files and LMDB's can get out of step, in a copy of a live run or a restored backup. Entries that may
     * name roots which the log lacks must go, or those numbers would be given to other roots.
     */
    private BlockStore openChronicle(boolean drops, Consumer<String> damage) {
        boolean inStep;
        try {
            inStep = Integer.parseInt(Files.readString(rootsNamed())) <= ledger.rootPieces();
        } catch (IOException | NumberFormatException e) {
            inStep = false;
        }
        if (!inStep) {
            if (ledger.entries() > 0) {
                damage.accept("the Chronicle maps are out of step with the run");
            }
            if (!drops) {
                return new ChronicleBlocks(ledger.folder, Table.NONE, false, damage);
            }
            ChronicleBlocks.deleteOthers(ledger.folder, Table.NONE);
            noteRootsNamed();
        }
        return new ChronicleBlocks(ledger.folder, table.id(), drops, damage);
    }

    private Path rootsNamed() {
        return ledger.folder.resolve(ChronicleBlocks.name(table.id()) + "roots");
    }

    private void noteRootsNamed() {
        try {
            Path draft = Path.of(rootsNamed() + ".new");
            Files.writeString(draft, Integer.toString(ledger.rootPieces()), CREATE, TRUNCATE_EXISTING, SYNC);
            Files.move(draft, rootsNamed(), ATOMIC_MOVE);
        } catch (IOException e) {
            throw Faults.cannotWrite(ledger.folder, e);
        }
    }

    public SpillTable spill() {
        return spill;
    }

    @Override
    public int get(long hash) {
        return spill.get(hash);
    }

    @Override
    public void replayRoots(Consumer<int[]> reader) {
        ledger.replayRoots(reader);
    }

    @Override
    public boolean isCheckpointDue() {
        return System.nanoTime() - saved >= intervalNanos;
    }

    @Override
    public void save(List<int[]> roots, Entries entries) {
        if (!writing) {
            return;
        }
        // This may move the map under an LMDB table, which finds its blocks again when it is written to.
        ledger.lmdb.reserve(roots.stream()
                .mapToLong(piece -> 2L * piece.length * Integer.BYTES)
                .sum());
        // Roots commit first: an entry that outlived its root would read as a wrong answer.
        ledger.commit(roots, entries.size());
        if (table.backend() == Backend.CHRONICLE && !roots.isEmpty()) {
            noteRootsNamed();
        }
        spill.write(entries);
        saved = System.nanoTime();
    }

    @Override
    public void close() {
        spill.close();
    }
}
