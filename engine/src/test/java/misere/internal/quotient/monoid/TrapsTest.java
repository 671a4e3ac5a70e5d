package misere.internal.quotient.monoid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import misere.Oracle;
import misere.analysis.Genus;
import misere.analysis.Separation;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.GrundySequence;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.quotient.monoid.QuotientFinder.Action;
import misere.search.Search;
import misere.search.Strategy;
import misere.solution.Game;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The places where a pretence could give a wrong answer. */
class TrapsTest {
    private static final Ruleset DAWSON = Ruleset.of("0.137");

    private static Pretences pretences(Ruleset game, Convention convention) {
        return new Pretences(game, convention, 100, new GrundySequence(game), Oracle.budget(1));
    }

    private static List<Position> pretends(Pretences pretences) {
        return Objects.requireNonNull(Progress.read(pretences.progress(), 100));
    }

    @Test
    void earlierPretencesAreCheckedAgainInEachNewQuotient() {
        try (Pretences dawson = pretences(DAWSON, Convention.MISERE)) {
            dawson.moveTo(23);
            assertThat(pretends(dawson).get(21).largest()).isLessThan(21);
            // With heap 21 still pretending, the generators have a quotient of order 80. The published order is 144.
            dawson.moveTo(24);
            assertThat(dawson.action().order()).isEqualTo(144);
            assertThat(pretends(dawson).get(21)).isEqualTo(Position.of(21));
        }
    }

    @Test
    void aPretenceIsNoEqualityAndDoesNotReachOtherCompany() {
        try (Pretences dawson = pretences(DAWSON, Convention.MISERE);
                Search plain = new Search(DAWSON, Convention.MISERE, Strategy.PLAIN, Oracle.budget(1));
                Game game = new Game(DAWSON, Convention.MISERE, Oracle.budget(1))) {
            dawson.moveTo(23);
            // Heaps 21 to 23 pretend, and no sum of heaps to 23 exposes them. Heap 24 must be able to.
            List<Separation> later = new ArrayList<>();
            for (int heap = 21; heap <= 23; heap++) {
                Position real = Position.of(heap);
                Position pretence = pretends(dawson).get(heap);
                assertThat(pretence.largest()).isLessThan(heap);
                assertThat(Separation.of(game, real, pretence, 23, 0)).isEqualTo(new Separation.Impossible());
                assertThat(Genus.of(game, List.of(real))).isEqualTo(Genus.of(plain, List.of(real)));
                later.add(Separation.of(game, real, pretence, 24, 0));
            }
            assertThat(later).anyMatch(Separation.Separator.class::isInstance);
        }
    }

    @Test
    void generatorsThatDoNotCloseDoNotMakeTheGameOpen() {
        Budget budget = Oracle.budget(1);
        GeneratorGame failing = new GeneratorGame(Convention.MISERE, budget) {
            @Override
            @Nullable
            Monoid solve(List<GeneratorHeap> wanted) {
                return wanted.size() % 4 == 0 ? null : super.solve(wanted);
            }
        };
        try (Pretences dawson =
                        new Pretences(DAWSON, Convention.MISERE, 30, new GrundySequence(DAWSON), budget, failing);
                EveryHeap real = new EveryHeap(DAWSON, Convention.MISERE, 30, budget)) {
            for (int heap = 1; heap <= 30; heap++) {
                assertThat(dawson.moveTo(heap) && real.moveTo(heap)).isTrue();
                assertThat(dawson.action().order()).isEqualTo(real.action().order());
            }
        }
        assertThat(budget.used()).isZero();
    }

    @Test
    void underTheHeldPassAPretenceKeepsTheGrundyValueAndIsEmptyOnlyWithNoMove() {
        for (String code : List.of("0.137", "0.77", "0.07", "0.31", "0.123", "0.52")) {
            Ruleset game = Ruleset.of(code);
            GrundySequence values = new GrundySequence(game).extendTo(14, () -> {});
            try (Pretences pass = pretences(game, Convention.PASS)) {
                pass.moveTo(14);
                List<Position> pretends = pretends(pass);
                assertThat(pretends).hasSizeGreaterThan(5);
                for (int heap = 1; heap < pretends.size(); heap++) {
                    assertThat(values.of(pretends.get(heap))).isEqualTo(values.of(heap));
                    assertThat(pretends.get(heap).count() == 0)
                            .isEqualTo(game.options(heap).isEmpty());
                }
            }
        }
    }

    @Test
    void inMiserePlayAHeapIsEmptyOnlyIfItHasAWinningMove() {
        // Heap 3 is {*2}, a loss. It passes the other two tests against the empty sum, which is a win.
        Ruleset game = Ruleset.parseRules("1: 0\n2: 0, 1\n3: 2");
        try (Pretences misere = pretences(game, Convention.MISERE)) {
            misere.moveTo(3);
            Action action = misere.action();
            assertThat(action.losses().get(action.elementOfHeap()[3])).isTrue();
        }
    }

    @Test
    void fewHeapsAreGenerators() {
        try (Pretences kayles = pretences(Ruleset.of("kayles"), Convention.MISERE)) {
            kayles.moveTo(100);
            List<Position> pretends = pretends(kayles);
            assertThat(IntStream.rangeClosed(1, 100)
                            .filter(heap -> pretends.get(heap).largest() == heap))
                    .hasSizeLessThan(15);
        }
    }
}
