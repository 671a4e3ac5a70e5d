package misere.store.games;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import misere.game.Ruleset;
import misere.solution.stored.Attempt;
import misere.solution.stored.SolveStore;
import misere.store.StoreException;
import misere.store.internal.disk.Disk;
import misere.store.internal.disk.RunLock;
import misere.store.internal.solves.Attempts;
import misere.store.internal.solves.GamesFolder;
import misere.store.internal.solves.Manifest;
import misere.store.internal.solves.StoredAttempts;

/** A stored solve or survey that is open for writing. Any method may throw {@link StoreException}. */
public final class GameFolder implements SolveStore, AutoCloseable {
    private final Path folder;
    private final Attempts attempts;
    private final SolveStore elsewhere;
    private final RunLock lock;
    private final Consumer<String> notices;
    private volatile boolean gainedGround;

    GameFolder(Path directory, String name, Manifest manifest, String lockName, Consumer<String> notices) {
        this.notices = notices;
        folder = Disk.requireFolder(directory).resolve(name);
        // A survey's rows are those of its own time limit, so it takes nothing from other folders.
        elsewhere = manifest.survey()
                ? SolveStore.NONE
                : new StoredAttempts(directory, manifest.convention(), unused -> {});
        lock = RunLock.acquire(folder, lockName);
        try {
            new GamesFolder(folder).writeManifest(manifest);
            Disk.syncFolder(directory);
            attempts = new Attempts(folder, manifest.convention());
        } catch (RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /** The folder's name in its data directory. */
    public String name() {
        return folder.getFileName().toString();
    }

    /** Notes the command that a resume is to give again, with its last heap and its time for each game. */
    public void asked(String command, int last, Duration timeEach) {
        new GamesFolder(folder).writeRequest(command, last, timeEach);
    }

    @Override
    public Optional<Attempt> read(Ruleset game) {
        return best(game, file -> notices.accept(file + " is damaged or of another game, and is ignored."));
    }

    private Optional<Attempt> best(Ruleset game, Consumer<Path> damage) {
        return Stream.concat(attempts.best(game, damage).stream(), elsewhere.read(game).stream())
                .max(Attempt.BY_KNOWLEDGE);
    }

    @Override
    public void write(Ruleset game, Attempt attempt) {
        boolean gains = !gainedGround && attempt.gainsOn(best(game, toldAlready -> {}));
        attempts.write(game, attempt);
        if (gains) {
            gainedGround = true;
        }
    }

    /** Whether anything was written since it was opened that the next sitting need not do again. */
    public boolean hasGainedGround() {
        return gainedGround;
    }

    /** Lets another process take over. */
    @Override
    public void close() {
        lock.close();
    }
}
