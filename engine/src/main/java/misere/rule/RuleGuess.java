package misere.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import misere.analysis.Quotient;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.Position;

/** Looks for a rule in one quotient, simplest summaries first. */
final class RuleGuess {
    private static final int MOST_KEPT = 3;
    private static final int MOST_TOPS = 4;
    private static final int MOST_COUNTERS = 4;
    private static final int WEIGHTS_OF_ONE_SHAPE = 3;
    private static final int[] REACHES = {8, 12, 24, 48};
    private static final int SMALLEST_SAMPLE = 1_000;
    private static final int LARGEST_SAMPLE = 300_000;
    private static final int BYTES_PER_SUMMARY = 1_000;
    private static final int SUMS_COMPARED = 1_000;

    private final Quotient quotient;
    private final Budget budget;
    private final List<Weighing> weighings = new ArrayList<>();

    RuleGuess(Quotient quotient, Budget budget) {
        this.quotient = quotient;
        this.budget = budget;
        for (int small = quotient.generatorHeaps().get(0); 2 * small <= quotient.largestHeap(); small++) {
            Weighing weighing = new Weighing(quotient, small, budget);
            if (weighing.units().size() > MOST_COUNTERS) {
                break;
            }
            weighings.add(weighing);
        }
    }

    Optional<Rule> rule() {
        for (int keeps = 1; keeps <= MOST_KEPT; keeps++) {
            for (boolean oneFamily : new boolean[] {true, false}) {
                int tried = 0;
                for (int i = 0; i < weighings.size() && tried < WEIGHTS_OF_ONE_SHAPE; i++) {
                    Weighing weighing = weighings.get(i);
                    Optional<Weights> weights = weights(weighing, keeps, oneFamily);
                    tried += weights.isPresent() ? 1 : 0;
                    Optional<Rule> rule = weights.flatMap(found -> rule(found, weighing.units()));
                    if (rule.isPresent()) {
                        return rule;
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Those of the least period that the quotient shows three times. */
    private Optional<Weights> weights(Weighing weighing, int keeps, boolean oneFamily) {
        return IntStream.rangeClosed(1, (quotient.largestHeap() - weighing.small()) / 3)
                .mapToObj(period -> weighing.weights(period, keeps, oneFamily))
                .flatMap(Optional::stream)
                .filter(weights -> weights.families() > (oneFamily ? 0 : 1) && weights.tops() <= MOST_TOPS)
                .findFirst();
    }

    private Optional<Rule> rule(Weights weights, List<Integer> units) {
        // The first unit is a heap with one move, to nothing, so its powers do repeat.
        List<Counter> counters = IntStream.range(0, units.size())
                .mapToObj(i -> Counter.of(
                        quotient,
                        units.get(i),
                        i > 0
                                && weights.progressions().stream()
                                        .anyMatch(progression ->
                                                progression.step().get(i) > 0)))
                .toList();
        try (SummaryPlay play = new SummaryPlay(quotient.ruleset(), quotient.convention(), weights, counters, budget)) {
            if (!agreesWithTheQuotient(weights, play)) {
                return Optional.empty();
            }
            for (int reach : REACHES) {
                Sample sample = new Sample(weights, counters, reach);
                boolean fits = sample.size() >= SMALLEST_SAMPLE && sample.size() <= LARGEST_SAMPLE;
                Optional<Rule> rule = fits ? rule(sample, play) : Optional.empty();
                if (rule.isPresent()) {
                    return rule;
                }
            }
        }
        return Optional.empty();
    }

    /** Wrong weights are cheaper to refute by a few sums than by a proof that fails. */
    private boolean agreesWithTheQuotient(Weights weights, SummaryPlay play) {
        Random random = new Random(0);
        for (int i = 0; i < SUMS_COMPARED; i++) {
            int[] heaps = random.ints(1 + i % 5, 1, 1 + quotient.largestHeap()).toArray();
            long[] summary = new long[weights.tops() + weights.counters()];
            IntStream.of(heaps).forEach(heap -> weights.add(summary, heap));
            if (play.isLoss(summary) != quotient.isLoss(quotient.elementOf(Position.of(heaps)))) {
                return false;
            }
        }
        return true;
    }

    private Optional<Rule> rule(Sample sample, SummaryPlay play) {
        long bytes = (long) (sample.size() * BYTES_PER_SUMMARY);
        budget.reserve(bytes, "the guess of a rule");
        try {
            int period = sample.weights().period();
            for (int modulus : new int[] {period, 2 * period, 4 * period, 6 * period}) {
                Optional<Cases> losses = new Fitting(sample, modulus, play::isLoss, budget).cases();
                Optional<Cases> normal = losses.flatMap(unused -> quotient.convention() == Convention.PASS
                        ? new Fitting(sample, modulus, play::isNormalLoss, budget).cases()
                        : Optional.of(Cases.NONE));
                if (normal.isPresent()) {
                    // With no sloping line the quotient is finite, and its period is the better solution.
                    return Optional.of(new Rule(
                                    quotient.ruleset(),
                                    quotient.convention(),
                                    sample.weights(),
                                    losses.orElseThrow(),
                                    normal.get()))
                            .filter(rule -> !rule.losses().slopes().isEmpty())
                            .filter(rule -> rule.isProved(budget));
                }
            }
            return Optional.empty();
        } finally {
            budget.release(bytes);
        }
    }
}
