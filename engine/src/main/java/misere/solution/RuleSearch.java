package misere.solution;

import java.util.List;
import java.util.Optional;
import misere.analysis.Quotient;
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
    private int lastRead;

    RuleSearch(Quotients quotients, ResumePoints resumePoints, Budget budget) {
        this.quotients = quotients;
        this.resumePoints = resumePoints;
        this.budget = budget;
        lastRead = resumePoints.findRow(READ).map(row -> row[0]).orElse(0);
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
            if (heap > lastRead
                    && heap <= quotients.reached()
                    && quotients.periodicity().isEmpty()) {
                if (waits(quotients.latest(), heap)) {
                    break;
                }
                Optional<Rule> rule = read(quotients.latest(), heap, budget);
                if (rule.isPresent()) {
                    return rule;
                }
                lastRead = heap;
                // With more memory the try may yet succeed.
                if (!budget.lackedMemory()) {
                    resumePoints.advanceRow(READ, new int[0], heap);
                }
            }
        }
        return Optional.empty();
    }

    /** Whether it is too early to say if the quotient grows from this heap on. */
    static boolean waits(Quotient latest, int heap) {
        return latest.lastGrowth() < heap && latest.largestHeap() < lastHeapAwaited(heap);
    }

    /** The rule that the quotient suggests at a heap, unless it is known to have stopped growing before that. */
    static Optional<Rule> read(Quotient latest, int heap, Budget budget) {
        if (latest.lastGrowth() < heap && !waits(latest, heap)) {
            return Optional.empty();
        }
        Limit limit = heap == Rule.FIRST_HEAP_READ ? Limit.QUICK_RULE : Limit.PATIENT_RULE;
        return budget.attempt(limit, trial -> Rule.find(latest.at(heap), trial)).flatMap(found -> found);
    }
}
