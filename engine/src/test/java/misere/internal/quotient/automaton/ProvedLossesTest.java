package misere.internal.quotient.automaton;

import static misere.game.Convention.MISERE;
import static misere.game.Convention.PASS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import misere.Oracle;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.game.Convention;
import misere.game.LargePosition;
import misere.game.Position;
import misere.game.Ruleset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ProvedLossesTest {
    private static final int SEEDS = Integer.getInteger("seeds", 40);
    private static final Ruleset NIM = Ruleset.of("nim");

    private final Budget budget = Oracle.budget(1);

    @Test
    void aProvedAutomatonAgreesWithTheRulesOnRandomGames() {
        assertThat(provedAndRight(0, SEEDS / 4)).isGreaterThan(SEEDS / 8);
    }

    @Test
    @Tag("more")
    void aProvedAutomatonAgreesWithTheRulesOnMoreRandomGames() {
        assertThat(provedAndRight(SEEDS / 4, SEEDS)).isGreaterThan(SEEDS * 3 / 8);
    }

    private int provedAndRight(int firstSeed, int endSeed) {
        int proved = 0;
        for (int seed = firstSeed; seed < endSeed; seed++) {
            Random random = new Random(seed);
            Ruleset ruleset = Oracle.randomGame(random);
            Convention convention = List.of(Convention.values()).get(seed % 3);
            int largest = Math.min(ruleset.largestHeap(), 8);
            Budget brief = budget.child();
            brief.limitOperations(500_000);
            try {
                Optional<ProvedLosses> losses = ProvedLosses.find(ruleset, convention, largest, brief);
                Oracle oracle = new Oracle(ruleset);
                for (Position position :
                        Oracle.randomPositions(random, ruleset, losses.isPresent() ? 40 : 0, largest, 20)) {
                    assertThat(losses.orElseThrow().isLoss(LargePosition.of(position)))
                            .as("%s %s %s", ruleset.definition(), convention, position)
                            .isEqualTo(oracle.isLoss(position, convention));
                }
                proved += losses.isPresent() ? 1 : 0;
            } catch (SearchStopped e) {
                assertThat(e.reason()).isEqualTo(SearchStopped.Reason.TIME);
            }
            assertThat(budget.used()).isZero();
        }
        return proved;
    }

    @Test
    void nimToFiveWithThePassHasTheLineFarPastAnyDiagram() {
        ProvedLosses losses = ProvedLosses.find(NIM, PASS, 5, budget).orElseThrow();
        long fours = LargePosition.LIMIT - 10;
        for (int more = 0; more < 9; more++) {
            LargePosition position = LargePosition.copies(fours, 4).plus(LargePosition.copies(fours + more, 2));
            assertThat(losses.isLoss(position)).isEqualTo(more == 3);
        }
    }

    @Test
    void theProofRefusesEveryAutomatonWithAChangedTransitionOrAnswer() {
        Tracks tracks = new Tracks(NIM, PASS, 4);
        int[] noBound = new int[5];
        try (Automata automata = new Automata(budget);
                AutomatonGuess guess = new AutomatonGuess(tracks, automata, budget)) {
            CountAutomaton right = guess.ofAll(256).orElseThrow();
            Random random = new Random(1);
            for (int seed = 0; seed < 5 * SEEDS; seed++) {
                int spoiltTrack = random.nextInt(4);
                int spoiltState = random.nextInt(right.states(spoiltTrack));
                int spoiltDigit = random.nextInt(3);
                Automata.Successor next = (track, state, digit) -> {
                    long slip = track == spoiltTrack && state == spoiltState && digit == spoiltDigit ? 1 : 0;
                    return (right.next(track, (int) state, digit) + slip) % right.states(right.following(track));
                };
                Automata.Answer answer = (track, state) -> right.accepts(track, (int) state)
                        != (track == spoiltTrack && state == spoiltState && spoiltDigit == 2);
                CountAutomaton wrong = automata.explore(4, 0, Automata.MAX_STATES, next, answer);
                assertThat(new AutomatonProof(tracks, automata, wrong).holdsBefore(noBound))
                        .isFalse();
            }
        }
    }

    @Test
    void aSearchStopsAtEveryLimitAndGivesItsMemoryBack() {
        for (long operations = 1000; operations < 3_000_000; operations *= 5) {
            Budget brief = budget.child();
            brief.limitOperations(operations);
            assertThatThrownBy(() -> ProvedLine.find(Ruleset.of("dawson"), MISERE, 33, brief))
                    .isInstanceOf(SearchStopped.class);
            assertThat(brief.operations()).isLessThan(operations + 50_000);
            assertThat(budget.used()).isZero();
        }
    }
}
