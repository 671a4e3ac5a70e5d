package misere.store.games;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import misere.game.Ruleset;
import misere.solution.Attempt;
import misere.solution.Notebook;
import misere.store.StoreException;
import misere.store.internal.disk.Faults;
import misere.store.internal.disk.RunLock;

/** A stored solve or survey that is open for writing. Any method may throw {@link StoreException}. */
public final class GameFolder implements Notebook, AutoCloseable {
    private final String name;
    private final Attempts attempts;
    private final RunLock lock;

    GameFolder(Path directory, Roster plan, String lockName, Consumer<String> notices) {
        name = plan.name();
        Path folder = directory.resolve(name);
        try {
            Files.createDirectories(folder);
            Path file = folder.resolve(Roster.FILE);
            if (!Files.exists(file) || Sheet.read(file).isEmpty()) {
                plan.sheet().write(file);
            }
            attempts = new Attempts(folder, plan.convention(), notices);
            lock = RunLock.acquire(
                    folder,
                    lockName,
                    folder + " is locked: another process is doing the same work. Wait for it, or stop it.");
        } catch (IOException e) {
            throw Faults.cannotWrite(folder, e);
        }
    }

    /** The folder's name in its data directory. */
    public String name() {
        return name;
    }

    @Override
    public Optional<Attempt> read(Ruleset game) {
        return attempts.read(game);
    }

    @Override
    public void write(Ruleset game, Attempt attempt) {
        attempts.write(game, attempt);
    }

    /** Lets another process take over. */
    @Override
    public void close() {
        lock.close();
    }
}
