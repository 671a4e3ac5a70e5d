package misere.game;

import static misere.game.PositionSyntax.NUMBER;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * All that stands before the player to move, as in {@code 20+*2} or {@code 1+1+passed}.
 *
 * @param heaps the heaps of the game
 * @param nim the Nim heaps beside them
 * @param passed whether the held pass has been spent, which leaves a game of normal play
 */
public record Board(LargePosition heaps, LargePosition nim, boolean passed) {
    private static final String PASSED = "passed";
    private static final Pattern TERM = Pattern.compile("(?<![^\\h,;+(\\[])(?:" + PASSED + "|(?<count>" + NUMBER
            + "\\h*+[xX×]\\h*+)?\\*(?<size>" + NUMBER + "))(?![^\\h,;+)\\]])");

    /** Heaps of the game alone. */
    public static Board of(LargePosition heaps) {
        return new Board(heaps, LargePosition.EMPTY, false);
    }

    /** Reads what {@link Ruleset#parseLarge} does, with Nim heaps such as {@code *2} or {@code 3x*2}, and {@code passed}. */
    public static Board parse(Ruleset ruleset, String typed) {
        LargePosition nim = LargePosition.EMPTY;
        boolean passed = false;
        Matcher term = TERM.matcher(typed);
        while (term.find()) {
            if (term.group("size") != null) {
                nim = nim.plus(new Nim().parseLarge(term.group().replace("*", "")));
            } else if (passed) {
                throw new InputException("There is only one pass to spend. Write 'passed' once.");
            } else {
                passed = true;
            }
        }
        String rest = term.replaceAll("0");
        try {
            return new Board(ruleset.parseLarge(rest), nim, passed);
        } catch (InputException e) {
            throw new InputException(String.valueOf(e.getMessage()).replace("'" + rest + "' is", "'" + typed + "' is"));
        }
    }

    /** Whether any Nim heap stands beside the game's. */
    public boolean hasNim() {
        return nim.kinds() > 0;
    }

    /** The same heaps once the pass is spent. */
    public Board afterPass() {
        return new Board(heaps, nim, true);
    }

    /** Both on one board. */
    public Board plus(Board other) {
        return new Board(heaps.plus(other.heaps), nim.plus(other.nim), passed || other.passed);
    }

    /** Writes it so that {@link #parse} reads it back. */
    public String format(Ruleset ruleset) {
        if (!hasNim() && !passed) {
            return ruleset.formatLarge(heaps);
        }
        List<String> terms = new ArrayList<>();
        if (heaps.kinds() > 0 || !hasNim()) {
            terms.add(ruleset.formatLarge(heaps));
        }
        if (hasNim()) {
            terms.add(nim.format(size -> "*" + size));
        }
        if (passed) {
            terms.add(PASSED);
        }
        return String.join("+", terms);
    }
}
