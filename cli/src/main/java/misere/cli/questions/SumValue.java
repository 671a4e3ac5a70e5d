package misere.cli.questions;

import java.util.List;
import misere.analysis.Genus;
import misere.cli.options.GameOptions;
import misere.game.Board;
import misere.game.Convention;
import misere.game.Position;

/** One position's genus under misère play, or its Grundy value under normal play. */
public final class SumValue extends Question {
    private final String typed;

    public SumValue(GameOptions options, List<String> words) {
        this.options = options;
        typed = String.join(" ", words);
    }

    @Override
    void answer() {
        if (options.convention == Convention.NORMAL) {
            Board board = Board.parse(ruleset, typed);
            long value = boards.grundy(board);
            nameGame();
            printer.row(List.of("position", "grundy"), List.of(board.format(ruleset), value));
            return;
        }
        Position position = read(0, typed).get(0);
        Genus genus = Genus.of(game, List.of(position)).get(0);
        nameGame();
        printer.row(
                List.of("position", "genus", "kind"),
                List.of(ruleset.format(position), genus.toString(), genus.kind().toString()));
    }
}
