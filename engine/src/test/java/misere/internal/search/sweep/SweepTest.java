package misere.internal.search.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import misere.MemoryBacking;
import misere.Oracle;
import misere.analysis.Genus;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.budget.SearchStopped;
import misere.game.Convention;
import misere.game.GrundySequence;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.search.closure.Sums;
import misere.internal.search.memo.Page;
import misere.internal.search.reduction.Generators;
import misere.internal.search.table.BlockFrame;
import misere.search.Search;
import misere.search.Strategy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SweepTest {
    private static final List<Position> ALONE = List.of(Position.EMPTY);
    private static final int FRAME = BlockFrame.BYTES;
    private static final Sizes SMALL = new Sizes(3, 64L * FRAME, 64 << 20, 1 << 16);

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 90));
    }

    /** The sums of so many heaps of a game, in tables whose horizon is that of the heaviest. */
    private record Family(
            Ruleset game,
            Convention play,
            boolean genera,
            int cut,
            int heaps,
            Sizes sizes,
            int threads,
            long regularSolve) {
        static Family random(int seed, Random random) {
            Ruleset game = seed % 7 == 0
                    ? Ruleset.of("0." + Integer.toHexString(256 + random.nextInt(3840)))
                    : Oracle.randomGame(random);
            Convention play = List.of(Convention.values()).get(seed % 3);
            boolean genera = play == Convention.MISERE && seed % 4 == 1;
            Sizes tiny = new Sizes(random.nextInt(4), (2L + random.nextInt(8)) * FRAME, 16 << 20, 1 << 16);
            return new Family(
                    game,
                    play,
                    genera,
                    random.nextInt(7),
                    genera ? 1 : 2 + seed % 2,
                    tiny,
                    1 + seed % 5 % 3,
                    random.nextBoolean() ? 0 : 20_000);
        }

        static Family of(String game, int cut, int heaps) {
            return new Family(Ruleset.of(game), Convention.MISERE, false, cut, heaps, SMALL, 2, 20_000);
        }

        List<Position> sums(int largest) {
            return Sums.upTo(game, largest, heaps);
        }

        Stored empty(int largest, int pollsPerCheckpoint) {
            Generators generators = new Generators(game, play, largest, genera).withAllowance();
            int horizon =
                    sums(largest).stream().mapToInt(generators::weightOf).max().orElse(0);
            return new Stored(this, new CoreLayout(generators, cut, horizon), new MemoryBacking(pollsPerCheckpoint));
        }

        void assertAnswers(SweepSolver solver, List<Position> sums) {
            try (Search plain = new Search(game, play, Strategy.PLAIN, Oracle.budget(1))) {
                assertThat(solver.losses(sums, ALONE)).as("%s", this).isEqualTo(plain.losses(sums, ALONE));
                if (genera) {
                    assertThat(sums.stream().map(solver::misereValues).map(SweepTest::shortest))
                            .containsExactlyElementsOf(plain.misereValues(sums).stream()
                                    .map(SweepTest::shortest)
                                    .toList());
                }
            }
        }
    }

    private static List<Integer> shortest(int[] values) {
        return Genus.of(0, values).exponents();
    }

    private record Stored(Family family, CoreLayout layout, MemoryBacking backing) {
        /** One sitting, which stops after about so many operations. */
        void work(long operations, Consumer<SweepSolver> work) {
            Budget budget = Oracle.budget(family.threads);
            budget.setLimit(Limit.REGULAR_SOLVE, family.regularSolve);
            try (SweepSolver solver = new SweepSolver(layout, family.sizes, budget, backing)) {
                budget.limitOperations(operations);
                try {
                    work.accept(solver);
                } catch (SearchStopped halfway) {
                    assertThat(operations).isLessThan(Long.MAX_VALUE);
                    assertThat(halfway.reason()).isEqualTo(SearchStopped.Reason.TIME);
                }
                solver.checkpoint();
            }
            assertThat(budget.used()).isZero();
        }

        void work(Consumer<SweepSolver> work) {
            work(Long.MAX_VALUE, work);
        }

        boolean takeOver(SweepSolver solver, Stored source) {
            try (EarlierTable earlier = solver.earlier(source.layout, source.backing)) {
                return solver.takeOver(earlier, source.backing.gaps);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aTableThatGrowsAndIsStoppedAgreesWithThePlainSearch(int seed) {
        Random random = new Random(seed * 15_485_863L);
        Family family = Family.random(seed, random);
        int largest = Math.min(family.game.largestHeap(), seed % 7 == 0 ? 9 : 11);
        Stored table = family.empty(largest, 1 + random.nextInt(20));
        List<Position> all = family.sums(largest);
        for (int sitting = 0; sitting < 4; sitting++) {
            List<Position> some =
                    random.ints(3, 0, all.size()).mapToObj(all::get).toList();
            table.work(random.nextInt(3_000), solver -> family.assertAnswers(solver, some));
        }
        table.work(solver -> {
            solver.expectSums(family.game, largest, family.heaps);
            for (int heap : family.game.heapsTo(largest)) {
                family.assertAnswers(solver, Sums.between(family.game, heap - 1, heap, family.heaps));
            }
            assertThat(solver.audit(50, random).wrong()).isEmpty();
        });
        table.work(solver -> {
            family.assertAnswers(solver, all);
            assertThat(solver.work().cores())
                    .as("the cores solved a second time")
                    .isZero();
        });
        assertThat(table.backing.gaps).isFalse();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void soDoesOneWhoseHorizonIsRaised(int seed) {
        Random random = new Random(seed * 32_452_843L);
        Family family = Family.random(seed, random);
        Stored earlier = null;
        for (int heap = 5; heap <= (seed % 7 == 0 ? 10 : 13); heap += 1 + random.nextInt(3)) {
            int largest = Math.min(family.game.largestHeap(), heap);
            Stored table = family.empty(largest, 1_000);
            Stored source = earlier;
            if (source != null) {
                table.work(random.nextInt(400), solver -> table.takeOver(solver, source));
                table.work(solver -> assertThat(table.takeOver(solver, source)).isTrue());
                assertThat(table.backing.size()).isEqualTo(source.backing.size());
            }
            table.work(solver -> family.assertAnswers(solver, family.sums(largest)));
            earlier = table;
        }
    }

    /** In 0.16 some lists never repeat, so entries that were right under the first horizon are wrong under the second. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void truncatedEntriesAreSolvedAgainAlsoIfSomeAreLost(boolean loses) {
        Family family = Family.of("0.16", 8, 2);
        Stored earlier = family.empty(12, 1);
        earlier.work(solver -> family.assertAnswers(solver, family.sums(12)));
        assertThat(earlier.backing.truncatedSets()).isPositive();
        if (loses) {
            earlier.backing.pages.remove(firstPageOfBlocks(earlier.backing));
        }
        Stored table = family.empty(22, 1_000);
        table.work(solver -> {
            table.takeOver(solver, earlier);
            assertThat(solver.entries()).isEqualTo(loses ? 0 : earlier.backing.size());
            family.assertAnswers(solver, family.sums(22));
        });
    }

    private static Page firstPageOfBlocks(MemoryBacking backing) {
        return backing.pages.stream()
                .filter(page -> page.read().get(Long.BYTES) == 'B')
                .findFirst()
                .orElseThrow();
    }

    @Test
    void anUnboundedEntryIsCopiedWithNoWork() {
        Family family = Family.of("dawson", 10, 5);
        Stored earlier = family.empty(22, 1_000);
        earlier.work(solver -> solver.losses(family.sums(22), ALONE));
        Stored table = family.empty(30, 1_000);
        table.work(solver -> {
            table.takeOver(solver, earlier);
            assertThat(solver.work().operations()).isZero();
        });
        assertThat(table.backing.size()).isEqualTo(earlier.backing.size()).isGreaterThan(100);
    }

    @Test
    void aLowerHorizonKeepsTheEntriesThatFitUnderIt() {
        Family family = Family.of("dawson", 10, 3);
        Stored earlier = family.empty(30, 1_000);
        earlier.work(solver -> solver.losses(family.sums(30), ALONE));
        Stored table = family.empty(18, 1_000);
        table.work(solver -> {
            assertThat(table.takeOver(solver, earlier)).isTrue();
            long taken = solver.entries();
            family.assertAnswers(solver, family.sums(18));
            assertThat(solver.entries()).isEqualTo(taken);
        });
    }

    @Test
    void aBlockThatIsDamagedUnderALiveSweepIsMadeAgain() {
        Family family = Family.of("dawson", 10, 3);
        Stored table = family.empty(24, 1_000);
        table.work(solver -> solver.losses(family.sums(20), ALONE));
        table.work(solver -> {
            ByteBuffer page = firstPageOfBlocks(table.backing).read();
            page.put(page.limit() - 1, (byte) ~page.get(page.limit() - 1));
            family.assertAnswers(solver, family.sums(24));
        });
        assertThat(table.backing.gaps).isTrue();
    }

    /** Most cores here are settled by masks alone, and the cut is too low for any of them to be a full solve of note. */
    @ParameterizedTest
    @ValueSource(strings = {"dawson", "0.77", "0.366", "0.3F", "grundy"})
    void theFastPathAgreesWithThePlainSearch(String game) {
        Family family = Family.of(game, 3, 3);
        int largest = game.equals("0.3F") ? 12 : 17;
        family.empty(largest, 1_000).work(solver -> family.assertAnswers(solver, family.sums(largest)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"dawson", "0.16", "0.366", "grundy"})
    void lossSetsThatAreEnumeratedAgreeWithThePlainSearch(String game) {
        Family family = new Family(Ruleset.of(game), Convention.MISERE, false, 13, 3, SMALL, 2, 0);
        Stored table = family.empty(18, 1_000);
        table.work(solver -> family.assertAnswers(solver, family.sums(18)));
        assertThat(table.backing.truncatedSets()).isPositive();
    }

    /** A diagram sorts sums by three bits of their Grundy values, and a table by four. These games outgrow both early. */
    @ParameterizedTest
    @CsvSource({"lasker, 5", "lasker, 10", "0.(7), 4", "0.(7), 9"})
    void aNewGrundyBitChangesNoOutcomeOnEitherSideOfTheCut(String game, int cut) {
        for (Convention play : List.of(Convention.MISERE, Convention.PASS)) {
            Family family = new Family(Ruleset.of(game), play, false, cut, 2, SMALL, 2, 20_000);
            assertThat(GrundySequence.forSearch(family.game, 17, () -> {}).of(17))
                    .isGreaterThan(15);
            family.empty(17, 1_000).work(solver -> family.assertAnswers(solver, family.sums(17)));
        }
    }

    @Test
    void oldQuestionsNeedNoWorkInATableThatHasGrownAndWasStopped() {
        Family family = Family.of("dawson", 10, 4);
        Stored table = family.empty(44, 1_000);
        table.work(solver -> solver.losses(family.sums(30), ALONE));
        table.work(20_000, solver -> solver.losses(family.sums(44), ALONE));
        table.work(solver -> {
            solver.losses(family.sums(30), ALONE);
            assertThat(solver.work().cores()).isZero();
            solver.isLoss(Position.copies(4, 30).plus(Position.of(29)));
            assertThat(solver.work().cores()).as("the holes that were there").isPositive();
        });
    }
}
