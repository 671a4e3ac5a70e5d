package misere.store.internal.spill;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import misere.store.internal.lmdb.Faults;
import org.agrona.CloseHelper;

/** Blocks in Chronicle maps. A map's capacity is fixed, so there is a chain of them, doubling at every second map. */
public final class ChronicleBlocks implements BlockStore {
    /** The start of the name of every file of such a store. */
    public static final String PREFIX = "chronicle-";

    private static final int FIRST_CAPACITY = 64;

    /** The largest map is then 1 GiB, which one buffer can view. */
    private static final int MOST_DOUBLINGS = 8;

    private final Path folder;
    private final long table;
    private final List<ChronicleGeneration> generations = new ArrayList<>();
    private int next;

    /** A map that cannot be trusted is left out, and deleted if the store {@code drops}. */
    public ChronicleBlocks(Path folder, long table, boolean drops, Consumer<String> damage) {
        // The product never uses the network. These must be set before Chronicle's first class loads.
        System.setProperty("chronicle.analytics.disable", "true");
        System.setProperty("chronicle.announcer.disable", "true");
        this.folder = folder;
        this.table = table;
        Pattern map = Pattern.compile(name(table) + "(\\d{1,9})" + Pattern.quote(ChronicleGeneration.MAP));
        for (String file : files(folder)) {
            Matcher matcher = map.matcher(file);
            if (matcher.matches()) {
                int number = Integer.parseInt(matcher.group(1));
                ChronicleGeneration.reopen(stem(number), capacity(number), drops, damage)
                        .ifPresent(generations::add);
                next = Math.max(next, number + 1);
            }
        }
    }

    /** Deletes the files of every table in the folder but this one. */
    public static void deleteOthers(Path folder, long kept) {
        try {
            for (String file : files(folder)) {
                if (file.startsWith(PREFIX) && !file.startsWith(name(kept))) {
                    Files.delete(folder.resolve(file));
                }
            }
        } catch (IOException e) {
            throw Faults.cannotWrite(folder, e);
        }
    }

    private static List<String> files(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        } catch (IOException e) {
            throw Faults.cannotRead(folder, e);
        }
    }

    public static String name(long table) {
        return PREFIX + Long.toHexString(table) + "-";
    }

    private Path stem(int number) {
        return folder.resolve(name(table) + number);
    }

    private static int capacity(int number) {
        return FIRST_CAPACITY << Math.min(number / 2, MOST_DOUBLINGS);
    }

    @Override
    public void forEach(BiConsumer<byte[], ByteBuffer> visitor) {
        Map<byte[], ByteBuffer> blocks = new TreeMap<>(Arrays::compareUnsigned);
        generations.forEach(generation -> generation.forEach(blocks::put));
        blocks.forEach(visitor);
    }

    @Override
    public void replace(List<byte[]> deleted, List<Draft> added) {
        added.forEach(block -> withRoom().put(block));
        deleted.forEach(key -> generations.forEach(generation -> generation.delete(key)));
    }

    private ChronicleGeneration withRoom() {
        for (ChronicleGeneration generation : generations) {
            if (!generation.isFull()) {
                return generation;
            }
        }
        ChronicleGeneration fresh = ChronicleGeneration.create(stem(next), capacity(next));
        next++;
        generations.add(fresh);
        return fresh;
    }

    @Override
    public void close() {
        CloseHelper.closeAll(generations);
        generations.clear();
    }
}
