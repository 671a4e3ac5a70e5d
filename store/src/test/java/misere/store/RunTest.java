package misere.store;

import static misere.store.Runs.STAIRCASE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.game.InputException;
import misere.game.Ruleset;
import misere.job.Job;
import misere.search.Strategy;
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

    @ParameterizedTest
    @CsvSource({"LMDB,true,18", "CHRONICLE,true,18", "LMDB,false,38", "CHRONICLE,false,38"})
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
    void aGoalPastThePlanGetsANewTableAndKeepsTheRows() {
        Runs.extend(data, STAIRCASE, Backend.LMDB, 12);
        List<HeapCost> first = status(STAIRCASE).costs();
        try (Run run = open(STAIRCASE, Backend.LMDB, Runs.budget())) {
            assertThat(Runs.classes(run.extendTo(34))).isEqualTo(Runs.classesTo(34));
        }
        assertThat(notices).singleElement().asString().contains("new one");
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
    void aForecastContinuesSteadyGrowth() {
        List<HeapCost> costs = new ArrayList<>();
        for (int heap = 1; heap <= 10; heap++) {
            costs.add(new HeapCost(heap, 1L << heap, 0, 0, 1 << heap));
        }
        HeapCost twelfth = Forecast.of(costs, 12).get(1);
        assertThat(twelfth.entries()).isBetween(4095L, 4096L);
        assertThat(twelfth.seconds()).isBetween(4095.0, 4097.0);
    }

    @Test
    void oneDearHeapIsNotTakenForATrend() {
        List<HeapCost> costs = new ArrayList<>();
        for (int heap = 1; heap <= 60; heap++) {
            costs.add(new HeapCost(heap, heap, 0, 0, heap == 60 ? 20 : 1));
        }
        assertThat(Forecast.of(costs, 72)).hasSize(12).allMatch(cost -> cost.seconds() < 20);
    }

    @ParameterizedTest
    @CsvSource({"LMDB, format-1-lmdb.zip", "CHRONICLE, format-1-chronicle.zip"})
    void aStoredRunOfFormatOneOpensWholeAndGoesOn(Backend backend, String fixture) throws IOException {
        Path old = data.resolve("old");
        try (FileSystem zip = FileSystems.newFileSystem(Path.of("src/test/fixtures", fixture))) {
            Runs.copy(zip.getPath("/"), old);
        }
        DataDirectory directory = new DataDirectory(old);
        Job job = STAIRCASE.by(Strategy.cutAt(24));
        assertThat(Runs.classes(directory.status(job.name()).rows())).isEqualTo(Runs.classesTo(30));
        assertThat(directory.verify(job.name(), false, Runs.budget()).checks())
                .allMatch(check -> check.faults().isEmpty())
                .anyMatch(check -> check.name().equals("entries") && check.count() == 462);
        try (Run run = directory.open(job, Runs.options(backend, Runs.budget(), notices::add))) {
            assertThat(Runs.classes(run.extendTo(36))).isEqualTo(Runs.classesTo(36));
        }
        assertThat(directory.status(job.name()).entries())
                .as("the old memo was reused")
                .isEqualTo(6188);
    }
}
