package misere.store.internal.spill;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.BiConsumer;
import misere.store.internal.lmdb.Lmdb;

/** Blocks in the run's own LMDB file, synced with every change. The file stays the caller's to close. */
public record LmdbBlocks(Lmdb lmdb) implements BlockStore {
    @Override
    public void forEach(BiConsumer<byte[], ByteBuffer> visitor) {
        lmdb.forEach(SpillTable.KIND, visitor);
    }

    @Override
    public void reserve(long bytes) {
        lmdb.reserve(bytes);
    }

    @Override
    public void replace(List<byte[]> deleted, List<Draft> added) {
        lmdb.commit(changes -> {
            deleted.forEach(changes::delete);
            added.forEach(block -> changes.put(block.key(), block.payload()));
        });
    }
}
