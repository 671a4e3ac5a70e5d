package misere.internal.search.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Position;
import misere.game.Ruleset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CutChoiceTest {
    private static final Ruleset DAWSON = Ruleset.of("0.137");

    /** The ranges are the cuts at which a whole search was counted to take at most 1.5 times the least work. */
    @ParameterizedTest
    @Tag("far")
    @CsvSource({
        "0.137, 56, 23, 27",
        "0.137, 64, 26, 31",
        "0.137, 90, 28, 29",
        "0.16, 27, 0, 5",
        "0.366, 34, 10, 11",
        "0.611, 31, 3, 3",
        "0.642, 27, 3, 3",
        "0.042, 61, 20, 25",
        "0.154, 72, 31, 32",
        "0.406, 43, 11, 11",
        "0.234, 41, 3, 3"
    })
    void aStaircaseGetsACutNearTheFastest(String game, int heap, int lowest, int highest) {
        assertThat(cut(game, heap, budget())).isBetween(lowest, highest);
    }

    /** Timed: Kayles takes three times as long with no diagrams, and Dawson's chess is slower at cut 15 than at 11. */
    @ParameterizedTest
    @Tag("far")
    @CsvSource({"kayles, 100, 8, 26", "0.137, 200, 9, 13"})
    void soDoMisereValues(String game, int heap, int lowest, int highest) {
        Workload values = Workload.sums(Ruleset.of(game), Convention.MISERE, heap, 1, true);
        assertThat(first(values, budget()).layout().cut()).isBetween(lowest, highest);
    }

    @ParameterizedTest
    @CsvSource({"3, 60, 9", "28, 150, 6", "-1, 150, 6"})
    void aQuestionWithTooManyCoresToRankIsRefusedWithItsSize(int cut, int heap, int copies) {
        OptionalInt given = cut < 0 ? OptionalInt.empty() : OptionalInt.of(cut);
        assertThatThrownBy(() -> Plan.byDiagrams(given, Stalls.NONE, sum(Position.copies(copies, heap)), budget()))
                .isInstanceOf(InputException.class)
                .hasMessageMatching(".* \\d+(,\\d{3}){2,} cores, where the limit is 1,099,511,627,775.*");
    }

    @Test
    void aFarGoalGetsATableForPartOfTheWay() {
        assertThat(first(staircase(DAWSON, 200), budget()).layout().largest()).isBetween(70, 95);
    }

    @Test
    void aRunKeepsItsCutForAFewMoreHeapsAndRaisesItForMany() {
        Plan last = Plan.byDiagrams(OptionalInt.of(24), Stalls.NONE, staircase(DAWSON, 56), budget());
        assertThat(after(last, Stalls.NONE, 57).canTakeOver(last)).isTrue();
        assertThat(after(last, Stalls.NONE, 68).layout().cut()).isBetween(27, 28);
    }

    /** The quotient is infinite from heap 33, and at cut 35 the first few cores take longer than all do at cut 28. */
    @ParameterizedTest
    @Tag("far")
    @ValueSource(ints = {77, 85, 120})
    void aLongRunDoesNotLeapToACutThatOnlyItsTrialLikes(int goal) {
        Plan last = Plan.byDiagrams(OptionalInt.of(28), Stalls.NONE, staircase(DAWSON, 76), budget());
        Plan next =
                NextTable.after(Optional.of(last), Stalls.NONE, 77, 77, goal, staircase(DAWSON, goal + 10), budget());
        assertThat(next.layout().cut()).isBetween(28, 31);
    }

    @Test
    void aCutThatStalledIsNotChosenAgain() {
        Plan last = Plan.byDiagrams(OptionalInt.of(22), Stalls.NONE, staircase(DAWSON, 60), budget());
        assertThat(after(last, Stalls.NONE.plus(last.layout()), 60).layout().cut())
                .isLessThan(22);
    }

    @Test
    void aTrialThatOutgrowsTheBudgetLowersTheCut() {
        Budget budget = new Budget(16 << 20, 2);
        budget.reserve(12 << 20, "other work");
        assertThat(cut("0.16", 34, budget)).isLessThan(8);
    }

    @Test
    void aPoolWithAWildHeapGetsACut() {
        Ruleset pool = Ruleset.parsePool("nim:3,kayles:5");
        assertThat(first(staircase(pool, pool.largestHeap()), budget()).serves(staircase(pool, pool.largestHeap())))
                .isTrue();
    }

    private static int cut(String game, int heap, Budget budget) {
        long before = budget.used();
        Plan plan = first(staircase(Ruleset.of(game), heap), budget);
        assertThat(budget.used()).as("the budget in use after the trials").isEqualTo(before);
        return plan.layout().cut();
    }

    private static Plan first(Workload goal, Budget budget) {
        return NextTable.after(Optional.empty(), Stalls.NONE, 1, 1, goal.largest(), goal, budget);
    }

    private static Plan after(Plan last, Stalls stalls, int goal) {
        return NextTable.after(Optional.of(last), stalls, 57, 57, goal, staircase(DAWSON, goal), budget());
    }

    private static Workload sum(Position position) {
        return new Workload(DAWSON, Convention.MISERE, List.of(position), List.of(Position.EMPTY), false);
    }

    private static Workload staircase(Ruleset ruleset, int heap) {
        return Workload.sums(ruleset, Convention.MISERE, heap, 5, false);
    }

    private static Budget budget() {
        return new Budget(1L << 30, 2);
    }
}
