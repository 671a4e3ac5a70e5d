package misere.solution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import misere.Oracle;
import misere.analysis.Box;
import misere.analysis.Classes;
import misere.analysis.Closure;
import misere.analysis.Genus;
import misere.analysis.HeapLosses;
import misere.analysis.Plane;
import misere.analysis.Quotient;
import misere.analysis.Separation;
import misere.analysis.Step;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.game.Position;
import misere.game.Ruleset;
import misere.search.Search;
import misere.search.Strategy;
import misere.solution.stored.SolveStore;
import misere.solution.stored.Summary;
import org.junit.jupiter.api.Test;

class GameTest {
    private static final int SEEDS = Integer.getInteger("seeds", 45);
    private static final Duration NEVER = Duration.ofDays(1);

    private static Game game(String rules, SolveStore solves, Budget budget) {
        return new Game(new Search(Ruleset.of(rules), Convention.MISERE, Strategy.DIAGRAMS, budget), solves);
    }

    @Test
    void eachAnalysisByAValuationIsTheSameAnalysisBySearch() {
        int valued = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7919L);
            Ruleset rules = Oracle.randomGame(random);
            Convention play = List.of(Convention.values()).get(seed % 3);
            int heap = Math.min(rules.largestHeap(), 3 + random.nextInt(5));
            Position a = Position.of(1 + random.nextInt(heap));
            Position b = Position.of(1 + random.nextInt(heap), random.nextInt(3));
            Closure closure = new Closure(1 + random.nextInt(3), random.nextInt(3));
            Map<String, Function<misere.search.Oracle, Object>> analyses = Map.of(
                    "classes", game -> new Classes(game, closure, heap).list(),
                    "tests", game -> new Classes(game, closure, heap).separatingSet(),
                    "step", game -> Step.at(game, closure, heap),
                    "boxes", game -> boxes(game, Math.min(heap, 3)),
                    "plane", game -> new Plane(game, a, Position.of(1), 4, b).losses(),
                    "pairs", game -> new HeapLosses(game, 2, heap, a).losses(),
                    "triples", game -> new HeapLosses(game, 3, heap, Position.EMPTY).losses(),
                    "genera", game -> Genus.of(game, List.of(a, b, a.plus(b))),
                    "company", game -> lightCompany(game, a, b, heap));
            try (Game game = new Game(rules, play, Oracle.budget(1));
                    Search search = new Search(rules, play, Strategy.PLAIN, Oracle.budget(1))) {
                if (game.valuation(heap).isPresent()) {
                    valued++;
                    analyses.forEach((name, analysis) -> assertThat(analysis.apply(game))
                            .as("%s of %s under %s at heap %d", name, rules.definition(), play, heap)
                            .isEqualTo(analysis.apply(search)));
                }
            }
        }
        assertThat(valued).isGreaterThan(SEEDS * 2 / 3);
    }

    private static List<Box> boxes(misere.search.Oracle game, int heap) {
        List<Box> boxes = new ArrayList<>();
        Box.sweep(game, heap, 2, boxes::add);
        return boxes;
    }

    private static Optional<Separation> lightCompany(misere.search.Oracle game, Position a, Position b, int heap) {
        return Optional.of(Separation.of(game, a, b, heap, 8))
                .filter(found -> found instanceof Separation.Separator light
                        && game.ruleset().total(light.company()) <= 8);
    }

    @Test
    void aQuotientCutDownToFewerHeapsIsTheOneSolvedForThem() {
        int shrunk = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Ruleset rules = Oracle.randomGame(new Random(seed * 104729L));
            Convention play = List.of(Convention.values()).get(seed % 3);
            try (Game game = new Game(rules, play, Oracle.budget(1))) {
                game.budget().setLimit(Limit.EARLY_PROOF, 0);
                game.budget().setLimit(Limit.REAL_GAME, 0);
                QuotientSequence growth = game.quotients(Math.min(rules.largestHeap(), 7), NEVER, soFar -> {});
                for (QuotientSequence.Order row : growth.orders(0, 7)) {
                    Quotient part = growth.solution().quotient().at(row.heap());
                    Quotient direct = Oracle.quotient(rules, play, row.heap()).orElseThrow();
                    assertThat(facts(part)).as(rules.definition()).isEqualTo(facts(direct));
                    assertThat(List.of(row.order(), row.pPortion()))
                            .containsExactly(direct.order(), direct.pPortion().size());
                    shrunk += row.order() < growth.summary().order() ? 1 : 0;
                }
            }
        }
        assertThat(shrunk).isGreaterThan(SEEDS);
    }

    private static List<Object> facts(Quotient quotient) {
        return List.of(
                quotient.presentation().relations(),
                quotient.pPortion(),
                quotient.periodicity(),
                Arrays.stream(Ruleset.of("nim").heapsTo(quotient.largestHeap()))
                        .mapToObj(quotient::elementOfHeap)
                        .toList());
    }

    @Test
    void aSolvedQuotientGoesOnByItsPeriod() {
        Quotient solved = Solution.of(Ruleset.of("0.123"), Convention.MISERE, Oracle.budget(1))
                .quotient();
        assertThat(facts(solved.at(90)))
                .isEqualTo(facts(Oracle.quotient(Ruleset.of("0.123"), Convention.MISERE, 90)
                        .orElseThrow()));
    }

    @Test
    void kaylesToHeap300NeedsNoSearch() {
        Budget budget = Oracle.budget(1);
        budget.limitOperations(50_000);
        try (Game kayles = game("kayles", SolveStore.NONE, budget)) {
            // Sibert and Conway: two equal heaps lose, but for a few small ones.
            assertThat(new HeapLosses(kayles, 2, 300, Position.EMPTY).losses())
                    .contains(List.of(0, 20), List.of(299, 299))
                    .doesNotContain(List.of(1, 1), List.of(0, 300));
        }
    }

    @Test
    void aStoredSolveIsUsedWhereATryWouldFallShort() {
        MemorySolves pages = new MemorySolves();
        try (Game first = game("0.123", pages, Oracle.budget(1))) {
            first.quotients(100, NEVER, soFar -> {});
        }
        Budget stingy = Oracle.budget(1);
        stingy.setLimit(Limit.PATIENT_QUOTIENT, 1);
        try (Game fresh = game("0.115", pages, stingy);
                Game stored = game("0.123", pages, stingy)) {
            assertThatThrownBy(() -> fresh.isLoss(LargePosition.of(5000))).isInstanceOf(InputException.class);
            // Plambeck: heaps of 5 modulo 5 play as a heap of one.
            assertThat(stored.isLoss(LargePosition.of(5000))).isTrue();
        }
    }

    @Test
    void aStoredProofThatAQuotientIsInfiniteIsNotSoughtAgain() {
        MemorySolves pages = new MemorySolves();
        try (Game first = game("0.3122", pages, Oracle.budget(1))) {
            assertThat(first.quotients(9, NEVER, soFar -> {}).summary().verdict())
                    .isEqualTo(Summary.Verdict.INFINITE);
        }
        Budget noProofs = Oracle.budget(1);
        noProofs.setLimit(Limit.EARLY_PROOF, 0);
        try (Game later = game("0.3122", pages, noProofs)) {
            QuotientSequence growth = later.quotients(30, NEVER, soFar -> {});
            assertThat(growth.summary().verdict()).isEqualTo(Summary.Verdict.INFINITE);
            assertThat(growth.summary().heap()).isEqualTo(7);
            assertThat(growth.orders(0, 30)).hasSize(6);
            assertThat(List.of(later.isKnownInfinite(6), later.isKnownInfinite(7)))
                    .containsExactly(false, true);
            assertThat(later.quotients(5, NEVER, soFar -> {}).covers(5)).isTrue();
        }
    }
}
