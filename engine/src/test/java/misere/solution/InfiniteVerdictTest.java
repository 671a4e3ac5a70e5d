package misere.solution;

import static misere.game.Convention.MISERE;
import static misere.game.Convention.PASS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import misere.Oracle;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.game.Convention;
import misere.game.LargePosition;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.quotient.automaton.ProvedLosses;
import misere.solution.stored.Attempt;
import misere.solution.stored.Summary.Verdict;
import org.junit.jupiter.api.Test;

class InfiniteVerdictTest {
    private static final Ruleset NIM = Ruleset.of("nim");

    private final Budget budget = Oracle.budget(1);

    @Test
    void anAutomatonGivesTheMovesThatTheRulesDo() {
        for (Convention convention : List.of(PASS, MISERE)) {
            Ruleset ruleset = convention == PASS ? NIM : Ruleset.of("0.76");
            int largest = convention == PASS ? 5 : 12;
            ProvedLosses automaton =
                    ProvedLosses.find(ruleset, convention, largest, budget).orElseThrow();
            PartialOracle known = PartialOracle.of(automaton::covers, automaton::isLoss);
            Answers answers = new Answers(new Game(ruleset, convention, budget));
            Oracle oracle = new Oracle(ruleset);
            for (Position position : Oracle.randomPositions(new Random(3), ruleset, 150, largest, 30)) {
                List<LargePosition> winning = ruleset.moves(position).stream()
                        .filter(move -> oracle.isLoss(move, convention))
                        .map(LargePosition::of)
                        .toList();
                assertThat(answers.winningOnTheBoard(known, LargePosition.of(position), 2))
                        .isEqualTo(new Moves(winning.stream().limit(2).toList(), winning.size() > 2, false));
            }
        }
    }

    @Test
    void countsThatAddUpPastALongAreNotWrappedRound() {
        // The heaps 1 to 12 are all *1, and the parity of their number decides.
        Ruleset ones = Ruleset.of(12, heap -> List.of(Position.EMPTY));
        ProvedLosses losses = ProvedLosses.find(ones, PASS, 12, budget).orElseThrow();
        LargePosition position = LargePosition.EMPTY;
        for (int heap = 1; heap <= 12; heap++) {
            position = position.plus(LargePosition.copies(LargePosition.LIMIT - 1, heap));
            assertThat(losses.isLoss(position)).isEqualTo(heap % 2 == 1);
        }
    }

    @Test
    void aProofThatIsCutShortLeavesTheGameOpenAndASurveyTakesItUpAgain() {
        MemorySolves solves = new MemorySolves();
        Map<Ruleset, Attempt> kept = solves.attempts;
        Budget brief = budget.child();
        try (StoredSolving storedSolving = new StoredSolving(NIM, PASS, 9, solves, Duration.ofHours(1), brief)) {
            assertThatThrownBy(() -> storedSolving.finish(() -> {
                        if (storedSolving.solving().soFar().verdict() == Verdict.OPEN) {
                            brief.cancel();
                        }
                    }))
                    .isInstanceOf(SearchStopped.class);
        }
        assertThat(kept.get(NIM).summary().verdict()).isEqualTo(Verdict.OPEN);
        assertThat(kept.get(NIM).isComplete(9)).isFalse();
        new Survey(List.of(NIM), PASS, 9, Duration.ofMinutes(1)).run(solves, Duration.ofHours(1), budget, row -> {});
        assertThat(kept.get(NIM).summary().verdict()).isEqualTo(Verdict.INFINITE);
        assertThat(budget.used()).isZero();
    }

    @Test
    void aGameWhoseDiagramsAreSlowToGiveUpIsProvedInfiniteFirst() {
        Budget brief = budget.child();
        brief.limitOperations(15_000_000);
        Solution solution = Solution.of(Ruleset.of("0.607"), MISERE, brief);
        assertThat(solution.verdict()).isEqualTo(Verdict.INFINITE);
        assertThat(solution.quotient().largestHeap()).isEqualTo(solution.heap() - 1);
    }
}
