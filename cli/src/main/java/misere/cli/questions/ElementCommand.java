package misere.cli.questions;

import static misere.cli.options.Shared.DATA_DIR;
import static misere.cli.options.Shared.FORMAT;
import static misere.cli.options.Shared.GAME;
import static misere.cli.options.Shared.MEMORY;
import static misere.cli.options.Shared.NO_STORE;
import static misere.cli.options.Shared.PLAY;
import static misere.cli.options.Shared.THREADS;
import static misere.cli.options.Shared.TIME_LIMIT;

import java.util.ArrayList;
import java.util.List;
import misere.analysis.Quotient;
import misere.analysis.Quotients;
import misere.cli.options.GameOptions;
import misere.cli.options.Obeys;
import misere.cli.output.Wording;
import misere.game.Board;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.solution.QuotientSequence;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "element",
        description = "Gives the element of the quotient that a position is, as 'monoid' names it.",
        footer = "  misere element 9+20")
@Obeys({GAME, PLAY, FORMAT, TIME_LIMIT, MEMORY, THREADS, DATA_DIR, NO_STORE})
public final class ElementCommand extends Question {
    @Parameters(arity = "1..*", paramLabel = "POSITION", description = "Heaps, as in 9+20.")
    List<String> words = new ArrayList<>();

    @Option(
            names = {"--to", "--at"},
            paramLabel = "H",
            description = "The largest heap of the quotient. Default: the position's largest.")
    private @Nullable Integer to;

    @Override
    void answer() {
        Board board = board(words);
        long largest = to != null
                ? GameOptions.heap(ruleset, "--to", to)
                : Math.max(1, board.heaps().largest());
        if (largest < board.heaps().largest()) {
            throw new InputException("The position has a heap past --to " + to + ", and so is not in that quotient.");
        }
        Object heap = ruleset.isListed() ? Wording.heap(ruleset, (int) largest) : (Object) largest;
        LargePosition position = admitLarge(largest, List.of(board)).get(0);
        long last = Math.max(largest, position.largest());
        if (last > ruleset.largestHeap() && ruleset.lastPlace() < 0) {
            throw new InputException("A heap of " + last + " is past the limit of " + ruleset.largestHeap()
                    + " for a quotient that can have no proved period.");
        }
        QuotientSequence sequence =
                game.quotients((int) Math.min(last, Quotients.lastHeap(ruleset)), common.checkpointEvery, soFar -> {});
        if (!sequence.solution().covers(LargePosition.of(last))) {
            throw new InputException("No finite quotient is known to hold this position. "
                    + Wording.unclosed(ruleset, sequence.summary(), List.of()));
        }
        Quotient whole = sequence.solution().quotient();
        Quotient quotient = whole.at((int) Math.min(last, whole.largestHeap()));
        int element = quotient.elementOf(position);
        nameGame();
        printer.row(
                List.of("position", "element", "outcome", "order", "to_heap"),
                List.of(
                        ruleset.formatLarge(position),
                        quotient.presentation().word(element).toString(),
                        outcome(quotient.isLoss(element)),
                        quotient.order(),
                        heap));
    }
}
