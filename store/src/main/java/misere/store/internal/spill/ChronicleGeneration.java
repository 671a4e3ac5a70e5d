package misere.store.internal.spill;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import misere.store.internal.disk.Checksums;
import misere.store.internal.disk.Disk;
import misere.store.internal.disk.Faults;
import net.openhft.chronicle.bytes.BytesStore;
import net.openhft.chronicle.hash.Data;
import net.openhft.chronicle.hash.impl.SizePrefixedBlob;
import net.openhft.chronicle.map.ChronicleMap;
import net.openhft.chronicle.map.ChronicleMapBuilder;

/**
 * One Chronicle map of blocks. A clean close syncs the file and then writes a seal, its checksum, and opening removes it. With no
 * seal the map is recovered, which also frees a dead process's locks. With a wrong seal it is never mapped: Chronicle
 * would follow a damaged pointer.
 */
final class ChronicleGeneration implements AutoCloseable {
    static final String MAP = ".blocks";
    private static final String SEAL = ".seal";

    private final Path stem;
    private final int capacity;
    private final ChronicleMap<byte[], byte[]> map;
    private boolean changed;

    private ChronicleGeneration(Path stem, int capacity, ChronicleMap<byte[], byte[]> map) {
        this.stem = stem;
        this.capacity = capacity;
        this.map = map;
    }

    static ChronicleGeneration create(Path stem, int capacity) {
        try {
            delete(stem);
            Path map = file(stem, MAP);
            Path draft = Disk.draftOf(map);
            // A half-made map would pass for a damaged one.
            builder(capacity).createPersistedTo(draft.toFile()).close();
            Disk.sync(draft);
            Disk.rename(draft, map);
            return new ChronicleGeneration(stem, capacity, builder(capacity).createPersistedTo(map.toFile()));
        } catch (IOException | RuntimeException e) {
            delete(stem);
            throw Faults.cannotWrite(stem, e);
        }
    }

    /** The map as far as it can be trusted. */
    static Optional<ChronicleGeneration> reopen(Path stem, int capacity, Consumer<String> damage) {
        try {
            boolean closedCleanly = Files.exists(file(stem, SEAL));
            if (isDamaged(stem)) {
                throw new IOException("it fails its checksum");
            }
            // A seal that outlived the first change would condemn the map.
            if (closedCleanly) {
                Disk.delete(List.of(file(stem, SEAL)));
                Disk.syncFolder(stem.resolveSibling("."));
            }
            ChronicleMap<byte[], byte[]> map = closedCleanly
                    ? builder(capacity).createPersistedTo(file(stem, MAP).toFile())
                    : recover(file(stem, MAP).toFile(), capacity);
            return Optional.of(new ChronicleGeneration(stem, capacity, map));
        } catch (IOException | RuntimeException e) {
            damage.accept("a Chronicle map cannot be trusted (" + e.getMessage() + ")");
            delete(stem);
            return Optional.empty();
        }
    }

    /** Whether the map has a seal, and no longer matches it. */
    static boolean isDamaged(Path stem) throws IOException {
        return Files.exists(file(stem, SEAL))
                && !Files.readString(file(stem, SEAL), StandardCharsets.ISO_8859_1)
                        .equals(checksum(stem));
    }

    /**
     * Chronicle marks the header as not ready during a recovery, and the next recovery would wait a minute for the mark
     * to go. The lock on the run shows that whoever set it is dead.
     */
    private static ChronicleMap<byte[], byte[]> recover(File map, int capacity) throws IOException {
        try (RandomAccessFile header = new RandomAccessFile(map, "rw")) {
            header.seek(SizePrefixedBlob.SIZE_WORD_OFFSET);
            int size = header.length() < SizePrefixedBlob.SELF_BOOTSTRAPPING_HEADER_OFFSET
                    ? 0
                    : SizePrefixedBlob.extractSize(Integer.reverseBytes(header.readInt()));
            if (size == 0) {
                throw new IOException("it has no header");
            }
            header.seek(SizePrefixedBlob.SIZE_WORD_OFFSET);
            header.writeInt(Integer.reverseBytes(SizePrefixedBlob.READY | size));
        }
        return builder(capacity).recoverPersistedTo(map, true, dropped -> {});
    }

    /** Every entry has the size of a full block, so that a freed place fits any other and the capacity is exact. */
    private static ChronicleMapBuilder<byte[], byte[]> builder(int capacity) {
        // The shutdown hook would unmap the file while an interrupted run is still saving.
        return ChronicleMap.of(byte[].class, byte[].class)
                .constantKeySizeBySample(new byte[Block.KEY_LENGTH])
                .constantValueSizeBySample(new byte[Block.MAX_BYTES])
                .entries(capacity)
                .actualSegments(1)
                .entriesPerSegment(capacity)
                .putReturnsNull(true)
                .removeReturnsNull(true)
                .checksumEntries(true)
                .skipCloseOnExitHook(true);
    }

    private static Path file(Path stem, String suffix) {
        return stem.resolveSibling(stem.getFileName() + suffix);
    }

    static void delete(Path stem) {
        Disk.delete(List.of(file(stem, SEAL), file(stem, MAP), Disk.draftOf(file(stem, MAP))));
    }

    private static String checksum(Path stem) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file(stem, MAP)), new CRC32C())) {
            in.transferTo(OutputStream.nullOutputStream());
            return Long.toHexString(in.getChecksum().getValue());
        }
    }

    boolean isFull() {
        return map.size() >= capacity;
    }

    /** Returns a view of the stored value. */
    ByteBuffer put(BlockStore.Draft block) {
        byte[] padded = Arrays.copyOf(block.payload().array(), Block.MAX_BYTES - Checksums.PAYLOAD);
        ByteBuffer value = ByteBuffer.allocate(Block.MAX_BYTES);
        Checksums.write(block.key(), ByteBuffer.wrap(padded), value);
        map.put(block.key(), value.array());
        changed = true;
        try (var query = map.queryContext(block.key())) {
            return view(Objects.requireNonNull(query.entry()).value());
        }
    }

    /** Makes what has been put durable. Chronicle never does. */
    void sync() {
        if (changed) {
            Disk.sync(file(stem, MAP));
        }
        changed = false;
    }

    void delete(byte[] key) {
        try (var query = map.queryContext(key)) {
            query.updateLock().lock();
            var entry = query.entry();
            if (entry != null) {
                ByteBuffer value = view(entry.value());
                query.remove(entry);
                // Or else a scan of the file would still find it.
                value.putInt(0, ~value.getInt(0));
            }
        }
    }

    void forEach(BiConsumer<byte[], ByteBuffer> visitor) {
        map.forEachEntry(entry -> visitor.accept(entry.key().getUsing(null), view(entry.value())));
    }

    /** Chronicle never moves an entry that is not written to. */
    private static ByteBuffer view(Data<byte[]> value) {
        return BytesStore.wrap(value.bytes().addressForRead(value.offset()), value.size())
                .toTemporaryDirectByteBuffer();
    }

    @Override
    public void close() {
        map.close();
        Disk.sync(file(stem, MAP));
        Disk.write(file(stem, SEAL), Faults.reading(stem, () -> checksum(stem)).getBytes(StandardCharsets.US_ASCII));
    }
}
