package misere.store;

import static misere.store.Runs.STAIRCASE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import misere.analysis.Closure;
import misere.analysis.Quotients;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.search.closure.Staircase;
import misere.internal.search.memo.Journal;
import misere.job.Job;
import misere.search.Search;
import misere.search.Strategy;
import misere.solution.stored.Attempt;
import misere.store.internal.disk.Disk;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.RunFolder;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RunTest {
    @TempDir
    Path data;

    private final List<String> notices = new ArrayList<>();

    private Run open(Job job, Backend backend, Budget budget) {
        return new DataDirectory(data).open(job, Runs.options(backend, budget, notices::add));
    }

    private RunStatus status(Job job) {
        return new DataDirectory(data).status(job.name());
    }

    @Tag("more")
    @ParameterizedTest
    @CsvSource({"LMDB,true,18", "CHRONICLE,false,38"})
    void eachBackEndSpillsUnderTheOtherSearchToo(Backend backend, boolean plain, int goal) {
        aTableLargerThanItsBudgetSpillsAndGivesTheReferenceRows(backend, plain, goal);
    }

    @ParameterizedTest
    @CsvSource({"CHRONICLE,true,18", "LMDB,false,38"})
    void aTableLargerThanItsBudgetSpillsAndGivesTheReferenceRows(Backend backend, boolean plain, int goal) {
        Job job = STAIRCASE.by(plain ? Strategy.PLAIN : Strategy.cutAt(3));
        Budget budget = new Budget(Budget.MIN_MEMORY, 2);
        try (Run run = open(job, backend, budget)) {
            assertThat(Runs.classes(run.extendTo(goal))).isEqualTo(Runs.classesTo(goal));
        }
        long mostInRam = plain ? Budget.MIN_MEMORY * 7 / 8 : Budget.MIN_MEMORY * 7 / 16;
        assertThat(status(job).entries()).isGreaterThan((long) (0.85 * mostInRam / Long.BYTES));
        assertThat(budget.used()).isZero();
        assertThat(notices).isEmpty();
        assertThat(new DataDirectory(data)
                        .verify(job.name(), false, Runs.budget())
                        .isSound())
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void anExtendedRunSolvesNoCoreTwice(Backend backend) {
        Job job = STAIRCASE.by(Strategy.cutAt(24));
        for (int goal : new int[] {31, 36}) {
            try (Run run = open(job, backend, Runs.budget())) {
                assertThat(run.isNew()).isEqualTo(goal == 31);
                assertThat(Runs.classes(run.extendTo(goal))).isEqualTo(Runs.classesTo(goal));
            }
        }
        // No heap to 36 splits into two above the cut, so the cores are the sums of at most five of twelve heaps.
        assertThat(status(job).entries()).isEqualTo(6188);
        assertThat(notices).isEmpty();
    }

    @Test
    void aGoalThatCallsForAHigherCutGetsANewTableAndKeepsTheRows() {
        Runs.extend(data, STAIRCASE, Backend.LMDB, 12);
        List<HeapCost> first = status(STAIRCASE).costs();
        try (Run run = open(STAIRCASE, Backend.LMDB, Runs.budget())) {
            assertThat(Runs.classes(run.extendTo(34))).isEqualTo(Runs.classesTo(34));
        }
        assertThat(notices).isEmpty();
        assertThat(status(STAIRCASE).costs()).startsWith(first.toArray(HeapCost[]::new));
    }

    @Test
    void aRunStoppedInTheMiddleOfAHeapKeepsItsEntriesAndResumesElsewhere(@TempDir Path other) throws IOException {
        Job job = STAIRCASE.by(Strategy.PLAIN);
        Budget budget = Runs.budget();
        try (Run run = open(job, Backend.LMDB, budget)) {
            run.extendTo(15);
            long before = run.progress().entries();
            Thread watcher = new Thread(() -> {
                while (run.progress().entries() < before + 20_000) {
                    Thread.onSpinWait();
                }
                budget.cancel();
            });
            watcher.start();
            assertThatThrownBy(() -> run.extendTo(24)).isInstanceOf(SearchStopped.class);
        }
        RunStatus stopped = status(job);
        assertThat(stopped.isFinished()).isFalse();
        assertThat(stopped.entries())
                .isGreaterThan(stopped.costs().get(stopped.costs().size() - 1).entries());
        Path moved = Runs.copy(data, other.resolve("a new place"));
        try (Run run = new DataDirectory(moved).open(job.name(), new RunOptions(new Budget(64L << 20, 1)))) {
            assertThat(Runs.classes(run.extendTo(17))).isEqualTo(Runs.classesTo(17));
        }
    }

    @Test
    void theNextGeneraAfterTwentyAreAtTwentyTwoAndTwentyFour() {
        try (Run run = open(STAIRCASE, Backend.LMDB, Runs.budget())) {
            run.extendTo(20);
            assertThat(run.nextGenus()).isEqualTo(22);
            run.extendTo(22);
            assertThat(run.nextGenus()).isEqualTo(24);
        }
    }

    @Test
    void aSecondWriterIsRefusedWhileStatusStillWorks() {
        try (Run run = open(STAIRCASE, Backend.LMDB, Runs.budget())) {
            run.extendTo(9);
            assertThatThrownBy(() -> open(STAIRCASE, Backend.LMDB, Runs.budget()))
                    .isInstanceOf(StoreException.class)
                    .hasMessageContaining("locked");
            assertThat(status(STAIRCASE).running()).isTrue();
            assertThat(Runs.classes(run.extendTo(13))).isEqualTo(Runs.classesTo(13));
        }
        assertThat(status(STAIRCASE).running()).isFalse();
    }

    @Test
    void aRunBelongsToItsRulesAndNotToItsFolder() throws IOException {
        Runs.extend(data, STAIRCASE, Backend.LMDB, 5);
        Job kayles = new Job(Job.Kind.STAIRCASE, Ruleset.of("kayles"));
        Files.move(data.resolve(STAIRCASE.name()), data.resolve(kayles.name()));
        assertThatThrownBy(() -> Runs.extend(data, kayles, Backend.LMDB, 5))
                .isInstanceOf(StoreException.class)
                .hasMessageContaining("another job");
        assertThatThrownBy(() -> new DataDirectory(data).status("../" + data.getFileName()))
                .isInstanceOf(InputException.class);
    }

    @Test
    void aSmallerGoalLeavesTheGoalAloneUnlessItIsSet() {
        Budget spent = Runs.budget();
        spent.cancel();
        try (Run run = open(STAIRCASE, Backend.LMDB, spent)) {
            assertThatThrownBy(() -> run.extendTo(60)).isInstanceOf(SearchStopped.class);
        }
        Runs.extend(data, STAIRCASE, Backend.LMDB, 3);
        assertThat(status(STAIRCASE).goal()).isEqualTo(60);
        try (Run run = open(STAIRCASE, Backend.LMDB, spent)) {
            run.setGoal(3);
        }
        assertThat(status(STAIRCASE).isFinished()).isTrue();
    }

    /** Stops the run as soon as it has made a main table for this goal. */
    private void stopEarly(Job job, Backend backend, int goal) {
        Budget budget = Runs.budget();
        Disk.witness = synced -> {
            if (status(job).table().contains(backend + ", diagrams to heap 24, for heaps to " + goal)) {
                budget.cancel();
            }
        };
        try (Run run = open(job, backend, budget)) {
            assertThatThrownBy(() -> run.extendTo(goal)).isInstanceOf(SearchStopped.class);
        } finally {
            Disk.witness = synced -> {};
        }
    }

    @Test
    void anOldTableStaysUntilItsHeirHasAllItsEntries() {
        Job job = STAIRCASE.by(Strategy.cutAt(24));
        Runs.extend(data, job, Backend.LMDB, 35);
        stopEarly(job, Backend.CHRONICLE, 37);
        Preview preview = new DataDirectory(data).preview(job, 36, new RunOptions(Runs.budget()));
        assertThat(preview.tables().get(0).use()).isEqualTo(Preview.Use.GROW);
        // The cores are the sums of at most five of the eleven heaps from 25 to 35, and then of twelve.
        assertThat(preview.tables().get(0).entries()).isEqualTo(4368);
        assertThat(Runs.extend(data, job, Backend.CHRONICLE, 36)).isEqualTo(Runs.classesTo(36));
        assertThat(status(job).entries()).isEqualTo(6188);
        assertThat(status(job).table()).isEqualTo("chronicle, diagrams to heap 24, for heaps to 37");
    }

    @Test
    void theTableOfAMistypedGoalIsNotUsedForAFarNearerOne() {
        Job job = STAIRCASE.by(Strategy.cutAt(24));
        Runs.extend(data, job, Backend.LMDB, 12);
        stopEarly(job, Backend.LMDB, 120);
        assertThat(status(job).table()).contains("for heaps to 120");
        Runs.extend(data, job, Backend.LMDB, 26);
        assertThat(status(job).table()).startsWith("lmdb, diagrams to heap 24, for heaps to 26");
    }

    @Test
    void aPreviewChangesNothing() {
        Preview preview = new DataDirectory(data).preview(STAIRCASE, 30, new RunOptions(Runs.budget()));
        assertThat(preview.rowsToCompute()).isEqualTo(30);
        assertThat(preview.tables()).extracting(Preview.TableUse::use).containsOnly(Preview.Use.BUILD);
        assertThat(data).isEmptyDirectory();
    }

    /** No sitting is long enough for one of the last heaps, so each must keep what it did. */
    @ParameterizedTest
    @CsvSource({
        "STAIRCASE,0.137,MISERE,-1,16,200000",
        "STAIRCASE,0.137,MISERE,3,34,50000",
        "STAIRCASE,nim,PASS,4,12,30000",
        "GENUS,0.137,MISERE,3,92,30000",
        "GENUS,0.137,MISERE,-1,42,10000",
        "HEAPS,0.137,MISERE,3,106,30000",
        "HEAPS,0.137,PASS,-1,42,10000"
    })
    @Tag("far")
    void everyJobGetsThereInSittingsTooShortForAHeap(
            Job.Kind kind, String game, Convention play, int cut, int goal, long operations) {
        Job job =
                new Job(kind, Ruleset.of(game), play, Closure.STANDARD, cut < 0 ? Strategy.PLAIN : Strategy.cutAt(cut));
        int idle = 0;
        for (int storedSolving = 0; storedSolving == 0 || !status(job).isFinished(); storedSolving++) {
            assertThat(storedSolving).as("sittings").isLessThan(100);
            Budget budget = Runs.budget();
            budget.limitOperations(operations);
            try (Run run = open(job, Backend.LMDB, budget)) {
                int before = run.rows().size();
                try {
                    run.extendTo(goal);
                } catch (SearchStopped e) {
                    idle += run.rows().size() == before ? 1 : 0;
                }
            }
            assertThat(budget.used()).isZero();
        }
        assertThat(idle).as("sittings that finished no heap").isPositive();
        assertThat(status(job).rows()).isEqualTo(Runs.afresh(job.by(Strategy.cutAt(1)), goal));
        assertThat(Runs.cutOffRoots(data, job) > 0).isEqualTo(game.equals("nim"));
    }

    @Test
    void aRunOfQuotientsIsReadAsASolveThatCanGoOn() {
        Ruleset dawson = Ruleset.of("0.137");
        try (Run run = open(new Job(Job.Kind.QUOTIENT, dawson), Backend.LMDB, Runs.budget())) {
            run.extendTo(24);
        }
        Attempt stored = new DataDirectory(data)
                .solves(Convention.MISERE, notice -> {})
                .read(dawson)
                .orElseThrow();

        assertThat(List.of(stored.reached(), stored.summary().order())).containsExactly(24, 144);
        try (Quotients resumed = new Quotients(dawson, Convention.MISERE, 24, Runs.budget())) {
            assertThat(resumed.resume(stored.progress())).isTrue();
            assertThat(resumed.latest().order()).isEqualTo(144);
        }
    }

    @Test
    void aQuotientJobResumesFromItsGenerators() {
        Job job = new Job(Job.Kind.QUOTIENT, Ruleset.of("0.137"));
        for (int goal : new int[] {13, 24}) {
            try (Run run = open(job, Backend.LMDB, Runs.budget())) {
                assertThat(run.extendTo(goal)).isEqualTo(Runs.afresh(job, goal));
            }
        }
        try (Quotients resumed = new Quotients(job.ruleset(), job.convention(), 32, Runs.budget())) {
            assertThat(resumed.resume(Contents.read(new RunFolder(data.resolve(job.name())))
                            .journal()
                            .get(0)))
                    .isTrue();
            assertThat(resumed.reached()).isEqualTo(24);
        }
    }

    @Test
    void aResumeReadsNoCoreForTheClassesThatItHasStored() {
        Job job = STAIRCASE.by(Strategy.cutAt(24));
        Runs.extend(data, job, Backend.LMDB, 33);
        List<Position> asked = new ArrayList<>();
        try (Search search = new Search(job.ruleset(), job.convention());
                Staircase staircase = new Staircase(
                        job.ruleset(),
                        3,
                        2,
                        (positions, tests) -> {
                            positions.forEach(sum -> asked.add(sum.plus(tests.get(0))));
                            return search.losses(positions, tests);
                        },
                        new Journal() {
                            @Override
                            public List<int[]> saved() {
                                return Contents.read(new RunFolder(data.resolve(job.name())))
                                        .journal();
                            }
                        },
                        Runs.budget())) {
            assertThat(staircase.climbTo(34)).isEqualTo(460);
            assertThat(staircase.partition().size()).isEqualTo(464);
        }
        assertThat(asked).isNotEmpty().allMatch(sum -> sum.largest() == 34);
    }

    @Test
    void twoCutsWithNoGeneratorBetweenThemAreNoSecondOpinion() {
        for (int cut : new int[] {13, 15, 19}) {
            Runs.extend(data, STAIRCASE.by(Strategy.cutAt(cut)), Backend.LMDB, 24);
        }
        List<Verification.Check> checks = new DataDirectory(data)
                .verify(STAIRCASE.by(Strategy.cutAt(15)).name(), false, Runs.budget())
                .checks();
        assertThat(checks)
                .filteredOn(check -> check.name().startsWith("rows against staircase"))
                .map(check -> check.name().replaceFirst(".*-cut", "") + " " + check.isSkipped())
                .containsExactly("13 false", "19: to heap 24 it is the same computation, so no second opinion true");
    }

    @Test
    void deleteRemovesARunThatIsNotLiveAndNothingElse() throws IOException {
        DataDirectory directory = new DataDirectory(data);
        try (Run run = open(STAIRCASE, Backend.CHRONICLE, Runs.budget())) {
            run.extendTo(9);
            assertThatThrownBy(() -> directory.delete(STAIRCASE.name())).hasMessageContaining("locked");
        }
        Path notes = Files.writeString(data.resolve(STAIRCASE.name()).resolve("notes.txt"), "mine");
        directory.delete(STAIRCASE.name());
        assertThat(notes.getParent().toFile().list()).containsExactly("notes.txt");
    }
}
