package misere.store.internal.migration;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import misere.budget.Budget;
import misere.game.Convention;
import misere.internal.search.key.Keys;
import misere.internal.search.memo.Entries;
import misere.internal.search.memo.Scrambler;
import misere.internal.search.plan.Layout;
import misere.job.Job;
import misere.job.Row;
import misere.solution.Game;
import misere.store.Backend;
import misere.store.internal.disk.Checksums;
import misere.store.internal.disk.Disk;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.Finished;
import misere.store.internal.ledger.Ledger;
import misere.store.internal.ledger.RecordFile;
import misere.store.internal.ledger.Records;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.Standing;
import misere.store.internal.ledger.TableState;
import misere.store.internal.lmdb.Lmdb;
import misere.store.internal.spill.BlockSource;
import misere.store.internal.spill.BlockStore;
import misere.store.internal.spill.SpillTable;

/**
 * All that is known of format 1, whose one file holds both the ledger and a table. A reader gets its rows and settings
 * translated. A writer converts it, in steps after each of which the folder holds a whole run.
 *
 * <pre>
 *  'H'         goal:4 pieces:4 entries:8 seconds:8 table:8, and unless that is 0:
 *              backend:text largest:4 cut:4 horizon:4 genera:1 reduction:8
 *  'R' heap:4  as now, but with no table, and no column 'tame'
 *  'T' ...     a block, little-endian: count:4, count/6 + 1 words of filter, then each scrambled key:8 value:4
 * </pre>
 */
public final class FormatOne {
    public static final byte BLOCK = 'T';
    public static final byte STATE = 'H';

    /** They are sorted in memory, at some 5,000 entries each. */
    private static final int BLOCKS_AT_ONCE = 64;

    private static final Keys KEYS_OF_CORES = new Keys(Keys.Scheme.COMBINATORIAL_RANK, 49);

    private FormatOne() {}

    /** Whether a file has records that are still to be converted. */
    public static boolean isIn(RecordFile file) {
        return file.one(STATE).isPresent() || file.blocks.stream().anyMatch(block -> block.key()[0] == BLOCK);
    }

    public static Optional<Standing> standing(RecordFile file) {
        return file.one(STATE).map(in -> new Standing(in.getInt(0), 0, in.getDouble(16), in.getLong(24)));
    }

    public static List<Finished> rows(RecordFile file) {
        List<Finished> rows = new ArrayList<>();
        Optional<Game> withGenera = file.job()
                .filter(job -> job.kind() == Job.Kind.GENUS)
                .map(job -> new Game(job.ruleset(), Convention.MISERE, Budget.standard()));
        for (Finished found : file.rows()) {
            int heap = found.row().heap();
            Map<String, Object> cells = new LinkedHashMap<>(found.row().cells());
            withGenera.ifPresent(game -> cells.put("tame", game.isTame(heap)));
            rows.add(new Finished(new Row(heap, cells), found.cost(), found.table()));
        }
        return rows;
    }

    /** The format left the convention and the keys of its table to be inferred. */
    public static Optional<TableState> table(RecordFile file, Job job) {
        return file.one(STATE).filter(in -> in.getLong(24) != TableState.NONE).map(in -> {
            Backend backend = Backend.valueOf(Records.text(in.position(32)));
            int largest = in.getInt();
            int cut = in.getInt();
            int horizon = in.getInt();
            boolean genera = in.get() != 0;
            Keys keys = cut == Layout.PLAIN ? Keys.ofPositions(largest) : KEYS_OF_CORES;
            Convention convention = genera ? Convention.MISERE : job.convention();
            Layout layout = new Layout(convention, largest, cut, horizon, genera, in.getLong(), keys, false);
            int finished =
                    file.all(Records.ROW).isEmpty() ? 0 : file.all(Records.ROW).lastKey();
            return new TableState(in.getLong(24), backend, in.getInt(4), in.getLong(8), finished, layout, false);
        });
    }

    /** Gives the run a new ledger, or finishes doing so. The old file becomes the table's. The caller holds the lock. */
    public static Contents convertLedger(Contents contents) {
        RunFolder folder = contents.folder();
        if (contents.isFormatOne()) {
            List<Finished> rows = Stream.concat(contents.finished().stream(), contents.pastAGap().stream())
                    .toList();
            Ledger.write(contents, rows, List.of(), folder.nextLedger());
            Disk.syncFolder(folder.path());
            if (contents.standing().table() != TableState.NONE) {
                Disk.rename(
                        folder.usualLedger(), folder.table(contents.standing().table()));
            }
        } else if (folder.ledger().equals(folder.usualLedger())) {
            return contents;
        }
        Disk.rename(folder.nextLedger(), folder.usualLedger());
        return Contents.read(folder);
    }

    /** Packs the old blocks of an open table anew, and deletes each once its entries are safe. Then its old records go. */
    public static void convertTable(
            TableState state, Lmdb file, BlockStore store, SpillTable table, Budget budget, Consumer<String> damage) {
        Scrambler scrambler =
                new Scrambler(state.layout().keys().bits() + (state.layout().isPlain() ? 1 : 0));
        List<byte[]> spent = new ArrayList<>();
        do {
            spent.clear();
            SortedMap<Long, Integer> entries = new TreeMap<>();
            BlockSource.BlockVisitor reader = (key, value) -> {
                if (key[0] == BLOCK && spent.size() < BLOCKS_AT_ONCE) {
                    budget.check();
                    spent.add(key);
                    if (Checksums.isIntact(key, value.get())) {
                        unpack(Checksums.payload(value.get()), scrambler, entries);
                    } else {
                        damage.accept("a block of the memo fails its checksum");
                    }
                }
            };
            file.forEach(BLOCK, (key, value) -> reader.accept(key, () -> value));
            store.forEach(reader);
            if (!spent.isEmpty()) {
                table.write(Entries.of(entries), false);
                store.replace(spent, List.of());
            }
        } while (!spent.isEmpty());

        file.forEach(STATE, (key, value) -> spent.add(key));
        if (!spent.isEmpty()) {
            file.commit(changes -> {
                Records.putTable(state, List.of(), changes);
                changes.deleteAll(STATE);
                changes.deleteAll(Records.ROW);
            });
        }
    }

    private static void unpack(ByteBuffer block, Scrambler scrambler, Map<Long, Integer> entries) {
        int count = block.order(LITTLE_ENDIAN).getInt();
        block.position(Integer.BYTES + (count / 6 + 1) * Long.BYTES);
        for (int i = 0; i < count; i++) {
            entries.put(scrambler.key(block.getLong()), block.getInt());
        }
    }
}
