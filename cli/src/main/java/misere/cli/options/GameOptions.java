package misere.cli.options;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Ruleset;
import misere.search.Strategy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a game and the way to search it. */
public final class GameOptions {
    enum SearchMethod {
        DIAGRAMS,
        PLAIN
    }

    @Option(
            names = "--game",
            paramLabel = "G",
            description =
                    "A code such as 0.137, 0.3F or '0.3[12]', a subtraction set such as '{1,3,4}', or dawson (default),"
                            + " dawsons-kayles, kayles, double-kayles, nim, lasker, grundy, daisies, guiles, officers, treblecross,"
                            + " squares, primes.")
    private @Nullable String game;

    @Option(
            names = "--rules",
            paramLabel = "FILE",
            description = "A game of your own, with lines such as '4: 0, 1, 1+2'.")
    private @Nullable String rules;

    @Option(names = "--pool", paramLabel = "GAMES", description = "Several games on one board, such as nim:3,kayles:5.")
    private @Nullable String pool;

    @Option(
            names = "--play",
            paramLabel = "P",
            description = "misere (default), normal, or pass: normal play with one held pass.")
    public Convention convention = Convention.MISERE;

    @Option(
            names = "--method",
            paramLabel = "M",
            description = "diagrams (default), or plain for a slow second opinion.")
    SearchMethod method = SearchMethod.DIAGRAMS;

    @Option(
            names = "--cut",
            paramLabel = "N",
            description = "The largest heap kept in diagrams. It changes the cost, never the answer.")
    private @Nullable Integer cut;

    public Ruleset ruleset() {
        if (Stream.of(game, rules, pool).filter(Objects::nonNull).count() > 1) {
            throw new InputException("Give only one of --game, --rules and --pool.");
        }
        if (rules != null) {
            return TextFile.parse(rules, Ruleset::parseRules);
        }
        String typed = pool != null ? pool : game != null ? game : "dawson";
        Ruleset.requireMeaningUnder(convention, typed);
        return pool != null ? Ruleset.parsePool(typed) : Ruleset.of(typed);
    }

    /** The name of the rules file, if one is given. */
    public Optional<String> rulesFile() {
        return Optional.ofNullable(rules).filter(name -> !name.equals("-"));
    }

    public Strategy strategy() {
        return new Strategy(method == SearchMethod.PLAIN, cut == null ? OptionalInt.empty() : OptionalInt.of(cut));
    }

    /** The heap that a flag names. A pool or a rules file needs none, and then means its last. */
    public static int heap(Ruleset ruleset, String flag, @Nullable Integer given) {
        return heap(ruleset, flag, given, ruleset.largestSearched());
    }

    /** The same under a limit of its own, which may be past the heaps of a search. */
    public static int heap(Ruleset ruleset, String flag, @Nullable Integer given, int limit) {
        if (given == null && !ruleset.isListed()) {
            throw new InputException("Say up to which heap, as in " + flag + " 20.");
        }
        int heap = given == null ? ruleset.largestHeap() : given;
        if (given == null && heap > limit) {
            throw new InputException("The rules go to heap " + heap + ", and this command to the limit of " + limit
                    + ". Say up to which heap, as in " + flag + " 20.");
        }
        if (heap < 1 || heap > limit) {
            throw new InputException(flag + " takes a heap from 1 to the limit of " + limit + ", not " + heap + ".");
        }
        return heap;
    }
}
