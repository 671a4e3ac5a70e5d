package misere.store.internal.ledger;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import misere.job.Job;
import misere.store.internal.lmdb.Checksums;
import misere.store.internal.lmdb.Faults;
import misere.store.internal.lmdb.Lmdb;
import misere.store.internal.lmdb.PageWalk;
import misere.store.internal.spill.SpillTable;

/** Copies what is intact in a run's file into a new one, and swaps it in. A crash on the way leaves the old file. */
public final class Salvage {
    private static final int RECORDS_PER_COMMIT = 256;

    private Salvage() {}

    /** If some intact answer was wrong, nothing computed can be trusted, and only the job is kept. */
    public static void rebuild(Path folder, boolean answersHold) {
        Contents contents = Contents.read(folder);
        Path file = Lmdb.file(folder);
        Path draft = Path.of(file + ".new");
        try {
            if (contents.job().isEmpty()) {
                Files.move(file, Path.of(file + ".damaged"), REPLACE_EXISTING);
                return;
            }
            Files.deleteIfExists(draft);
            try (Lmdb fresh = new Lmdb(draft)) {
                fresh.reserve(Files.size(file));
                State state = answersHold ? contents.state() : contents.state().withoutTable();
                writeLedger(
                        contents.job().get(),
                        state,
                        contents,
                        answersHold ? contents.rows().size() : 0,
                        fresh);
                if (state.table().isPresent()) {
                    copyTable(file, fresh);
                }
            }
            Files.move(draft, file, ATOMIC_MOVE);
        } catch (IOException e) {
            throw Faults.cannotWrite(folder, e);
        }
    }

    private static void writeLedger(Job job, State state, Contents contents, int rows, Lmdb fresh) {
        fresh.commit(changes -> {
            changes.put(Records.key(Records.JOB), Records.encode(job));
            changes.put(Records.key(Records.JOB_COPY), Records.encode(job));
            changes.put(Records.key(Records.STATE), Records.encode(state));
            for (int i = 0; i < rows; i++) {
                changes.put(
                        Records.key(Records.ROW, contents.rows().get(i).heap()),
                        Records.encode(contents.rows().get(i), contents.costs().get(i)));
            }
        });
    }

    private static void copyTable(Path file, Lmdb fresh) {
        List<Map.Entry<byte[], ByteBuffer>> pending = new ArrayList<>();
        Runnable flush = () -> {
            fresh.commit(changes -> pending.forEach(record -> changes.put(record.getKey(), record.getValue())));
            pending.clear();
        };
        PageWalk.of(file, (key, reader) -> {
            ByteBuffer value = reader.get();
            if ((key[0] == Records.ROOTS || key[0] == SpillTable.KIND) && Checksums.isIntact(key, value)) {
                pending.add(Map.entry(key, Checksums.payload(value)));
            }
            if (pending.size() == RECORDS_PER_COMMIT) {
                flush.run();
            }
        });
        flush.run();
    }
}
