package misere.solution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import misere.Oracle;
import misere.Reference;
import misere.analysis.Periodicity;
import misere.analysis.Quotient;
import misere.analysis.Quotients;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.budget.SearchStopped;
import misere.game.Convention;
import misere.game.GameList;
import misere.game.LargePosition;
import misere.game.Ruleset;
import misere.solution.stored.SolveStore;
import misere.solution.stored.Summary;
import misere.solution.stored.Summary.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class SolvingTest {
    private static Solution solve(String game, Convention convention, int last) {
        try (Solving solving = new Solving(Ruleset.of(game), convention, last, Oracle.budget(1))) {
            return solving.finish();
        }
    }

    static List<String> solvedGames() {
        return Reference.lines("solved-games");
    }

    @ParameterizedTest
    @MethodSource("solvedGames")
    void aSolvedGameMatchesTheReference(String row) {
        Budget budget = Oracle.budget(1);
        Summary found = Solution.of(Ruleset.of(row.split(",", -1)[0]), Convention.MISERE, budget)
                .summary();
        Periodicity period = found.periodicity().orElseThrow();
        assertThat(found.verdict()).isEqualTo(Verdict.SOLVED);
        assertThat(found.game() + "," + found.order() + "," + found.pPortion() + "," + period.period() + ","
                        + period.start())
                .isEqualTo(row);
        assertThat(budget.used()).isZero();
    }

    @Test
    void aQuotientThatHasStoppedGrowingIsSolvedWithNoTryAtARule() {
        // That of 0.72 last grows at heap 19, near enough to the first reading, and its period is proved only at 42.
        Budget budget = Oracle.budget(1);
        Solution found = Solution.of(Ruleset.of("0.72"), Convention.MISERE, budget);
        assertThat(found.periodicity()).contains(new Periodicity(16, 4, 42));
        try (Game game = new Game(Ruleset.of("0.72"), Convention.MISERE, budget)) {
            // Heap 100 plays as heap 16.
            assertThat(game.isLoss(LargePosition.of(100, 3))).isEqualTo(found.isLoss(LargePosition.of(16, 3)));
        }
        assertThat(budget.operations()).isLessThan(budget.limit(Limit.QUICK_RULE) / 100);
    }

    @Test
    void theHeapOfASolvedGameIsTheLastAtWhichItsQuotientGrows() {
        int heap = solve("kayles", Convention.MISERE, 200).heap();
        try (Quotients old = Quotients.withEveryHeap(Ruleset.of("kayles"), Convention.MISERE, heap, Oracle.budget(1))) {
            assertThat(old.to(heap - 1).orElseThrow().order()).isLessThan(40);
            assertThat(old.to(heap).orElseThrow().order()).isEqualTo(40);
        }
    }

    @Test
    void aPeriodThatIsOnlySeenIsNoVerdictAndCoversNoLargerHeap() {
        // Kayles has period 12 from heap 71, so the theorem needs heap 2*71 + 2*12 + 2.
        Solution early = solve("kayles", Convention.MISERE, 167);
        assertThat(early.verdict()).isEqualTo(Verdict.FINITE);
        assertThat(early.periodicity()).isEmpty();
        assertThat(early.quotient().observedPeriodicity()).contains(new Periodicity(71, 12, 168));
        assertThatThrownBy(() -> early.isLoss(LargePosition.of(168))).hasMessageContaining("past what is proved");
        assertThat(solve("kayles", Convention.MISERE, 168).verdict()).isEqualTo(Verdict.SOLVED);
    }

    @ParameterizedTest
    @EnumSource(Convention.class)
    void aProvedPeriodHoldsFarPastItsProof(Convention convention) {
        int solved = 0;
        for (Ruleset game : new GameList(3).add("0.???").add("4.?").games()) {
            Budget budget = Oracle.budget(1);
            budget.limitOperations(30_000);
            try (Quotients far = new Quotients(game, convention, 400, Oracle.budget(1))) {
                Solution solution = Solution.of(game, convention, budget);
                if (solution.verdict() == Verdict.SOLVED) {
                    Quotient quotient = far.to(400).orElseThrow();
                    assertThat(IntStream.rangeClosed(1, 400))
                            .as("%s", game)
                            .allMatch(
                                    heap -> quotient.elementOfHeap(heap) == solution.elementOf(LargePosition.of(heap)));
                    solved++;
                }
            } catch (SearchStopped slow) {
                assertThat(budget.used()).isZero();
            }
        }
        assertThat(solved).isGreaterThan(30);
    }

    @Test
    void nimUnderTheHeldPassIsProvedInfiniteAtFourAfterOrderFourteen() {
        Summary found = solve("nim", Convention.PASS, 9).summary();
        assertThat(List.of(found.verdict(), found.heap(), found.order())).containsExactly(Verdict.INFINITE, 4, 14);
    }

    @Test
    void aSolvingThatIsStoppedAgainAndAgainEndsTheSame() {
        Ruleset game = Ruleset.of("0.115");
        int[] progress = {};
        List<Integer> stops = new ArrayList<>();
        for (int stop : new int[] {5, 40, 100, 150}) {
            Budget budget = Oracle.budget(1);
            try (Solving solving = new Solving(game, Convention.MISERE, 1000, budget)) {
                solving.resume(progress);
                stops.add(solving.reached());
                assertThatThrownBy(() -> solving.finish(() -> {
                            if (solving.reached() == stop) {
                                budget.cancel();
                            }
                        }))
                        .isInstanceOf(SearchStopped.class);
                assertThat(solving.soFar().heap()).isEqualTo(stop);
                progress = solving.progress();
            }
            assertThat(budget.used()).isZero();
        }
        assertThat(stops).containsExactly(0, 5, 40, 100);
        try (Solving solving = new Solving(game, Convention.MISERE, 1000, Oracle.budget(1))) {
            assertThat(solving.resume(progress)).isTrue();
            assertThat(solving.finish().periodicity()).contains(new Periodicity(92, 14, 215));
        }
    }

    @Test
    void aGameThatExplodesCostsOnlyItsOwnRow() {
        List<Ruleset> games =
                Stream.of("0.35", "0.123", "0.06", "0.75").map(Ruleset::of).toList();
        Budget budget = new Budget(32L << 20, 2);
        List<Summary> rows = new ArrayList<>();
        new Survey(games, Convention.MISERE, 1000, Duration.ofSeconds(2))
                .run(SolveStore.NONE, Duration.ofMinutes(1), budget, rows::add);
        assertThat(rows).map(Summary::game).containsExactly("0.35", "0.123", "0.06", "0.75");
        assertThat(rows).map(row -> row.verdict() == Verdict.SOLVED).containsExactly(false, true, false, true);
        assertThat(budget.used()).isZero();
    }
}
