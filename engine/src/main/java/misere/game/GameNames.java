package misere.game;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import misere.game.internal.Line;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The games that have names. A new one needs a line in {@link #GAMES}, and a source in the manual. */
final class GameNames {
    private record NamedGame(String name, String title, Ruleset ruleset) {}

    /** It ends before a strip is full, so it is 0.007 only where the last move wins and nobody may pass. */
    private static final String TREBLECROSS = "treblecross";

    private static final Ruleset GRUNDYS_GAME = new GrundysGame();

    private static final List<NamedGame> GAMES = List.of(
            new NamedGame("dawson", "Dawson's chess", TakeAndBreak.read("0.137")),
            new NamedGame("dawsons-kayles", "Dawson's Kayles", TakeAndBreak.read("0.07")),
            new NamedGame("kayles", "Kayles", TakeAndBreak.read("0.77")),
            new NamedGame("nim", "Nim", new Nim()),
            new NamedGame("grundy", "Grundy's game", GRUNDYS_GAME),
            new NamedGame("daisies", "Daisies", TakeAndBreak.read("4.7")),
            new NamedGame("double-kayles", "Double Kayles", TakeAndBreak.read("0.7777")),
            new NamedGame("guiles", "Guiles", TakeAndBreak.read("0.15")),
            new NamedGame("lasker", "Lasker's Nim", TakeAndBreak.read("4.(3)")),
            new NamedGame("officers", "Officers", TakeAndBreak.read("0.6")),
            new NamedGame("squares", "Subtract a square", SubtractionSet.squares()),
            new NamedGame("primes", "Subtract a prime", SubtractionSet.primes()),
            new NamedGame(TREBLECROSS, "Treblecross", TakeAndBreak.read("0.007")));

    /** A pool's definition, under which its runs are stored, has these by name and every other game by its code. */
    private static final Set<String> NAMED_IN_POOLS = Set.of("dawson", "dawsons-kayles", "kayles", "nim", "grundy");

    private static final Pattern CGSUITE = Pattern.compile("^(?:game\\.heap\\.)?(?:TakeAndBreak\\(\"?(.*?)\"?\\)$)?");

    private GameNames() {}

    static Ruleset lookUp(String typed) {
        String text = CGSUITE.matcher(typed.strip()).replaceFirst("$1");
        return SubtractionSet.read(text).orElseGet(() -> isCode(text) ? byCode(text) : byName(text));
    }

    static void requireMeaningUnder(Convention convention, String typed) {
        if (convention != Convention.NORMAL && letters(typed).contains(TREBLECROSS)) {
            throw new InputException(
                    "Treblecross is the code 0.007 only under normal play. Give --play normal, or write"
                            + " 0.007 for the code under another ending.");
        }
    }

    private static boolean isCode(String text) {
        return text.isEmpty() || !Character.isLetter(text.charAt(0)) || text.matches("\\p{XDigit}!?[.·].*");
    }

    private static Ruleset byCode(String text) {
        Ruleset game = TakeAndBreak.read(text);
        return game.definition().equals("4!.0") ? GRUNDYS_GAME : game;
    }

    private static Ruleset byName(String text) {
        String wanted = letters(Line.quote(text));
        for (NamedGame game : GAMES) {
            if (wanted.equals(letters(game.name())) || wanted.equals(letters(game.title()))) {
                return game.ruleset();
            }
        }
        ToIntFunction<String> edits =
                name -> LevenshteinDistance.getDefaultInstance().apply(wanted, letters(name));
        String suggestion = GAMES.stream()
                .map(NamedGame::name)
                .filter(name -> edits.applyAsInt(name) <= (name.length() + 3) / 3)
                .min(Comparator.comparingInt(edits))
                .map(name -> " Did you mean " + name + "?")
                .orElse("");
        throw new InputException(Line.quote(text) + " is not a game." + suggestion
                + " Give a code such as 0.137, a subtraction set in quotes such as '{1,3,4}', or one of "
                + String.join(", ", GAMES.stream().map(NamedGame::name).toList()) + ".");
    }

    static String shortName(Ruleset ruleset) {
        return shortName(ruleset, Ruleset::definition);
    }

    static String shortName(Ruleset ruleset, Function<Ruleset, String> otherwise) {
        return find(ruleset)
                .map(NamedGame::name)
                .filter(NAMED_IN_POOLS::contains)
                .orElseGet(() -> otherwise.apply(ruleset));
    }

    /** As in {@code Kayles (0.77)}, or the code alone. */
    static String title(Ruleset ruleset) {
        return find(ruleset)
                .map(game -> game.name().equals(TREBLECROSS)
                        ? ruleset + " (under normal play, heap n+2 is Treblecross on n cells)"
                        : game.title() + " (" + ruleset + ")")
                .orElse(ruleset.name());
    }

    private static Optional<NamedGame> find(Ruleset ruleset) {
        return GAMES.stream().filter(game -> game.ruleset().equals(ruleset)).findFirst();
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_'’ ]", "");
    }
}
