package misere.store.internal.ledger;

import static misere.store.Runs.STAIRCASE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.internal.search.memo.Entries;
import misere.internal.search.table.BlockCache;
import misere.internal.search.table.BlockFrame;
import misere.internal.search.table.Entry;
import misere.internal.search.table.GrowingTable;
import misere.job.Job;
import misere.job.Row;
import misere.search.Strategy;
import misere.store.Backend;
import misere.store.DataDirectory;
import misere.store.RunOptions;
import misere.store.RunStatus;
import misere.store.Runs;
import misere.store.StoreException;
import misere.store.Verification;
import misere.store.internal.disk.RunLock;
import misere.store.internal.lmdb.Lmdb;
import misere.store.internal.spill.Block;
import misere.store.internal.spill.LmdbBlocks;
import misere.store.internal.spill.SpillTable;
import misere.store.internal.table.TableFile;
import misere.store.internal.table.WritableTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Records that are wrong although their checksums hold. */
class ForgedRecordsTest {
    @TempDir
    Path data;

    private Path file(Job job) {
        return new RunFolder(data.resolve(job.name())).ledger();
    }

    private void put(Job job, byte[] key, ByteBuffer payload) {
        try (Lmdb lmdb = new Lmdb(file(job))) {
            lmdb.commit(changes -> changes.put(key, payload));
        }
    }

    private Verification verify(Job job, boolean repair) {
        return new DataDirectory(data).verify(job.name(), repair, Runs.budget());
    }

    @Test
    void aRunFromANewerReleaseIsRefusedAndLeftAlone() throws IOException {
        Runs.extend(data, STAIRCASE, Backend.LMDB, 5);
        put(STAIRCASE, Records.key(Records.JOB), ByteBuffer.allocate(9).putInt(0, Records.FORMAT + 1));
        byte[] before = Files.readAllBytes(file(STAIRCASE));
        assertThatThrownBy(() -> Runs.extend(data, STAIRCASE, Backend.LMDB, 6))
                .isInstanceOf(StoreException.class)
                .hasMessageContaining("newer release");
        assertThatThrownBy(() -> verify(STAIRCASE, true))
                .isInstanceOf(StoreException.class)
                .hasMessageContaining("newer release");
        assertThat(file(STAIRCASE)).hasBinaryContent(before);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void verifyCatchesWrongEntriesAndRepairDropsAllThatRestedOnThem(boolean plain) {
        Job job = STAIRCASE.by(plain ? Strategy.PLAIN : Strategy.cutAt(3));
        Runs.extend(data, job, Backend.LMDB, plain ? 13 : 26);
        RunFolder folder = new RunFolder(data.resolve(job.name()));
        TableState main = TableFile.states(folder, folder.tables(), job).stream()
                .filter(state -> !state.layout().genera())
                .findFirst()
                .orElseThrow();
        if (plain) {
            flipEveryOutcome(folder, main);
        } else {
            forgeEveryOtherEntry(folder, main);
        }
        assertThat(verify(job, true).checks())
                .filteredOn(check -> !check.faults().isEmpty())
                .extracting(Verification.Check::name)
                .containsExactly("entries solved again", "sums against the plain search");
        assertThat(new DataDirectory(data).status(job.name()).rows()).isEmpty();
        assertThat(Runs.extend(data, job, Backend.LMDB, 13)).isEqualTo(Runs.classesTo(13));
    }

    private static void flipEveryOutcome(RunFolder folder, TableState main) {
        try (Lmdb lmdb = new Lmdb(folder.table(main.id()));
                SpillTable table = new SpillTable(new LmdbBlocks(lmdb), Runs.budget(), fault -> {})) {
            SortedMap<Long, Integer> forged = new TreeMap<>();
            table.scan((key, value) -> forged.put(key, value == 0 ? 1 : 0));
            lmdb.commit(changes -> changes.deleteAll(Block.PACKED));
            table.write(Entries.of(forged), true);
        }
    }

    /** Every class that the run has met has a first code. */
    private static void forgeEveryOtherEntry(RunFolder folder, TableState main) {
        Budget budget = Runs.budget();
        try (WritableTable backing = new WritableTable(folder, main, new RunOptions(budget), saved -> {});
                BlockCache cache = new BlockCache(budget, 1 << 20);
                GrowingTable stored = new GrowingTable(backing, cache, BlockFrame.MOST_BITS, List::of, budget)) {
            for (long rank = 1; rank < stored.table().domain.size(); rank += 2) {
                stored.table().put(rank, Entry.of(1, false), () -> {});
            }
            stored.checkpoint();
        }
    }

    @Test
    void verifyCatchesAWrongRowAndRepairDropsIt() {
        Runs.extend(data, STAIRCASE, Backend.LMDB, 9);
        Runs.extend(data, STAIRCASE.by(Strategy.PLAIN), Backend.LMDB, 10);
        assertThat(verify(STAIRCASE, false).isSound()).isTrue();
        RunStatus status = new DataDirectory(data).status(STAIRCASE.name());
        Map<String, Object> cells = new LinkedHashMap<>(status.rows().get(8).cells());
        cells.put("classes", 13);
        put(
                STAIRCASE,
                Records.key(Records.ROW, 9),
                Records.encode(new Finished(new Row(9, cells), status.costs().get(8), 0)));
        assertThat(verify(STAIRCASE, false).checks())
                .filteredOn(check -> !check.faults().isEmpty())
                .extracting(Verification.Check::name)
                .contains("rows computed afresh", "rows against staircase-0.137-misere-3x2-plain");
        assertThat(verify(STAIRCASE, true).repaired()).isTrue();
        assertThat(new DataDirectory(data).status(STAIRCASE.name()).reached()).isEqualTo(8);
        assertThat(Runs.extend(data, STAIRCASE, Backend.LMDB, 13)).isEqualTo(Runs.classesTo(13));
    }

    @Test
    void verifyCatchesARowThatHasTheRightCountsAndAnotherDigest() {
        Job cut = STAIRCASE.by(Strategy.cutAt(3));
        Runs.extend(data, STAIRCASE, Backend.LMDB, 9);
        Runs.extend(data, cut, Backend.LMDB, 9);
        RunStatus status = new DataDirectory(data).status(cut.name());
        Finished forged = new Finished(status.rows().get(8), status.costs().get(8), 0, Optional.of("0123456789abcdef"));
        put(cut, Records.key(Records.ROW, 9), Records.encode(forged));
        assertThat(verify(cut, false).checks())
                .filteredOn(check -> !check.faults().isEmpty())
                .extracting(Verification.Check::name)
                .containsExactly(
                        "rows computed afresh",
                        "digests against the published ones",
                        "digests against staircase-0.137-misere-3x2");
    }

    @Test
    void everyRowIsComputedAgainOrNamedAsSkipped() {
        Runs.extend(data, STAIRCASE, Backend.LMDB, 12);
        assertThat(verify(STAIRCASE, false).checks())
                .contains(new Verification.Check("rows computed afresh", 12, List.of()));
        Budget mean = Runs.budget();
        mean.setLimit(Limit.VERIFY_AFRESH, 0);
        assertThat(new DataDirectory(data).verify(STAIRCASE.name(), false, mean).checks())
                .contains(
                        new Verification.Check("rows computed again from the tables", 2, List.of()),
                        new Verification.Check("rows of heaps 1 to 10: too dear to compute again", 0, List.of()));
    }

    @Test
    void verifyCatchesWrongStoredClasses() {
        Runs.extend(data, STAIRCASE, Backend.LMDB, 13);
        int[] classes = Contents.read(new RunFolder(data.resolve(STAIRCASE.name())))
                .journal()
                .get(0);
        // After the header and their number, every position is put in the first class.
        Arrays.fill(classes, 6, 6 + classes[5], 0);
        put(
                STAIRCASE,
                Records.key(Records.JOURNAL, 0),
                Records.encode(JournalParts.cut(List.of(classes)).get(0)));
        assertThat(verify(STAIRCASE, true).checks())
                .filteredOn(check -> !check.faults().isEmpty())
                .extracting(Verification.Check::name)
                .containsExactly("stored classes");
        assertThat(Runs.extend(data, STAIRCASE, Backend.LMDB, 20)).isEqualTo(Runs.classesTo(20));
    }

    @Test
    void besideALiveWriterAFaultThatNeverGoesIsBusyAndNotDamage() {
        Runs.extend(data, STAIRCASE, Backend.LMDB, 5);
        put(STAIRCASE, new byte[] {'Q'}, ByteBuffer.allocate(1));
        RunLock lock = RunLock.acquire(data.resolve(STAIRCASE.name()));
        try (lock) {
            assertThatThrownBy(() -> new DataDirectory(data).status(STAIRCASE.name()))
                    .hasMessageContaining("busy")
                    .hasMessageNotContaining("repair");
        }
        assertThatThrownBy(() -> new DataDirectory(data).status(STAIRCASE.name()))
                .hasMessageContaining("--repair");
    }
}
