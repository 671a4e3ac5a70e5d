package misere.store.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import misere.internal.search.memo.Page;
import misere.internal.search.plan.Plan;
import misere.internal.search.plan.Stalls;
import misere.internal.search.plan.Workload;
import misere.job.internal.JobLoop;
import misere.store.Backend;
import misere.store.RunOptions;
import misere.store.Runs;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WritableTableTest {
    @TempDir
    Path path;

    private final List<String> notices = new ArrayList<>();
    private TableState afterOneSave;
    private TableState afterTwo;

    private static void save(WritableTable table, int content) {
        table.savePages(
                List.of(),
                List.of(ByteBuffer.allocate(Page.MAX_BYTES).putInt(content).flip()),
                List.of(),
                0,
                false);
    }

    private List<Integer> contents(TableState state) {
        List<Integer> found = new ArrayList<>();
        try (WritableTable table = open(state)) {
            table.forEachPage((page, bytes) -> found.add(bytes.getInt()));
        }
        return found;
    }

    private WritableTable open(TableState state) {
        return new WritableTable(new RunFolder(path), state, new RunOptions(Runs.budget(), notices::add), saved -> {});
    }

    @BeforeEach
    void saveTwice() {
        Workload workload = JobLoop.workloads(Runs.STAIRCASE, 20).get(0);
        Plan plan = Plan.byDiagrams(OptionalInt.of(3), Stalls.NONE, workload, Runs.budget());
        TableState empty = TableState.fresh(Backend.LMDB, plan.layout());
        TableWriter.create(new RunFolder(path), Runs.STAIRCASE, empty);
        try (WritableTable table = open(empty)) {
            save(table, 1);
            afterOneSave = table.state();
            save(table, 2);
            afterTwo = table.state();
        }
    }

    @Test
    void thePagesOfEverySaveAreReadInOrder() {
        assertThat(contents(afterTwo)).containsExactly(1, 2);
    }

    @Test
    void aSaveThatWasNotRecordedIsNeverRead() {
        assertThat(contents(afterOneSave)).containsExactly(1);
        TableState next;
        try (WritableTable table = open(afterOneSave)) {
            save(table, 3);
            next = table.state();
        }
        assertThat(contents(next)).containsExactly(1, 3);
    }

    @Test
    void damageThatAQuestionFindsInItsTableIsToldOnce() {
        LazyTable.OnDisk onDisk = new LazyTable.OnDisk(open(afterTwo), true, gaveUp -> {});
        try (LazyTable table = new LazyTable(onDisk, Runs.budget())) {
            assertThat(notices).isEmpty();
            table.noteDamage();
            table.noteDamage();
        }
        assertThat(notices).singleElement().asString().contains("fails its checksum", "computed again");
    }
}
