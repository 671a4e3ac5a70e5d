package misere.rule;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import misere.analysis.Certificate;
import misere.analysis.Quotient;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.LargePosition;
import misere.game.Ruleset;
import misere.search.Company;
import misere.search.Valuation;

/**
 * A solution of a whole game: a position is a loss exactly when its summary meets one of a few cases. One that comes from
 * {@link #find} is proved.
 *
 * @param ruleset the game
 * @param convention how it ends
 * @param weights how a position is summarised
 * @param losses the summaries of the losses
 * @param normalLosses under the held pass, those of the losses once the pass is spent; otherwise there are none
 */
public record Rule(Ruleset ruleset, Convention convention, Weights weights, Cases losses, Cases normalLosses) {
    /** The heap whose quotient is the first to be read for a rule. It is enough for a period of up to 3. */
    public static final int FIRST_HEAP_READ = 24;

    private static final long BYTES_TO_CHECK = 8L << 20;

    /** Whether the checker could prove a rule for this game: a finite octal code, and an ending other than the normal one. */
    public static boolean isPossible(Ruleset ruleset, Convention convention) {
        return convention != Convention.NORMAL && ruleset.definition().matches("[04]\\.[0-7]+");
    }

    /** Whether a quotient has grown in the last third of its heaps. No other is read for a rule. */
    public static boolean hasGrownLately(Quotient quotient) {
        return 3 * quotient.lastGrowth() > 2 * quotient.largestHeap();
    }

    /** The rule that this quotient suggests, if it is still growing, suggests one, and the checker proves it. */
    public static Optional<Rule> find(Quotient quotient, Budget budget) {
        return isPossible(quotient.ruleset(), quotient.convention()) && hasGrownLately(quotient)
                ? new RuleGuess(quotient, budget).rule()
                : Optional.empty();
    }

    /** Whether the checker proves it from the rules of the game. */
    public boolean isProved(Budget budget) {
        return certificate().holds(budget);
    }

    /** Whether the player to move loses. */
    public boolean isLoss(LargePosition position) {
        return losses.hold(weights.summary(position));
    }

    /** For each kind of heap, the position without one heap of that kind. */
    public IntFunction<Company> companies(LargePosition position) {
        List<BigInteger> whole = weights.summary(position);
        return kind -> new Beside(weights, losses, weights.without(position, kind, whole));
    }

    /** A finite monoid for the heaps up to this one, if the rule gives one. It is for one thread. */
    public Optional<Valuation> valuation(int largest) {
        return Reduced.of(weights, losses, largest);
    }

    /** The rule as the checker reads it. */
    public Certificate certificate() {
        List<String> letters = weights.letters();
        StringBuilder text = new StringBuilder("misere-certificate 2\n")
                .append("game " + ruleset.definition() + "\nplay " + convention + "\nclaim rule\n");
        for (int top = 0; top < weights.tops(); top += weights.keeps()) {
            text.append("family " + spaced(letters.subList(top, top + weights.keeps())) + "\n");
        }
        text.append("counters " + spaced(letters.subList(weights.tops(), letters.size())) + "\n");
        for (int heap = 1; heap <= weights.progressions().size(); heap++) {
            Weights.Progression progression = weights.progression(heap);
            text.append(heap == weights.small() + 1 ? "period " + weights.period() + "\n" : "")
                    .append("heap " + heap)
                    .append(
                            progression.family() == Weights.NO_FAMILY
                                    ? ""
                                    : " family " + letters.get(progression.family() * weights.keeps()))
                    .append(" weight " + spaced(progression.base()))
                    .append(heap > weights.small() ? " step " + spaced(progression.step()) + "\n" : "\n");
        }
        losses.all().forEach(conditions -> text.append("loss " + format(conditions) + "\n"));
        normalLosses.all().forEach(conditions -> text.append("normal-loss " + format(conditions) + "\n"));
        return new Certificate(text + "end\n", BYTES_TO_CHECK);
    }

    private String format(List<Condition> conditions) {
        return conditions.stream().map(each -> each.format(weights.letters())).collect(Collectors.joining(" and "));
    }

    private static String spaced(List<?> words) {
        return words.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
}
