package misere.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.game.Convention;
import misere.game.Position;
import misere.job.Job;
import misere.job.Row;
import misere.search.Search;
import misere.search.Strategy;
import misere.store.internal.disk.Disk;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import misere.store.internal.table.TableFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What release 0.3.0 stored: runs of each job and back end, finished or stopped in a heap or in a raise, and a question's table. */
class ReleaseThreeTest {
    private static final String FIXTURE = "release-0.3.0.zip";
    private static final String IN_A_RAISE = "staircase-0.16-misere-2x1-cut10";

    @TempDir
    Path scratch;

    private final List<String> notices = new ArrayList<>();

    @AfterEach
    void stopWitnessing() {
        Disk.witness = synced -> {};
    }

    /** What that release's own status said of each: folder, run, state, heap, goal and entries. */
    static List<String> runs() throws IOException {
        return Runs.listedIn(FIXTURE);
    }

    private RunOptions options(Budget budget) {
        return new RunOptions(budget, Optional.empty(), OptionalInt.empty(), Duration.ofMinutes(1), notices::add);
    }

    /** The most entries in a table of outcomes, and in one of misère values. */
    private static List<Long> entries(Path data, String name) {
        RunFolder folder = new RunFolder(data.resolve(name));
        List<TableState> tables = TableFile.states(
                folder, folder.tables(), new DataDirectory(data).status(name).job());
        return List.of(false, true).stream()
                .map(genera -> tables.stream()
                        .filter(table -> table.layout().genera() == genera)
                        .mapToLong(TableState::entries)
                        .max()
                        .orElse(0))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("runs")
    void aRunIsMigratedWithEveryEntryAndGoesOn(String line) throws IOException {
        String[] was = line.split(",", 3);
        String name = was[1];
        Runs.unzip(FIXTURE, was[0] + "/" + name, scratch.resolve(name));
        DataDirectory directory = new DataDirectory(scratch);
        RunStatus before = directory.status(name);
        assertThat(before.state() + "," + before.reached() + "," + before.goal() + "," + before.entries())
                .isEqualTo(was[2]);
        List<Long> entries = entries(scratch, name);
        assertThat(directory.verify(name, false, Runs.budget()).checks())
                .allMatch(check -> check.faults().isEmpty())
                .anyMatch(check -> check.name().equals("entries solved again") && check.count() > 0);
        assertThat(entries(scratch, name)).isEqualTo(entries);

        int goal = before.goal() + 1;
        try (Run run = directory.open(name, options(Runs.budget()))) {
            assertThat(run.tables())
                    .noneMatch(table ->
                            table.layout().isHashed() || table.provenance().gaps());
            assertThat(run.extendTo(goal))
                    .startsWith(before.rows().toArray(Row[]::new))
                    .isEqualTo(Runs.afresh(before.job().by(Strategy.DIAGRAMS), goal));
        }
        assertThat(notices).isEmpty();
    }

    @Test
    void aStopDuringTheMigrationLosesNothing() throws IOException {
        String name = Runs.STAIRCASE.name();
        Runs.unzip(FIXTURE, "lmdb-finished/" + name, scratch.resolve(name));
        List<Long> entries = entries(scratch, name);
        int stops = 0;
        for (boolean stopped = true; stopped; stops++) {
            Budget budget = Runs.budget();
            int[] syncs = {4 + 3 * stops};
            Disk.witness = synced -> {
                if (--syncs[0] == 0) {
                    budget.cancel();
                }
            };
            try (Run run = new DataDirectory(scratch).open(name, options(budget))) {
                stopped = catchThrowable(run::tables) instanceof SearchStopped;
            }
            assertThat(entries(scratch, name)).isEqualTo(entries);
        }
        assertThat(stops).isGreaterThan(1);
        assertThat(new RunFolder(scratch.resolve(name)).tables()).hasSize(2);
        assertThat(Runs.extend(scratch, Runs.STAIRCASE, Backend.LMDB, 37)).isEqualTo(Runs.classesTo(37));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void norDoesAPowerCut(@TempDir Path elsewhere) throws IOException {
        Path folder = Runs.unzip(FIXTURE, "lmdb-mid-raise/" + IN_A_RAISE, scratch.resolve(IN_A_RAISE));
        Job job = new DataDirectory(scratch).status(IN_A_RAISE).job();
        List<Long> entries = entries(scratch, IN_A_RAISE);
        List<Map<String, byte[]>> cuts = PowerCuts.during(folder, new Random(1), () -> {
            try (Run run = new DataDirectory(scratch).open(IN_A_RAISE, options(Runs.budget()))) {
                run.tables();
            }
        });
        List<Row> expected = Runs.afresh(job.by(Strategy.PLAIN), 17);
        assertThat(cuts).hasSizeGreaterThan(10);
        for (int cut = 0; cut < cuts.size(); cut += 3) {
            Path data = elsewhere.resolve("after" + cut);
            PowerCuts.restore(cuts.get(cut), data.resolve(IN_A_RAISE));
            try (Run run = new DataDirectory(data).open(IN_A_RAISE, options(Runs.budget()))) {
                run.tables();
                assertThat(entries(data, IN_A_RAISE)).isEqualTo(entries);
                assertThat(run.extendTo(17)).isEqualTo(expected);
            }
        }
    }

    @Test
    void theTableOfAQuestionIsMigratedWhenItIsAskedAgain() throws IOException {
        String name = "questions-0.137-misere-cut9";
        Runs.unzip(FIXTURE, "questions/" + name, scratch.resolve(name));
        List<Long> entries = entries(scratch, name);
        List<Position> asked = List.of(Position.of(13, 20, 30), Position.of(15, 15, 22, 22));
        try (Search search = new DataDirectory(scratch)
                        .search(
                                Runs.STAIRCASE.ruleset(),
                                Convention.MISERE,
                                Strategy.cutAt(9),
                                Runs.budget(),
                                notices::add);
                Search plain = new Search(Runs.STAIRCASE.ruleset(), Convention.MISERE, Strategy.PLAIN, Runs.budget())) {
            assertThat(search.losses(asked)).isEqualTo(plain.losses(asked));
        }
        assertThat(notices).singleElement().asString().startsWith("Reading the table that was kept");
        assertThat(entries(scratch, name)).isEqualTo(entries);
    }
}
