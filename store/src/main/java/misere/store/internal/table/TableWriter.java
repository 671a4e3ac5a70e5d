package misere.store.internal.table;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import misere.job.Job;
import misere.store.internal.disk.Checksums;
import misere.store.internal.disk.Disk;
import misere.store.internal.ledger.Records;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import misere.store.internal.lmdb.Lmdb;
import misere.store.internal.spill.Block;
import misere.store.internal.spill.BlockSource;
import misere.store.internal.spill.BlockStore;
import misere.store.internal.spill.LmdbBlocks;

/** Makes the file of a table under another name, so that a crash leaves either all of it or nothing. */
public final class TableWriter {
    private static final int BLOCKS_PER_COMMIT = 256;

    private TableWriter() {}

    /** Makes a table that holds nothing yet. */
    public static void create(RunFolder folder, Job job, TableState state) {
        write(folder, job, state, List.of(), visitor -> {});
    }

    /** Of the blocks, it keeps those that are intact. */
    public static void write(RunFolder folder, Job job, TableState state, List<int[]> log, BlockSource blocks) {
        Path file = folder.table(state.id());
        Path draft = Disk.draftOf(file);
        Disk.delete(List.of(draft));
        try (Lmdb lmdb = new Lmdb(draft)) {
            lmdb.reserve(8
                    * (log.stream().mapToLong(piece -> piece.length).sum()
                            + job.ruleset().definition().length()));
            lmdb.commit(changes -> {
                Records.putJob(job, changes);
                Records.putTable(state, log, changes);
            });
            List<BlockStore.Draft> pending = new ArrayList<>();
            blocks.forEach((key, reader) -> {
                ByteBuffer value = reader.get();
                if (Checksums.isIntact(key, value)) {
                    pending.add(new BlockStore.Draft(key, Checksums.payload(value)));
                }
                if (pending.size() == BLOCKS_PER_COMMIT) {
                    flush(pending, lmdb);
                }
            });
            flush(pending, lmdb);
        }
        Disk.rename(draft, file);
    }

    private static void flush(List<BlockStore.Draft> pending, Lmdb lmdb) {
        if (!pending.isEmpty()) {
            lmdb.reserve(2L * pending.size() * Block.MAX_BYTES);
            new LmdbBlocks(lmdb).replace(List.of(), pending);
            pending.clear();
        }
    }
}
