package misere.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalInt;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.Ruleset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CutChoiceTest {
    /** The ranges are the cuts that timed runs put near the best. Past heap 68 only 27 and 28 are known not to stall. */
    @ParameterizedTest
    @CsvSource({
        "0.137, 50, 23, 28",
        "0.137, 64, 28, 31",
        "0.137, 76, 27, 28",
        "0.137, 90, 27, 28",
        "0.16, 28, 5, 7",
        "grundy, 38, 13, 19",
        "0.77, 44, 26, 40",
        "0.35, 36, 17, 24"
    })
    void aStaircaseGetsACutNearTheFastest(String game, int heap, int lowest, int highest) {
        assertThat(cut(game, heap, new Budget(1L << 30, 2))).isBetween(lowest, highest);
    }

    /** At cut 13 the job is several times slower, and cuts 9 and 11 are alike. */
    @Test
    void misereValuesToHeap200GetACutThatIsKnownToReachIt() {
        Ruleset dawson = Ruleset.of("0.137");
        Layout layout = Plan.byDiagrams(
                        OptionalInt.empty(),
                        Stalls.NONE,
                        Demand.sums(dawson, Convention.MISERE, 200, 1, true),
                        Demand.sums(dawson, Convention.MISERE, 210, 1, true),
                        new Budget(1L << 30, 2))
                .layout();
        assertThat(layout.cut()).isBetween(9, 11);
    }

    @Test
    void aPilotThatOutgrowsTheBudgetLowersTheCut() {
        Budget budget = new Budget(16 << 20, 2);
        budget.reserve(12 << 20, "other work");
        assertThat(cut("0.16", 34, budget)).isLessThan(8);
    }

    private static int cut(String game, int heap, Budget budget) {
        Ruleset ruleset = Ruleset.of(game);
        long before = budget.used();
        Layout layout = Plan.byDiagrams(
                        OptionalInt.empty(),
                        Stalls.NONE,
                        Demand.sums(ruleset, Convention.MISERE, heap, 5, false),
                        Demand.sums(ruleset, Convention.MISERE, heap + 10, 5, false),
                        budget)
                .layout();
        assertThat(budget.used()).as("the budget in use after the pilots").isEqualTo(before);
        return layout.cut();
    }
}
