package misere.store.internal.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import misere.budget.Budget;
import misere.internal.search.memo.Backing;
import misere.job.Job;
import misere.store.internal.disk.Checksums;
import misere.store.internal.disk.Faults;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.RecordFile;
import misere.store.internal.ledger.Records;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import misere.store.internal.migration.FormatOne;
import misere.store.internal.spill.BlockSource;
import org.agrona.CloseHelper;

/** A table's file as it was last saved, read with no lock and no write. */
public final class TableFile implements BlockSource {
    private final Path file;
    private final RunFolder folder;
    private final RecordFile records;
    private final Optional<TableState> state;

    private TableFile(Path file, RunFolder folder) throws IOException {
        this.file = file;
        this.folder = folder;
        records = new RecordFile(file);
        state = records.one(Records.TABLE)
                .map(Records::table)
                .or(() -> records.job().flatMap(job -> FormatOne.table(records, job)));
        if (state.isEmpty() || records.job().isEmpty()) {
            records.faults.add("a table's settings are missing");
        } else if (state.get().pieces() != records.pieces.size()) {
            records.faults.add("a log of loss sets is incomplete");
        }
    }

    /** The files of a run's tables, for the caller to close. Those of another job are not the run's. */
    public static List<TableFile> of(Contents contents, Job job) {
        return of(contents.folder(), contents.tables(), job);
    }

    public static List<TableFile> of(RunFolder folder, List<Path> files, Job job) {
        List<TableFile> tables = new ArrayList<>();
        for (Path file : files) {
            try {
                TableFile table = new TableFile(file, folder);
                if (table.records.job().orElse(job).equals(job)) {
                    tables.add(table);
                } else {
                    table.close();
                }
            } catch (NoSuchFileException e) {
                // A live writer has just replaced it.
            } catch (IOException | UncheckedIOException e) {
                CloseHelper.closeAll(tables);
                throw Faults.cannotRead(file, e);
            }
        }
        return tables;
    }

    /** The states of the tables in these files of a run, furthest first. It throws if one is damaged. */
    public static List<TableState> states(RunFolder folder, List<Path> files, Job job) {
        List<TableFile> tables = of(folder, files, job);
        CloseHelper.closeAll(tables);
        for (TableFile table : tables) {
            if (!table.faults().isEmpty()) {
                throw Faults.damaged(folder.path(), table.faults().get(0));
            }
        }
        return tables.stream()
                .map(TableFile::savedState)
                .sorted(TableState.FURTHEST_FIRST)
                .toList();
    }

    public Path path() {
        return file;
    }

    public List<String> faults() {
        return List.copyOf(records.faults);
    }

    public int records() {
        return records.pieces.size() + records.blocks.size();
    }

    public Optional<TableState> state() {
        return state;
    }

    /** The state of a file that is known to have one. */
    public TableState savedState() {
        return state.orElseThrow();
    }

    /** Whether it is an earlier release's hash table of cores. */
    public boolean isHashed() {
        return state.isPresent() && state.get().layout().isHashed();
    }

    /** Whether a search can read it as it is, with no conversion or migration. */
    public boolean isCurrent() {
        return state.isPresent() && !awaitsConversion() && !isHashed();
    }

    /** Whether it has to be opened for writing once, before its entries can be read. */
    public boolean awaitsConversion() {
        return FormatOne.isIn(records);
    }

    /** The whole log of loss sets, if it is intact. */
    public Optional<List<int[]>> log() {
        List<int[]> log = soundLog();
        return state.filter(table -> table.pieces() == log.size()).map(table -> log);
    }

    /** The pieces of the log that rest on no damaged one. Loss sets build on all earlier nodes, and genera stand alone. */
    public List<int[]> soundLog() {
        boolean plain = state.filter(table -> table.layout().isPlain()).isPresent();
        List<int[]> log = new ArrayList<>();
        for (RecordFile.Large piece : records.pieces) {
            ByteBuffer value = piece.value().get();
            if (Checksums.isIntact(piece.key(), value) && (plain || Records.number(piece.key()) == log.size())) {
                log.add(Records.piece(Checksums.payload(value)));
            }
        }
        return log;
    }

    @Override
    public void forEach(BlockVisitor visitor) {
        records.blocks.forEach(block -> visitor.accept(block.key(), block.value()));
    }

    /** Its sound entries, for a search that leaves them as they are. It tells of no damage: those entries are solved again. */
    public Backing readOnly(Budget budget) {
        return new ReadOnlyTable(this, soundLog(), budget, damage -> {});
    }

    /** Its blocks, wherever its back end keeps them. Closing the source leaves this file open. */
    public BlockSource blocks(Runnable poll) {
        return new BlockHome(savedState(), folder).source(visitor -> forEach(visitor), poll);
    }

    @Override
    public void close() {
        records.close();
    }
}
