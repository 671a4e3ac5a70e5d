package misere.store.internal.spill;

import java.nio.ByteBuffer;
import java.util.function.Supplier;

/** The blocks of a table, to be read. It may lose any. */
public interface BlockSource extends AutoCloseable {
    /** Receives a block, unchecked. A value is a copy, or a view that is good until the store says. */
    interface BlockVisitor {
        void accept(byte[] key, Supplier<ByteBuffer> value);
    }

    /** Visits the blocks in any order. */
    void forEach(BlockVisitor visitor);

    @Override
    default void close() {}
}
