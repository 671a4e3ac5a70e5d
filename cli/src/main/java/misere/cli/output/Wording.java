package misere.cli.output;

import java.util.List;
import misere.analysis.Periodicity;
import misere.game.Convention;
import misere.game.Ruleset;
import misere.solution.stored.Summary;

/** What several commands say in the same way. */
public final class Wording {
    private Wording() {}

    /** A heap as a cell: a number, unless it goes by a name. */
    public static Object heap(Ruleset ruleset, int heap) {
        return heap == 0 || ruleset.label(heap).equals(Integer.toString(heap)) ? heap : ruleset.label(heap);
    }

    /** As in {@code 1 game} and {@code 2 classes}. */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }

    /** The game and its ending, as they stand above results. */
    public static String describe(Ruleset ruleset, Convention convention) {
        return ruleset.description()
                + switch (convention) {
                    case MISERE -> ". Misère play.";
                    case NORMAL -> ". Normal play.";
                    case PASS -> ". Normal play with a held pass.";
                };
    }

    /** The game's name in a sentence, without its rules. */
    public static String game(Ruleset ruleset) {
        return ruleset.isListed() ? ruleset.name() : ruleset.description().split(": ", 2)[0];
    }

    public static String quotient(Ruleset ruleset, Convention convention) {
        return "the quotient of " + game(ruleset) + " under " + ending(convention);
    }

    public static String ending(Convention convention) {
        return switch (convention) {
            case MISERE -> "misère play";
            case NORMAL -> "normal play";
            case PASS -> "the held pass";
        };
    }

    public static String period(Periodicity found) {
        return "period " + found.period() + " from heap " + found.start() + ", proved by the heaps to "
                + found.provedAt();
    }

    /** Why a quotient is infinite or open. {@code floors} are the classes in the boxes from size 1. */
    public static String unclosed(Ruleset ruleset, Summary summary, List<Integer> floors) {
        String heap = ruleset.label(summary.heap());
        return summary.witness()
                .map(line -> "The quotient is proved infinite from heap " + heap + " on. " + line.sentence(ruleset))
                .orElse("Open means that at heap " + heap + " the diagrams have no period, and that no proof was found"
                        + " that the quotient is infinite. 'misere solve' tries for longer. The order is at least the "
                        + summary.order() + " of the heap before."
                        + (floors.isEmpty() ? "" : " Boxes from size 1 give these floors for it: " + floors + "."));
    }
}
