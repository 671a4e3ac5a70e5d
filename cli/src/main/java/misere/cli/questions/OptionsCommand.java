package misere.cli.questions;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import misere.game.Board;
import misere.solution.Boards;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "options",
        description = "Lists every move, and who then wins. A move to P is a winning one.",
        footer = "  misere options 3+13")
public final class OptionsCommand extends Question {
    @Parameters(arity = "1..*", paramLabel = "POSITION", description = "Heaps, as in 3+13 or '20+*2'.")
    List<String> words = new ArrayList<>();

    @Mixin
    MoveLimit limit;

    @Override
    void answer() {
        Board board = board(words);
        int most = limit.of(List.of(board.heaps(), board.nim()));
        Boards.BoardOptions found = boards.options(board, most);
        List<Boolean> losses = boards.losses(found.leaving());
        nameGame();
        printer.table(
                List.of("option", "outcome"),
                IntStream.range(0, losses.size()).boxed().toList(),
                i -> List.of(found.leaving().get(i).format(ruleset), outcome(losses.get(i))));
        if (found.more()) {
            printer.note(MoveLimit.note(most, "moves"));
        }
    }
}
