package misere.cli.questions;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import misere.cli.options.TextFile;
import misere.game.Board;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.game.PositionFile;
import misere.solution.Answers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "outcome",
        description = "Says who wins: P if the player to move loses, else N.",
        footer = "  misere outcome 3+13+20 --moves")
public final class OutcomeCommand extends Question {
    @Parameters(
            paramLabel = "POSITION",
            description = "Heaps, as in 3+13+20 or 5x2+2x4. A solved game takes up to 10^18. '20+*2' has a Nim heap,"
                    + " and 1+1+passed has spent its pass.")
    List<String> words = new ArrayList<>();

    @Option(
            names = "--file",
            paramLabel = "F",
            description = "Read one position a line. With -, each line of standard input is answered as it arrives.")
    private @Nullable String file;

    @Option(
            names = "--column",
            split = ",",
            paramLabel = "C",
            description = "The columns of the file that hold heaps, by title or by number from 1.")
    List<String> columns = new ArrayList<>();

    @Option(names = "--moves", description = "Add the winning moves.")
    boolean withMoves;

    @Option(names = "--genus", description = "Add the genus of the sum.")
    boolean withGenus;

    @Mixin
    MoveLimit limit;

    private volatile @Nullable Batch batch;

    @Override
    void answer() {
        if (words.isEmpty() == (file == null) || (file == null && !columns.isEmpty())) {
            throw new InputException(
                    "Give either a position, as in 'outcome 3+13+20', or --file. --column goes with --file.");
        }
        if (!withMoves) {
            refuse("'outcome' unless --moves is given", "--max-moves");
        }
        if (file == null) {
            Board board = board(words);
            try (OutcomeTable table = table(List.of(board.heaps()))) {
                table.answerBoards(List.of(board)).forEach(table::add);
            }
        } else {
            String source = TextFile.source(file);
            try (OutcomeTable table = table(PositionFeed.isQuickToReadTwice(file) ? lookThrough(file) : List.of())) {
                read(file, listed -> print(source, listed, table));
            }
        }
    }

    /** Finds any bad line before the work. It gives one position, which is past the limits of a search if any is. */
    private List<LargePosition> lookThrough(String name) {
        List<LargePosition> largest = new ArrayList<>(List.of(LargePosition.EMPTY));
        read(
                name,
                listed -> listed.stream()
                        .map(PositionFile.PositionOnLine::position)
                        .filter(position -> !position.isOrdinary())
                        .findAny()
                        .ifPresent(position -> largest.set(0, position)));
        return largest;
    }

    private void read(String name, Consumer<List<PositionFile.PositionOnLine>> batches) {
        try (PositionFeed feed = new PositionFeed(name, new PositionFile(ruleset, columns))) {
            for (var listed = feed.next(budget); !listed.isEmpty(); listed = feed.next(budget)) {
                batches.accept(listed);
            }
        }
    }

    /** {@code all} is empty if the positions are yet to come. Each then gets the limit of moves that it would alone. */
    private OutcomeTable table(List<LargePosition> all) {
        int most = limit.of(all);
        OutcomeTable.Request request = new OutcomeTable.Request(
                withMoves, withGenus, all.isEmpty() ? limit::of : some -> most, withMoves && most != Answers.ALL_MOVES);
        return new OutcomeTable(boards, request, printer, this::nameGame, all.isEmpty());
    }

    private void print(String source, List<PositionFile.PositionOnLine> listed, OutcomeTable table) {
        Batch lines = new Batch(game, listed, table::answer);
        batch = lines;
        try {
            lines.print(table::add, () -> {
                if (!printer.flush()) {
                    budget.cancel();
                    budget.check();
                }
            });
        } catch (InputException e) {
            throw new InputException(source + ": line " + lines.refusedLine() + ": " + e.getMessage());
        }
    }

    @Override
    protected String howToGoOn() {
        Batch lines = batch;
        return lines == null ? "" : lines.tooHard();
    }
}
