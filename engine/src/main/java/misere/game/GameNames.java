package misere.game;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The games that have names. A new one needs a line in {@link #GAMES}. */
final class GameNames {
    private record Named(String name, String title, Ruleset ruleset) {}

    private static final List<Named> GAMES = List.of(
            new Named("dawson", "Dawson's chess", TakeAndBreak.read("0.137")),
            new Named("dawsons-kayles", "Dawson's Kayles", TakeAndBreak.read("0.07")),
            new Named("kayles", "Kayles", TakeAndBreak.read("0.77")),
            new Named("nim", "Nim", new Nim()),
            new Named("grundy", "Grundy's game", new GrundysGame()));

    private GameNames() {}

    static Ruleset lookUp(String typed) {
        String text = typed.strip();
        if (text.isEmpty() || !Character.isLetter(text.charAt(0)) || text.matches("\\p{XDigit}[.·].*")) {
            return TakeAndBreak.read(text);
        }
        String wanted = letters(text);
        for (Named game : GAMES) {
            if (wanted.equals(letters(game.name())) || wanted.equals(letters(game.title()))) {
                return game.ruleset();
            }
        }
        String suggestion = GAMES.stream()
                .map(Named::name)
                .filter(name -> distance(wanted, letters(name)) <= (name.length() + 3) / 3)
                .min(Comparator.comparingInt(name -> distance(wanted, letters(name))))
                .map(name -> " Did you mean " + name + "?")
                .orElse("");
        throw new InputException(text + " is not a game." + suggestion + " Give a code such as 0.137, or one of "
                + String.join(", ", GAMES.stream().map(Named::name).toList()) + ".");
    }

    static String shortName(Ruleset ruleset) {
        return find(ruleset).map(Named::name).orElse(ruleset.name());
    }

    static Optional<String> title(Ruleset ruleset) {
        return find(ruleset).map(Named::title);
    }

    private static Optional<Named> find(Ruleset ruleset) {
        return GAMES.stream().filter(game -> game.ruleset().equals(ruleset)).findFirst();
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_'’ ]", "");
    }

    /** Levenshtein's. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                edits[i][j] = i == 0 || j == 0
                        ? i + j
                        : Math.min(
                                edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1),
                                Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
            }
        }
        return edits[a.length()][b.length()];
    }
}
