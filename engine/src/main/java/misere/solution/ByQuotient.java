package misere.solution;

import java.util.List;
import java.util.Optional;
import misere.analysis.Quotient;
import misere.analysis.Quotients;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.game.Convention;
import misere.game.LargePosition;
import misere.game.Ruleset;
import misere.solution.stored.Attempt;
import misere.solution.stored.SolveStore;
import misere.solution.stored.Summary;
import org.jspecify.annotations.Nullable;

/** Any counts of the heaps that a finite quotient covers, and any heaps once it has a period. */
final class ByQuotient implements Method {
    private final Ruleset ruleset;
    private final Convention convention;
    private final SolveStore solves;
    private final Budget budget;
    private @Nullable Solution best;
    /** The greatest effort that has ended short of its heap. No lesser one can do better. */
    private @Nullable Effort failed;

    ByQuotient(Ruleset ruleset, Convention convention, SolveStore solves, Budget budget) {
        this.ruleset = ruleset;
        this.convention = convention;
        this.solves = solves;
        this.budget = budget;
    }

    @Override
    public Optional<Elements> learn(List<LargePosition> positions, Effort effort) {
        long largest = Method.largest(positions);
        int last = (int) Math.min(largest, Quotients.lastHeap(ruleset));
        // With no period to hope for, a heap past the last is out of reach whatever is found.
        boolean hopeful = ruleset.lastPlace() >= 0 || (largest == last && ruleset.lastListable(last) == last);
        if (hopeful && !covers(last) && (failed == null || effort.compareTo(failed) > 0)) {
            budget.attempt(effort.limit, trial -> solveTo(last, effort, trial));
            failed = covers(last) ? failed : effort;
        }
        return Optional.ofNullable(best).map(Solution::elements);
    }

    private boolean covers(int heap) {
        return best != null && best.covers(LargePosition.of(heap));
    }

    private boolean solveTo(int last, Effort effort, Budget trial) {
        // The real game seldom closes where the game of its generators did not, and is slow to fail.
        trial.setLimit(Limit.REAL_GAME, 0);
        Optional<Attempt> stored = solves.read(ruleset);
        int end = stored.map(attempt -> attempt.lastFinite(last)).orElse(last);
        try (Solving solving = new Solving(ruleset, convention, end, trial)) {
            try {
                // What is stored is known to close, so checking it again is worth its cost unless the search is quick.
                boolean solved = stored.isPresent() && stored.get().summary().verdict() == Summary.Verdict.SOLVED;
                if (solved || (stored.isPresent() && effort != Effort.GLANCE)) {
                    trial.limitOperations(Long.MAX_VALUE);
                }
                stored.ifPresent(solving::resume);
                trial.limitOperations(effort.afterNextHeap(trial));
                solving.finishFinite(() -> trial.limitOperations(effort.afterNextHeap(trial)));
                return true;
            } finally {
                keep(solving.soFar());
            }
        }
    }

    /** The quotient at this heap, or else at the last that a steady effort reaches. */
    Optional<Quotient> upTo(int heap) {
        learn(List.of(LargePosition.of(Math.min(heap, Quotients.lastHeap(ruleset)))), Effort.STEADY);
        return Optional.ofNullable(best)
                .map(found -> covers(heap) ? found.quotient().at(heap) : found.quotient());
    }

    /** Takes a solution in place of the one in hand, unless that covers more. */
    void keep(Solution solution) {
        if (solution.periodicity().isPresent() || !covers(solution.quotient().largestHeap() + 1)) {
            best = solution;
        }
    }

    @Override
    public String whyNot(LargePosition position) {
        if (best == null) {
            return "";
        }
        Optional<Summary.Verdict> end = solves.read(ruleset)
                .filter(Attempt::stoppedClosing)
                .map(stored -> stored.summary().verdict());
        return " The quotient of " + ruleset + " is known only to heap "
                + best.quotient().largestHeap()
                + switch (end.orElse(best.verdict())) {
                    case INFINITE -> ", and is proved infinite at the next.";
                    case OPEN -> ", and does not close at the next.";
                    case FINITE, SOLVED -> ". If 'misere solve' can solve the game, any position is then answered.";
                };
    }
}
