package misere.solution;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import misere.analysis.Quotient;
import misere.analysis.Quotients;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.budget.SearchStopped;
import misere.game.Convention;
import misere.game.LargePosition;
import misere.game.Ruleset;
import misere.rule.Rule;
import misere.search.Company;
import misere.search.Valuation;
import misere.solution.stored.Attempt;
import misere.solution.stored.SolveStore;
import misere.solution.stored.Summary;
import org.jspecify.annotations.Nullable;

/** Any position of a game whose quotient grows for ever, by a rule that is stored or soon found. */
final class ByRule implements Method {
    /** Up to here the quotient of such a game costs less than its rule. */
    private static final int LAST_HEAP_LEFT_TO_OTHERS = 40;

    private record ProvedRule(Rule rule) implements PartialOracle {
        @Override
        public boolean covers(LargePosition position) {
            return true;
        }

        @Override
        public BitSet losses(List<LargePosition> positions) {
            return PartialOracle.where(positions, rule::isLoss);
        }

        @Override
        public Optional<IntFunction<Company>> companies(LargePosition position) {
            return Optional.of(rule.companies(position));
        }

        @Override
        public Optional<Valuation> valuation(int largest) {
            return rule.valuation(largest);
        }
    }

    private final Ruleset ruleset;
    private final Convention convention;
    private final SolveStore solves;
    private final Budget budget;
    private @Nullable Rule rule;
    private boolean tried;

    ByRule(Ruleset ruleset, Convention convention, SolveStore solves, Budget budget) {
        this.ruleset = ruleset;
        this.convention = convention;
        this.solves = solves;
        this.budget = budget;
    }

    @Override
    public Optional<PartialOracle> learn(List<LargePosition> positions, Effort effort) {
        if (!tried && Method.largest(positions) > LAST_HEAP_LEFT_TO_OTHERS && Rule.isPossible(ruleset, convention)) {
            Optional<Summary> settled =
                    solves.read(ruleset).map(Attempt::summary).filter(Summary::isFinal);
            rule = (settled.isPresent() ? settled.get().rule() : seek()).orElse(null);
            tried = true;
        }
        return Optional.ofNullable(rule).map(ProvedRule::new);
    }

    private Optional<Rule> seek() {
        return budget.attempt(Limit.QUICK_QUOTIENT, this::quotientToRead)
                .flatMap(closed -> closed)
                .flatMap(quotient -> RuleSearch.read(quotient, Rule.FIRST_HEAP_READ, budget));
    }

    /** The quotient of the first reading, taken as much further as that waits for and the trial allows. */
    private Optional<Quotient> quotientToRead(Budget trial) {
        int heap = Rule.FIRST_HEAP_READ;
        trial.setLimit(Limit.REAL_GAME, 0);
        try (Quotients quotients = new Quotients(ruleset, convention, RuleSearch.lastHeapAwaited(heap), trial)) {
            if (!IntStream.rangeClosed(1, heap).allMatch(quotients::moveTo)
                    || !Rule.hasGrownLately(quotients.latest())) {
                return Optional.empty();
            }
            try {
                for (boolean closed = true; closed && RuleSearch.waits(quotients.latest(), heap); ) {
                    closed = quotients.moveTo(quotients.reached() + 1);
                }
            } catch (SearchStopped dear) {
                // What has been reached is still worth a reading.
                budget.check();
            }
            return Optional.of(quotients.latest());
        }
    }

    /** A game that is solved needs no search for a rule, whether it has one or a period. */
    void keep(Solution solution) {
        if (solution.verdict() == Summary.Verdict.SOLVED) {
            rule = solution.rule().orElse(rule);
            tried = true;
        }
    }
}
