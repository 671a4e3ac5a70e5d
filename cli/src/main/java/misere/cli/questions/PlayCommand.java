package misere.cli.questions;

import static misere.cli.options.Shared.DATA_DIR;
import static misere.cli.options.Shared.GAME;
import static misere.cli.options.Shared.MEMORY;
import static misere.cli.options.Shared.METHOD;
import static misere.cli.options.Shared.NO_STORE;
import static misere.cli.options.Shared.PLAY;
import static misere.cli.options.Shared.THREADS;
import static misere.cli.options.Shared.TIME_LIMIT;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import misere.cli.command.ExitCode;
import misere.cli.options.Obeys;
import misere.game.Board;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.solution.Answers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Each of the program's turns is one question, so that no limit runs while the user thinks. */
@Command(
        name = "play",
        description = "Plays a position against you, perfectly. A time limit is for each of its moves.",
        footer = "  misere play 3+13+20")
@Obeys({GAME, PLAY, TIME_LIMIT, MEMORY, THREADS, DATA_DIR, NO_STORE, METHOD})
public final class PlayCommand extends Question {
    private static final String QUIT = "quit";

    @Parameters(arity = "1..*", paramLabel = "POSITION", description = "Where the game starts.")
    List<String> words = new ArrayList<>();

    @Option(names = "--second", description = "Let the program move first.")
    boolean programMoves;

    private boolean started;
    private Board board = Board.of(LargePosition.EMPTY);

    /** The user's. There are none once the game is over. */
    private List<Board> moves = List.of();

    @Override
    public Integer call() {
        int code = super.call();
        while (code == ExitCode.DONE && !moves.isEmpty()) {
            Optional<Board> move = usersMove();
            if (move.isEmpty()) {
                printer.line("The game is left at " + board.format(ruleset) + ", with you to move.");
                break;
            }
            board = move.get();
            programMoves = true;
            code = super.call();
        }
        return code;
    }

    @Override
    void answer() {
        if (!started) {
            start();
        }
        moves = List.of();
        if (programMoves) {
            Optional<Board> move = boards.bestMove(board);
            if (move.isEmpty()) {
                end("I", "You");
                return;
            }
            printer.line((move.get().passed() == board.passed() ? "I move to " : "I pass, which leaves ")
                    + move.get().format(ruleset) + ".");
            board = move.get();
        }
        moves = boards.options(board, Answers.ALL_MOVES).leaving();
        if (moves.isEmpty()) {
            end("You", "I");
        }
    }

    private void start() {
        board = board(words);
        if (!board.heaps().plus(board.nim()).isOrdinary()) {
            throw new InputException("That position is past the limits of a search, and too large to play out."
                    + " 'outcome --moves' gives its winning moves.");
        }
        boolean loss = boards.losses(List.of(board)).get(0);
        nameGame();
        printer.line((programMoves ? "I" : "You") + " move first from " + board.format(ruleset)
                + ", and with best play " + (loss == programMoves ? "you" : "I") + " win.");
        printer.line("Type what your move leaves, or what it does to one heap, as in 9->2+4. '?' lists your moves, and"
                + " 'quit' stops.");
        started = true;
    }

    private void end(String stuck, String other) {
        printer.line(stuck + " cannot move. " + (options.convention == Convention.MISERE ? stuck : other) + " win.");
    }

    private Optional<Board> usersMove() {
        while (printer.flush()) {
            String line = session()
                    .prompt()
                    .read(board.format(ruleset) + " -> ", QUIT)
                    .orElse(QUIT);
            if (line.equals(QUIT) || line.equals("exit")) {
                break;
            } else if (line.equals("?")) {
                printer.line(moves.stream().map(move -> move.format(ruleset)).collect(Collectors.joining(" ")));
            } else if (!line.isEmpty()) {
                try {
                    return Optional.of(move(line));
                } catch (InputException e) {
                    err().println(e.getMessage() + " '?' lists your moves.");
                }
            }
        }
        return Optional.empty();
    }

    private Board move(String line) {
        if (line.equals("pass")) {
            return moves.stream()
                    .filter(move -> move.passed() != board.passed())
                    .findFirst()
                    .orElseThrow(() -> new InputException("There is no pass to spend."));
        }
        String[] sides = line.split("->", 2);
        Board from = sides.length == 1 ? board : Board.parse(ruleset, sides[0]);
        Board to = Board.parse(ruleset, sides[sides.length - 1]);
        return moves.stream()
                .filter(move -> move.plus(from).equals(board.plus(to)))
                .findFirst()
                .orElseThrow(() -> new InputException("That is no move from " + board.format(ruleset) + "."));
    }
}
