package misere.store.internal.ledger;

import static misere.store.Runs.STAIRCASE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import misere.internal.memo.Entries;
import misere.job.Job;
import misere.job.Row;
import misere.search.Strategy;
import misere.store.Backend;
import misere.store.DataDirectory;
import misere.store.RunStatus;
import misere.store.Runs;
import misere.store.StoreException;
import misere.store.Verdict;
import misere.store.internal.lmdb.Lmdb;
import misere.store.internal.spill.LmdbBlocks;
import misere.store.internal.spill.SpillTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Records that are wrong although their checksums hold. */
class ForgedRecordsTest {
    @TempDir
    Path data;

    private Path file(Job job) {
        return Lmdb.file(data.resolve(job.name()));
    }

    private void put(Job job, byte[] key, ByteBuffer payload) {
        try (Lmdb lmdb = new Lmdb(file(job))) {
            lmdb.commit(changes -> changes.put(key, payload));
        }
    }

    private Verdict verify(Job job, boolean repair) {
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
        Runs.extend(data, job, Backend.LMDB, 13);
        try (Lmdb lmdb = new Lmdb(file(job));
                SpillTable table = new SpillTable(new LmdbBlocks(lmdb), fault -> {})) {
            Map<Long, Integer> forged = new TreeMap<>();
            table.scan((hash, value) -> forged.put(hash, value == 0 ? 1 : 0));
            table.write(new Entries() {
                @Override
                public long size() {
                    return forged.size();
                }

                @Override
                public void forEach(Sink sink) {
                    forged.forEach(sink::accept);
                }
            });
        }
        assertThat(verify(job, true).checks())
                .filteredOn(check -> !check.faults().isEmpty())
                .extracting(Verdict.Check::name)
                .containsExactly("entries solved again", "sums against the plain search");
        assertThat(new DataDirectory(data).status(job.name()).rows()).isEmpty();
        assertThat(Runs.extend(data, job, Backend.LMDB, 13)).isEqualTo(Runs.classesTo(13));
    }

    @Test
    void verifyComparesRowsWithASecondOpinion() {
        Runs.extend(data, STAIRCASE, Backend.LMDB, 9);
        Runs.extend(data, STAIRCASE.by(Strategy.PLAIN), Backend.LMDB, 10);
        assertThat(verify(STAIRCASE, false).isSound()).isTrue();
        RunStatus status = new DataDirectory(data).status(STAIRCASE.name());
        Map<String, Object> cells = new LinkedHashMap<>(status.rows().get(8).cells());
        cells.put("classes", 13);
        put(
                STAIRCASE,
                Records.key(Records.ROW, 9),
                Records.encode(new Row(9, cells), status.costs().get(8)));
        assertThat(verify(STAIRCASE, false).checks())
                .last()
                .satisfies(check -> assertThat(check.faults()).hasSize(1));
    }
}
