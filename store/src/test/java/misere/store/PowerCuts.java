package misere.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import misere.store.internal.disk.Disk;
import org.agrona.CloseHelper;

/**
 * What a power cut could leave of a folder. It keeps each file as it was when last synced, and the names as they were
 * when the folder was. Just before a sync ends, any page written since may or may not have reached the disk, and so may
 * any change of a name.
 */
final class PowerCuts implements Consumer<Path> {
    private static final int PAGE = 4096;

    /** LMDB writes these two only once the pages that they lead to are synced. */
    private static final int LMDB_HEADERS = 2 * PAGE;

    private final Path folder;
    private final Random random;
    private final Consumer<Map<String, byte[]>> cuts;

    /** By the identity of the file, which a new name does not change. */
    private final Map<Object, byte[]> durable = new HashMap<>();

    private final Map<Object, FileChannel> held = new HashMap<>();
    private Map<String, Object> durableNames = Map.of();

    /** {@code cuts} gets one possible aftermath for each sync. */
    PowerCuts(Path folder, Random random, Consumer<Map<String, byte[]>> cuts) {
        this.folder = folder;
        this.random = random;
        this.cuts = cuts;
    }

    @Override
    public synchronized void accept(Path synced) {
        try {
            Map<String, Object> names = new HashMap<>();
            for (Path file : Disk.list(folder, "(?!lock).*")) {
                names.put(file.getFileName().toString(), identity(file));
            }
            cuts.accept(aftermath(names));
            if (Files.isRegularFile(synced)) {
                durable.put(identity(synced), Files.readAllBytes(synced));
            } else if (Files.isSameFile(synced, folder)) {
                durableNames = names;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The file is held open, so that no later one can take its identity. */
    private Object identity(Path file) throws IOException {
        Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
        if (!held.containsKey(key)) {
            held.put(key, FileChannel.open(file));
        }
        return key;
    }

    private Map<String, byte[]> aftermath(Map<String, Object> names) throws IOException {
        Set<String> all = new TreeSet<>(names.keySet());
        all.addAll(durableNames.keySet());
        Map<String, byte[]> files = new TreeMap<>();
        for (String name : all) {
            Object file = (random.nextBoolean() ? names : durableNames).get(name);
            if (file != null) {
                files.put(name, torn(file, name.contains(".mdb") ? LMDB_HEADERS : 0));
            }
        }
        return files;
    }

    private byte[] torn(Object file, int writtenLast) throws IOException {
        byte[] old = durable.getOrDefault(file, new byte[0]);
        byte[] now = new byte[(int) held.get(file).size()];
        Disk.read(held.get(file), 0, now.length).get(now);
        byte[] left = Arrays.copyOf(old, random.nextBoolean() ? old.length : now.length);
        double reached = random.nextDouble();
        for (int page = writtenLast; page < Math.min(left.length, now.length); page += PAGE) {
            if (random.nextDouble() < reached) {
                System.arraycopy(now, page, left, page, Math.min(PAGE, Math.min(left.length, now.length) - page));
            }
        }
        return left;
    }

    void release() {
        CloseHelper.closeAll(held.values());
    }

    /** What a power cut at each sync of some work might leave of a folder that was durable before it. */
    static List<Map<String, byte[]>> during(Path folder, Random random, Runnable work) {
        List<Map<String, byte[]>> cuts = new ArrayList<>();
        PowerCuts power = new PowerCuts(folder, random, cuts::add);
        Disk.list(folder, "(?!lock).*").forEach(power);
        power.accept(folder);
        cuts.clear();
        Disk.witness = power;
        try {
            work.run();
        } finally {
            Disk.witness = synced -> {};
            power.release();
        }
        return cuts;
    }

    static void restore(Map<String, byte[]> files, Path folder) throws IOException {
        Files.createDirectories(folder);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
    }
}
