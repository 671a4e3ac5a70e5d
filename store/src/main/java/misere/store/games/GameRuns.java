package misere.store.games;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import misere.game.Convention;
import misere.game.Ruleset;
import misere.solution.Survey;
import misere.store.DataDirectory;
import misere.store.StoreException;
import misere.store.internal.disk.RunLock;
import misere.store.internal.solves.Manifest;

/**
 * Opens the solves and surveys of a data directory for writing. {@link DataDirectory} lists, checks and deletes them.
 * Any method may throw {@link StoreException}.
 */
public final class GameRuns {
    private final Path directory;

    /** The directory need not exist until something is opened. */
    public GameRuns(Path directory) {
        this.directory = directory;
    }

    /** Opens the solve of one game, and creates it if it is new. {@code notices} hears of damaged files. */
    public GameFolder openSolve(Ruleset game, Convention convention, Consumer<String> notices) {
        Manifest manifest = new Manifest(false, convention, List.of(game));
        return new GameFolder(directory, manifest.name(), manifest, RunLock.FILE, notices);
    }

    /** Opens a whole survey for one shard of it, as in {@link Survey#shard}. A process that does it all is 1 of 1. */
    public GameFolder openSurvey(Survey survey, int index, int count, Consumer<String> notices) {
        Manifest manifest = new Manifest(true, survey.convention(), survey.games());
        String shard = count == 1 ? "" : "-" + (index == 0 ? count : index) + "-of-" + count;
        return new GameFolder(directory, manifest.name(), manifest, RunLock.FILE + shard, notices);
    }

    /** Opens a listed solve or survey, whatever its folder has been named. */
    public GameFolder reopen(GameRun run, Consumer<String> notices) {
        Manifest manifest = new Manifest(run.survey(), run.convention(), run.games());
        return new GameFolder(directory, run.name(), manifest, RunLock.FILE, notices);
    }
}
