package misere.cli.games;

import static misere.cli.options.Shared.CHECKPOINTS;
import static misere.cli.options.Shared.DATA_DIR;
import static misere.cli.options.Shared.FORMAT;
import static misere.cli.options.Shared.GAME;
import static misere.cli.options.Shared.MEMORY;
import static misere.cli.options.Shared.NO_STORE;
import static misere.cli.options.Shared.PLAY;
import static misere.cli.options.Shared.QUIET;
import static misere.cli.options.Shared.THREADS;
import static misere.cli.options.Shared.TIME_LIMIT;

import java.time.Duration;
import misere.cli.command.Subcommand;
import misere.cli.options.Obeys;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Ruleset;
import misere.solution.stored.SolveStore;
import misere.store.games.GameFolder;
import misere.store.games.GameRun;
import misere.store.games.GameRuns;
import org.jspecify.annotations.Nullable;

/** A command that solves games, and keeps what it finds in a folder unless {@code --no-store} says not to. */
@Obeys({GAME, PLAY, FORMAT, QUIET, TIME_LIMIT, MEMORY, THREADS, DATA_DIR, NO_STORE, CHECKPOINTS})
public abstract class SolvingCommand extends Subcommand {
    private volatile @Nullable GameFolder kept;

    /** Carries stored work on, as it was last asked or to a new last heap. */
    public abstract void resume(GameRun run, @Nullable Integer to);

    /** Says what {@link #resume} would reuse and compute, if the command can tell. */
    public void preview(GameRun run, @Nullable Integer to) {
        throw new InputException(
                "--dry-run is for a run's tables. 'misere status' says how far " + run.name() + " is.");
    }

    @Override
    public final String howToGoOn() {
        GameFolder folder = kept;
        if (folder == null) {
            return "";
        }
        return folder.hasGainedGround()
                ? " The work is saved: give the same command to go on."
                : " Nothing is lost, but nothing was gained: the next piece of the work needs more than this sitting had.";
    }

    protected final @Nullable GameFolder open(Ruleset ruleset, Convention convention) {
        return common.noStore ? null : new GameRuns(common.dataDir()).openSolve(ruleset, convention, err()::println);
    }

    protected final GameFolder reopen(GameRun run) {
        return new GameRuns(common.dataDir()).reopen(run, err()::println);
    }

    /** Notes in the folder what was asked, for {@code resume}. */
    protected final SolveStore ask(@Nullable GameFolder folder, String command, int last, Duration timeEach) {
        if (folder == null) {
            return SolveStore.NONE;
        }
        folder.asked(command, last, timeEach);
        kept = folder;
        return folder;
    }
}
