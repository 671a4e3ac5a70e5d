package misere.store.internal.disk;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import misere.store.StoreException;

/** The right to write to a run, a solve or a shard. It is a lock of the operating system, so it dies with its process. */
public final class RunLock implements AutoCloseable {
    public static final String FILE = "lock";

    /** Someone asking whether the run is live holds the lock for a moment. */
    private static final int ATTEMPTS = 10;

    private static final long PAUSE_NANOS = 20_000_000;

    /** Closing any channel to a file drops the process's lock on it, so a held one is never opened again. */
    private static final Set<Path> HELD = new HashSet<>();

    private final Path file;
    private final FileChannel channel;

    private RunLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    public static RunLock acquire(Path folder) {
        return acquire(
                folder,
                FILE,
                "The run " + folder + " is locked: another process is working on it. Wait for it, stop it, or watch it"
                        + " with 'misere status'.");
    }

    /** Takes the lock of this name, or throws the {@code refusal}. */
    public static RunLock acquire(Path folder, String name, String refusal) {
        synchronized (HELD) {
            try {
                Path file = Files.createDirectories(folder).toRealPath().resolve(name);
                for (int attempt = 0; attempt < ATTEMPTS && !HELD.contains(file); attempt++) {
                    FileChannel channel = FileChannel.open(file, CREATE, WRITE);
                    if (channel.tryLock() != null) {
                        HELD.add(file);
                        return new RunLock(file, channel);
                    }
                    channel.close();
                    LockSupport.parkNanos(PAUSE_NANOS);
                }
            } catch (IOException e) {
                throw Faults.cannotWrite(folder, e);
            }
        }
        throw new StoreException(refusal, null);
    }

    public static boolean isHeld(Path folder) throws IOException {
        return isHeld(folder, FILE);
    }

    public static boolean isHeld(Path folder, String name) throws IOException {
        synchronized (HELD) {
            Path file = folder.toRealPath().resolve(name);
            if (HELD.contains(file)) {
                return true;
            }
            if (!Files.exists(file)) {
                return false;
            }
            try (FileChannel channel = FileChannel.open(file, READ)) {
                return channel.tryLock(0, Long.MAX_VALUE, true) == null;
            }
        }
    }

    @Override
    public void close() {
        synchronized (HELD) {
            // A second close must not free the lock of whoever has taken it since.
            if (channel.isOpen()) {
                HELD.remove(file);
            }
            try {
                channel.close();
            } catch (IOException e) {
                throw Faults.cannotWrite(file, e);
            }
        }
    }
}
