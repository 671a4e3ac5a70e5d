package misere.cli.questions;

import static misere.cli.options.Shared.DATA_DIR;
import static misere.cli.options.Shared.FORMAT;
import static misere.cli.options.Shared.GAME;
import static misere.cli.options.Shared.MEMORY;
import static misere.cli.options.Shared.METHOD;
import static misere.cli.options.Shared.NO_STORE;
import static misere.cli.options.Shared.PLAY;
import static misere.cli.options.Shared.SCRATCH;
import static misere.cli.options.Shared.THREADS;
import static misere.cli.options.Shared.TIME_LIMIT;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import misere.budget.Budget;
import misere.cli.command.KnownGames;
import misere.cli.command.Subcommand;
import misere.cli.options.GameOptions;
import misere.cli.options.Obeys;
import misere.cli.output.Wording;
import misere.game.Board;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.game.Position;
import misere.game.Ruleset;
import misere.solution.Boards;
import misere.solution.Game;
import picocli.CommandLine.Mixin;

/** A command that asks about one game. It reads the stored work that can answer it, and keeps only hard-won tables. */
@SuppressWarnings("NullAway.Init") // The game and its rules are set before the answer is asked for.
@Obeys({GAME, PLAY, FORMAT, TIME_LIMIT, MEMORY, THREADS, DATA_DIR, SCRATCH, NO_STORE, METHOD})
abstract class Question extends Subcommand {
    @Mixin
    GameOptions options;

    Boards boards;
    Game game;
    Ruleset ruleset;
    private KnownGames known;

    abstract void answer();

    @Override
    protected final Budget prepare(Budget asked) {
        known = session().lend(asked);
        return known.budget();
    }

    @Override
    protected final void run() {
        known.use(() -> {
            ruleset = options.ruleset();
            Optional<Path> store =
                    Optional.of(common.dataDir()).filter(at -> !common.noStore && !Files.isRegularFile(at));
            boards = known.get(
                    new KnownGames.Identity(ruleset, options.convention, options.strategy(), store, common.scratch()));
            game = boards.game();
            answer();
        });
    }

    final Board board(List<String> words) {
        return Board.parse(ruleset, String.join(" ", words));
    }

    /** Reads positions that may hold Nim heaps, and {@link #admit}s them. */
    final List<Position> read(int largest, String... typed) {
        return admit(
                largest,
                Stream.of(typed).map(text -> Board.parse(ruleset, text)).toList());
    }

    final List<Position> admit(int largest, List<Board> typed) {
        return admitLarge(largest, typed).stream()
                .map(LargePosition::toPosition)
                .toList();
    }

    /** Turns to the game in which these boards are sums of heaps. It keeps the numbers of the heaps to {@code largest}. */
    final List<LargePosition> admitLarge(long largest, List<Board> typed) {
        if (typed.stream().anyMatch(Board::passed)) {
            throw new InputException("'" + spec.name() + "' takes no spent pass. What it leaves is normal play.");
        }
        Boards.Host host = boards.host(typed, largest);
        game = host.game();
        ruleset = game.ruleset();
        return typed.stream().map(host::position).toList();
    }

    @Override
    protected boolean savesWork() {
        return false;
    }

    /** Names the game above a table. It is printed once there is an answer, so that an error stands alone. */
    final void nameGame() {
        if (!session().hasNamed(describe())) {
            printer.heading(describe());
        }
    }

    final String describe() {
        return Wording.describe(ruleset, options.convention);
    }

    static String outcome(boolean loss) {
        return loss ? "P" : "N";
    }

    final List<String> format(List<Position> positions) {
        return positions.stream().map(ruleset::format).toList();
    }
}
