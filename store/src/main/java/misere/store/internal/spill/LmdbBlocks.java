package misere.store.internal.spill;

import java.nio.ByteBuffer;
import java.util.List;
import misere.store.internal.lmdb.Lmdb;

/** Blocks in the table's own LMDB file, beside its log of loss sets, synced with every change. The file stays the caller's to close. */
public record LmdbBlocks(Lmdb lmdb) implements BlockStore {
    @Override
    public void forEach(BlockVisitor visitor) {
        for (byte kind : new byte[] {Block.PAGE, Block.PACKED}) {
            lmdb.forEach(kind, (key, value) -> visitor.accept(key, () -> value));
        }
    }

    @Override
    public boolean reserve(long bytes) {
        return lmdb.reserve(bytes);
    }

    @Override
    public List<ByteBuffer> replace(List<byte[]> deleted, List<Draft> added) {
        lmdb.commit(changes -> {
            deleted.forEach(changes::delete);
            added.forEach(block -> changes.put(block.key(), block.payload()));
        });
        return added.stream().map(block -> lmdb.get(block.key())).toList();
    }
}
