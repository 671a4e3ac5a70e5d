package misere.store.internal.spill;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.BiConsumer;

/** A back end: mapped files that keep the blocks of a {@link SpillTable}, and grow as they must. It may lose any. */
public interface BlockStore extends AutoCloseable {
    /** A block to be stored. The store puts the checksum in front of the payload, and may pad it. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    record Draft(byte[] key, ByteBuffer payload) {}

    /** Visits the blocks by key, unchecked. A value is a view of a file, good until it is deleted or room is made. */
    void forEach(BiConsumer<byte[], ByteBuffer> visitor);

    /** Makes room for so many more bytes, if that cannot be done while views are in use. */
    default void reserve(long bytes) {}

    /** A crash leaves the deletions undone unless the additions are done. */
    void replace(List<byte[]> deleted, List<Draft> added);

    @Override
    default void close() {}
}
