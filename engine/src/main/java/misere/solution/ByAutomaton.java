package misere.solution;

import java.util.List;
import java.util.Optional;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.game.Convention;
import misere.game.LargePosition;
import misere.game.Ruleset;
import misere.internal.quotient.automaton.ProvedLosses;
import org.jspecify.annotations.Nullable;

/** Any counts of small heaps, by a proved automaton. It serves where the quotient is infinite. */
final class ByAutomaton implements Method {
    /** With more heaps than this an automaton is likely to be quicker than the search. */
    private static final int MOST_HEAPS_TO_SEARCH = 300;

    private static final long BYTES_OF_A_TRY = 384L << 20;

    private final Ruleset ruleset;
    private final Convention convention;
    private final Budget budget;
    private @Nullable ProvedLosses proved;
    private long failedAt = Long.MAX_VALUE;

    ByAutomaton(Ruleset ruleset, Convention convention, Budget budget) {
        this.ruleset = ruleset;
        this.convention = convention;
        this.budget = budget;
    }

    /** It gets all the time there is for positions that no search can hold, and else only a try. */
    @Override
    public Optional<PartialOracle> learn(List<LargePosition> positions, Effort effort) {
        List<LargePosition> crowded = positions.stream()
                .filter(position -> position.largest() <= ProvedLosses.MAX_HEAP)
                .filter(position ->
                        !position.isOrdinary() || position.toPosition().count() > MOST_HEAPS_TO_SEARCH)
                .toList();
        int needed = (int) Method.largest(
                crowded.stream().filter(position -> !position.isOrdinary()).toList());
        int largest = needed > 0 ? needed : (int) Method.largest(crowded);
        if (largest > 0 && !covers(largest)) {
            if (needed > 0) {
                seek(largest, budget);
            } else if (largest < failedAt) {
                budget.attempt(Limit.AUTOMATON, trial -> seek(largest, trial.child(BYTES_OF_A_TRY, 1)));
            }
            failedAt = covers(largest) ? failedAt : largest;
        }
        return Optional.ofNullable(proved).map(automaton -> PartialOracle.of(automaton::covers, automaton::isLoss));
    }

    private boolean covers(int heap) {
        return proved != null && proved.covers(LargePosition.of(heap));
    }

    private boolean seek(int largest, Budget allowed) {
        Optional<ProvedLosses> found = ProvedLosses.find(ruleset, convention, largest, allowed);
        found.ifPresent(automaton -> proved = automaton);
        return found.isPresent();
    }

    @Override
    public String whyNot(LargePosition position) {
        return position.largest() < failedAt || position.largest() > ProvedLosses.MAX_HEAP
                ? ""
                : " No automaton was found for the heaps to " + ruleset.label((int) failedAt) + ".";
    }
}
