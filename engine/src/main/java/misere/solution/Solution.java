package misere.solution;

import java.util.Optional;
import misere.analysis.Certificate;
import misere.analysis.Periodicity;
import misere.analysis.Quotient;
import misere.analysis.Quotients;
import misere.analysis.Witness;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.game.Ruleset;
import misere.rule.Rule;
import misere.solution.stored.Summary;
import misere.solution.stored.Summary.Verdict;
import org.jspecify.annotations.Nullable;

/** What solving a game has found: a verdict, and the last finite quotient. {@link Answers} plays from it. */
public final class Solution {
    /** A theorem, with the certificate that the checker has accepted for it. */
    record Infinite(Witness witness, Certificate certificate) {}

    private final Verdict verdict;
    private final int heap;
    private final Quotient quotient;
    private final Optional<Periodicity> periodicity;
    private final @Nullable Infinite infinite;
    private final Optional<Rule> rule;

    Solution(Verdict verdict, int heap, Quotient quotient, @Nullable Infinite infinite, Optional<Rule> rule) {
        this.verdict = verdict;
        this.heap = heap;
        this.quotient = quotient;
        this.infinite = infinite;
        this.rule = rule;
        periodicity = quotient.periodicity();
    }

    /** Goes on until a period or a rule is proved, the quotient stops closing or the heaps end. {@link Solving} can resume. */
    public static Solution of(Ruleset ruleset, Convention convention, Budget budget) {
        try (Solving solving = new Solving(ruleset, convention, Quotients.lastHeap(ruleset), budget)) {
            return solving.finish();
        }
    }

    /** The game. */
    public Ruleset ruleset() {
        return quotient.ruleset();
    }

    /** How the game ends. */
    public Convention convention() {
        return quotient.convention();
    }

    /** How far the game is solved. */
    public Verdict verdict() {
        return verdict;
    }

    /** The heap that the verdict speaks of. */
    public int heap() {
        return heap;
    }

    /** The last finite quotient, which for a game with a period is that of all heaps. */
    public Quotient quotient() {
        return quotient;
    }

    /** The proved period of the pretending function. A solved game has one, or else a rule. */
    public Optional<Periodicity> periodicity() {
        return periodicity;
    }

    /** The rule that solves a game whose quotient keeps growing. */
    public Optional<Rule> rule() {
        return rule;
    }

    /** The line of sums that makes the quotient infinite, if that is the verdict. */
    public Optional<Witness> witness() {
        return Optional.ofNullable(infinite).map(Infinite::witness);
    }

    /** The proof of the verdict. For an open game it is that of the last finite quotient. */
    public Certificate certificate() {
        return infinite != null
                ? infinite.certificate()
                : rule.map(Rule::certificate).orElseGet(() -> Certificate.of(quotient));
    }

    /** The solution as one row. {@link StoredSolving#summary} adds what stopped the work. */
    public Summary summary() {
        return new Summary(
                ruleset().name(),
                convention(),
                verdict,
                heap,
                quotient.order(),
                quotient.pPortion().size(),
                periodicity,
                convention() == Convention.MISERE ? Optional.of(quotient.isTame()) : Optional.empty(),
                witness(),
                rule,
                Optional.empty());
    }

    /** Whether the quotient is proved to hold for all the heaps of this position. */
    public boolean covers(LargePosition position) {
        return elements().covers(position);
    }

    /** The element of the quotient that a position is. One that is not covered is refused. */
    public int elementOf(LargePosition position) {
        if (!covers(position)) {
            throw new InputException("A heap of " + position.largest() + " is past what is proved of " + ruleset()
                    + ", which is the heaps to " + quotient.largestHeap() + ".");
        }
        return elements().of(position);
    }

    /** Whether the player to move loses. With no rule, a position that is not covered is refused. */
    public boolean isLoss(LargePosition position) {
        return rule.isPresent() ? rule.get().isLoss(position) : quotient.isLoss(elementOf(position));
    }

    Elements elements() {
        return new Elements(
                quotient::elementOfHeap, quotient.largestHeap(), periodicity, quotient::times, quotient::isLoss);
    }
}
