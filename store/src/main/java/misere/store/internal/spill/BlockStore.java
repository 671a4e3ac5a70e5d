package misere.store.internal.spill;

import java.nio.ByteBuffer;
import java.util.List;

/** A back end: mapped files that keep the blocks of a {@link SpillTable}, and grow as they must. */
public interface BlockStore extends BlockSource {
    /** A block to be stored. The store puts the checksum in front of the payload, and may pad it. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    record Draft(byte[] key, ByteBuffer payload) {}

    /** Makes room for so many more bytes, if that cannot be done later. Returns whether it ended every view. */
    default boolean reserve(long bytes) {
        return false;
    }

    /**
     * Says that the log of loss sets is durable up to this many pieces, before any block that names them is added. A store
     * whose files can outlive that log has to note it, and drop its blocks if it is ever opened beside a shorter one.
     */
    default void logSaved(int pieces) {}

    /** Returns views of the added blocks, now durable. No crash leaves the deletions done and the additions not. */
    List<ByteBuffer> replace(List<byte[]> deleted, List<Draft> added);
}
