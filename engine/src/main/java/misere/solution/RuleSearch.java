package misere.solution;

import java.util.List;
import java.util.Optional;
import misere.analysis.Quotients;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.budget.ResumePoints;
import misere.rule.Rule;

/** When a solving reads its quotient for a rule. Each reading has one try, in all the sittings. */
final class RuleSearch {
    /** A period shows only once the quotient has it three times. */
    private static final List<Integer> HEAPS = List.of(Rule.FIRST_HEAP_READ, 36, 48, 64);

    private static final String READ = "rule";

    private final Quotients quotients;
    private final ResumePoints resumePoints;
    private final Budget budget;
    private int read;

    RuleSearch(Quotients quotients, ResumePoints resumePoints, Budget budget) {
        this.quotients = quotients;
        this.resumePoints = resumePoints;
        this.budget = budget;
        read = resumePoints.findRow(READ).map(row -> row[0]).orElse(0);
    }

    /**
     * A reading waits until this heap for the quotient to grow once more. One that has stopped growing is solved far sooner
     * by its period.
     */
    static int lastHeapAwaited(int heap) {
        return heap + heap / 2;
    }

    /** Tries the readings that have fallen due. */
    Optional<Rule> catchUp() {
        for (int heap : HEAPS) {
            if (heap > read
                    && heap <= quotients.reached()
                    && quotients.periodicity().isEmpty()) {
                boolean grows = quotients.latest().lastGrowth() >= heap;
                if (!grows && quotients.reached() < lastHeapAwaited(heap)) {
                    break;
                }
                Optional<Rule> rule = grows ? tryAt(heap) : Optional.empty();
                if (rule.isPresent()) {
                    return rule;
                }
                read = heap;
                // With more memory the try may yet succeed.
                if (!budget.lackedMemory()) {
                    resumePoints.advanceRow(READ, new int[0], heap);
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Rule> tryAt(int heap) {
        Limit limit = heap == Rule.FIRST_HEAP_READ ? Limit.QUICK_RULE : Limit.PATIENT_RULE;
        return budget.attempt(limit, trial -> Rule.find(quotients.latest().at(heap), trial))
                .flatMap(found -> found);
    }
}
