package misere.store.internal.spill;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import misere.internal.memo.Entries;
import misere.store.internal.lmdb.Faults;

/**
 * A Chronicle map's capacity is fixed, so the table is a chain of maps, each four times as large as the last. Chronicle
 * checks nothing on a read, so each value carries a checksum of its own:
 *
 * <pre>
 *  64                                32         0
 *  +---------------------------------+----------+
 *  |  mix of table, hash and value   |  value   |
 *  +---------------------------------+----------+
 * </pre>
 */
public final class ChronicleTable implements SpillTable {
    /** The start of the name of every file of such a table. */
    public static final String PREFIX = "chronicle-";

    private static final long FIRST_CAPACITY = 1 << 20;
    private static final long MAX_CAPACITY = 1 << 30;
    private static final int MAX_GENERATIONS = 64;

    private final Path folder;
    private final long table;
    private final Consumer<String> damage;

    /** Newest first. */
    private final List<ChronicleGeneration> generations = new ArrayList<>();

    private int next;

    /** A map that cannot be trusted is left out, and deleted if the table {@code drops}. */
    public ChronicleTable(Path folder, long table, boolean drops, Consumer<String> damage) {
        // The product never uses the network. These must be set before Chronicle's first class loads.
        System.setProperty("chronicle.analytics.disable", "true");
        System.setProperty("chronicle.announcer.disable", "true");
        this.folder = folder;
        this.table = table;
        this.damage = damage;
        for (int number = 0; number < MAX_GENERATIONS; number++) {
            if (ChronicleGeneration.exists(stem(number))) {
                ChronicleGeneration.reopen(stem(number), capacity(number), drops, damage)
                        .ifPresent(map -> generations.add(0, map));
                next = number + 1;
            }
        }
    }

    /** Deletes the files of every table in the folder but this one. */
    public static void deleteOthers(Path folder, long kept) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, PREFIX + "*")) {
            for (Path file : files) {
                if (!file.getFileName().toString().startsWith(name(kept))) {
                    Files.delete(file);
                }
            }
        } catch (IOException e) {
            throw Faults.cannotWrite(folder, e);
        }
    }

    public static String name(long table) {
        return PREFIX + Long.toHexString(table) + "-";
    }

    private Path stem(int number) {
        return folder.resolve(name(table) + number);
    }

    private static long capacity(int number) {
        return Math.min(MAX_CAPACITY, FIRST_CAPACITY << Math.min(2 * number, Integer.SIZE));
    }

    private long seal(long hash, int value) {
        long mixed = ((hash ^ table) * 0x9E3779B97F4A7C15L + value) * 0xBF58476D1CE4E5B9L;
        return (((mixed ^ (mixed >>> 29)) * 0x94D049BB133111EBL) & (-1L << Integer.SIZE)) | value;
    }

    private int unseal(long hash, long stored) {
        if ((int) stored >= 0 && seal(hash, (int) stored) == stored) {
            return (int) stored;
        }
        damage.accept("an entry of the memo fails its checksum");
        return Entries.ABSENT;
    }

    @Override
    public int get(long hash) {
        for (int i = 0; i < generations.size(); i++) {
            Long stored = generations.get(i).get(hash);
            if (stored != null) {
                return unseal(hash, stored);
            }
        }
        return Entries.ABSENT;
    }

    @Override
    public void write(Entries batch) {
        batch.forEach((hash, value) -> {
            if (generations.isEmpty() || generations.get(0).isFull()) {
                // A first batch that fills several small maps would slow every later look-up.
                while (generations.isEmpty() && capacity(next) < Math.min(MAX_CAPACITY, batch.size())) {
                    next++;
                }
                generations.add(0, ChronicleGeneration.create(stem(next), capacity(next)));
                next++;
            }
            generations.get(0).put(hash, seal(hash, value));
        });
    }

    @Override
    public void scan(Entries.Sink sink) {
        generations.forEach(generation -> generation.forEach((hash, stored) -> {
            if (unseal(hash, stored) != Entries.ABSENT) {
                sink.accept(hash, stored.intValue());
            }
        }));
    }

    @Override
    public void close() {
        generations.forEach(ChronicleGeneration::close);
        generations.clear();
    }
}
