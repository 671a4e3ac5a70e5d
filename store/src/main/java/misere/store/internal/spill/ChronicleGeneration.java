package misere.store.internal.spill;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.io.InputStream;
import java.nio.MappedByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import misere.store.internal.lmdb.Faults;
import net.openhft.chronicle.map.ChronicleMap;
import net.openhft.chronicle.map.ChronicleMapBuilder;
import org.agrona.IoUtil;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One Chronicle map, behind a filter. A clean close writes a seal, the checksum of both files, and opening removes it.
 * With no seal the map is recovered, which also frees a dead process's locks. With a wrong seal it is never mapped:
 * Chronicle would follow a damaged pointer.
 */
final class ChronicleGeneration {
    private static final String MAP = ".map";
    private static final String FILTER = ".filter";
    private static final String SEAL = ".seal";

    private final Path stem;
    private final long capacity;
    private final ChronicleMap<Long, Long> map;
    private final MappedByteBuffer mappedFilter;
    private final UnsafeBuffer filter;
    private final int words;
    private long size;

    private ChronicleGeneration(Path stem, long capacity, ChronicleMap<Long, Long> map) {
        this.stem = stem;
        this.capacity = capacity;
        this.map = map;
        mappedFilter = IoUtil.mapExistingFile(file(stem, FILTER).toFile(), "filter");
        filter = new UnsafeBuffer(mappedFilter);
        words = Filter.words(capacity);
        size = map.longSize();
    }

    static boolean exists(Path stem) {
        return Files.exists(file(stem, MAP));
    }

    static ChronicleGeneration create(Path stem, long capacity) {
        try {
            delete(stem);
            IoUtil.createEmptyFile(file(stem, FILTER).toFile(), filterBytes(capacity))
                    .close();
            return new ChronicleGeneration(
                    stem,
                    capacity,
                    builder(capacity).createPersistedTo(file(stem, MAP).toFile()));
        } catch (IOException | RuntimeException e) {
            delete(stem);
            throw Faults.cannotWrite(stem, e);
        }
    }

    /** The map as far as it can be trusted. */
    static Optional<ChronicleGeneration> reopen(Path stem, long capacity, boolean drops, Consumer<String> damage) {
        try {
            if (Files.size(file(stem, FILTER)) != filterBytes(capacity)) {
                throw new IOException("its filter has the wrong size");
            }
            boolean closedCleanly = Files.exists(file(stem, SEAL));
            if (closedCleanly
                    && !Files.readString(file(stem, SEAL), StandardCharsets.ISO_8859_1)
                            .equals(checksum(stem))) {
                throw new IOException("it fails its checksum");
            }
            Files.deleteIfExists(file(stem, SEAL));
            ChronicleMap<Long, Long> map = closedCleanly
                    ? builder(capacity).createPersistedTo(file(stem, MAP).toFile())
                    : builder(capacity).recoverPersistedTo(file(stem, MAP).toFile(), true, dropped -> {});
            return Optional.of(new ChronicleGeneration(stem, capacity, map));
        } catch (IOException | RuntimeException e) {
            damage.accept("a Chronicle map cannot be trusted (" + e.getMessage() + ")");
            if (drops) {
                delete(stem);
            }
            return Optional.empty();
        }
    }

    private static ChronicleMapBuilder<Long, Long> builder(long capacity) {
        // The shutdown hook would unmap the file while an interrupted run is still saving.
        return ChronicleMap.of(Long.class, Long.class)
                .entries(capacity)
                .maxBloatFactor(2)
                .putReturnsNull(true)
                .checksumEntries(true)
                .skipCloseOnExitHook(true);
    }

    private static long filterBytes(long capacity) {
        return (long) Filter.words(capacity) * Long.BYTES;
    }

    private static Path file(Path stem, String suffix) {
        return stem.resolveSibling(stem.getFileName() + suffix);
    }

    private static void delete(Path stem) {
        List.of(SEAL, MAP, FILTER)
                .forEach(suffix -> IoUtil.delete(file(stem, suffix).toFile(), true));
    }

    private static String checksum(Path stem) throws IOException {
        CRC32C crc = new CRC32C();
        byte[] chunk = new byte[1 << 18];
        for (String suffix : List.of(MAP, FILTER)) {
            try (InputStream in = Files.newInputStream(file(stem, suffix))) {
                for (int read; (read = in.read(chunk)) > 0; ) {
                    crc.update(chunk, 0, read);
                }
            }
        }
        return Long.toHexString(crc.getValue());
    }

    boolean isFull() {
        return size >= capacity;
    }

    @Nullable
    Long get(long hash) {
        long bits = Filter.bits(hash);
        return (filter.getLong(Filter.offset(hash, words), LITTLE_ENDIAN) & bits) == bits ? map.get(hash) : null;
    }

    void put(long hash, long value) {
        int word = Filter.offset(hash, words);
        filter.putLong(word, filter.getLong(word, LITTLE_ENDIAN) | Filter.bits(hash), LITTLE_ENDIAN);
        map.put(hash, value);
        size++;
    }

    void forEach(BiConsumer<Long, Long> visitor) {
        map.forEach(visitor);
    }

    void close() {
        map.close();
        IoUtil.unmap(mappedFilter);
        try {
            // A half-written seal would condemn a sound map.
            Path draft = Files.writeString(file(stem, SEAL + ".new"), checksum(stem));
            Files.move(draft, file(stem, SEAL));
        } catch (IOException e) {
            throw Faults.cannotWrite(stem, e);
        }
    }
}
