package misere.cli.output;

import java.util.Optional;
import java.util.OptionalInt;
import misere.analysis.Witness;
import misere.game.Convention;
import misere.game.Position;
import misere.game.Ruleset;

/**
 * Why a quotient is infinite, as {@code solve}, {@code survey} and {@code report} put it.
 *
 * @param rulesFile the name of the file that the game came from, if it is known
 */
public record Theorem(Ruleset ruleset, Convention convention, Witness witness, Optional<String> rulesFile) {
    /** The options that name a game. */
    public static String options(Ruleset ruleset, String rulesFile) {
        if (ruleset.definition().contains("\n")) {
            return "--rules " + quoted(rulesFile);
        }
        return (ruleset.isListed() ? "--pool " : "--game ") + quoted(ruleset.definition());
    }

    public String sentence() {
        return witness.sentence(ruleset);
    }

    /** The whole of it, for a quotient that is infinite from this heap. */
    public String statement(int heap) {
        return "From heap " + ruleset.label(heap) + " on, " + Wording.quotient(ruleset, convention) + " is infinite. "
                + sentence();
    }

    /** The command that draws the line. */
    public String command() {
        Witness.View view = witness.view();
        OptionalInt cut = view.strategy().cut();
        return "misere plane " + options(ruleset, rulesFile.orElse("FILE"))
                + (convention == Convention.MISERE ? "" : " --play " + convention) + " "
                + word(view.across()) + " " + word(view.upwards())
                + (view.beside().count() == 0 ? "" : " --beside " + word(view.beside())) + " --size " + view.size()
                + (cut.isPresent() ? " --cut " + cut.getAsInt() : "");
    }

    private String word(Position position) {
        return quoted(ruleset.format(position));
    }

    private static String quoted(String word) {
        return word.matches("[\\w.,:+/-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
