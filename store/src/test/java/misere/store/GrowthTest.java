package misere.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import misere.analysis.Closure;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.budget.SearchStopped;
import misere.game.Convention;
import misere.game.Ruleset;
import misere.job.Job;
import misere.job.Row;
import misere.search.Strategy;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import misere.store.internal.table.TableFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GrowthTest {
    /** Its rooms are so small that many roots are cut off. */
    private static final Job LOOSE =
            new Job(Job.Kind.STAIRCASE, Ruleset.of("0.16"), Convention.MISERE, new Closure(1, 1), Strategy.cutAt(8));

    @TempDir
    Path data;

    private final List<String> notices = new ArrayList<>();

    private List<Row> extend(Path directory, Job job, Backend backend, int goal) {
        try (Run run = new DataDirectory(directory).open(job, Runs.options(backend, Runs.budget(), notices::add))) {
            return run.extendTo(goal);
        }
    }

    private static List<TableState> tables(Path directory, Job job) {
        RunFolder folder = new RunFolder(directory.resolve(job.name()));
        return TableFile.states(folder, folder.tables(), job).stream()
                .filter(table -> !table.layout().genera())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void moreRoomOrAnotherStoreTakesOverTheEntries(boolean plain) {
        Job job = Runs.STAIRCASE.by(plain ? Strategy.PLAIN : Strategy.cutAt(3));
        extend(data, job, Backend.LMDB, 11);
        TableState first = tables(data, job).get(0);
        Preview preview = new DataDirectory(data).preview(job, 13, new RunOptions(Runs.budget()));
        assertThat(preview.tables().get(0).use()).isEqualTo(Preview.Use.GROW);

        extend(data, job, Backend.LMDB, 13);
        assertThat(Runs.classes(extend(data, job, Backend.CHRONICLE, 14))).isEqualTo(Runs.classesTo(14));
        assertThat(tables(data, job)).singleElement().satisfies(last -> {
            assertThat(last.backend()).isEqualTo(Backend.CHRONICLE);
            assertThat(last.provenance().line()).isEqualTo(first.id());
            assertThat(last.entries()).isGreaterThan(first.entries());
        });
        assertThat(notices).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    @DisabledOnOs(OS.WINDOWS)
    void aPowerCutInTheMiddleOfARaiseLosesNoEntry(Backend backend, @TempDir Path scratch) throws IOException {
        extend(data, LOOSE, backend, 12);
        TableState before = tables(data, LOOSE).get(0);
        assertThat(Runs.cutOffRoots(data, LOOSE)).isPositive();
        List<Map<String, byte[]>> cuts =
                PowerCuts.during(data.resolve(LOOSE.name()), new Random(1), () -> extend(data, LOOSE, backend, 14));

        List<Row> expected = Runs.afresh(LOOSE.by(Strategy.PLAIN), 15);
        assertThat(cuts).hasSizeGreaterThan(10);
        for (int cut = backend == Backend.LMDB ? 0 : 1; cut < cuts.size(); cut += backend == Backend.LMDB ? 2 : 8) {
            Path after = scratch.resolve("after" + cut);
            PowerCuts.restore(cuts.get(cut), after.resolve(LOOSE.name()));
            assertThat(tables(after, LOOSE).get(0).entries()).isGreaterThanOrEqualTo(before.entries());
            assertThat(extend(after, LOOSE, backend, 15)).isEqualTo(expected);
            assertThat(tables(after, LOOSE).get(0).provenance()).isEqualTo(before.provenance());
        }
    }

    @Test
    void aFarHorizonIsDrawnInOnceItCosts() {
        Job wild = new Job(
                Job.Kind.STAIRCASE, Ruleset.of("0.16"), Convention.MISERE, new Closure(1, 1), Strategy.cutAt(17));
        Budget budget = Runs.budget();
        budget.setLimit(Limit.FAR_HORIZON, 10_000);
        try (Run run = new DataDirectory(data).open(wild, Runs.options(Backend.LMDB, budget, notices::add))) {
            assertThatThrownBy(() -> run.extendTo(100, row -> {
                        if (row.heap() == 20) {
                            budget.cancel();
                        }
                    }))
                    .isInstanceOf(SearchStopped.class);
            assertThat(run.rows()).isEqualTo(Runs.afresh(wild.by(Strategy.PLAIN), 20));
        }
        assertThat(tables(data, wild).get(0).layout().largest()).isLessThan(25);
        assertThat(notices).isEmpty();
    }
}
