package misere.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import misere.game.Ruleset;
import misere.job.Job;
import misere.job.Row;
import misere.search.Strategy;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.Records;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.lmdb.PageWalk;
import misere.store.internal.table.TableFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A repair loses only what depends on the damage. */
class RepairTest {
    private static final Job JOB = Runs.STAIRCASE.by(Strategy.cutAt(3));

    @TempDir
    Path data;

    private RunFolder folder(Job job) {
        return new RunFolder(data.resolve(job.name()));
    }

    /** Flips a bit in the checksum of a record, and of any stale copy of it. */
    private static void damage(Path file, byte kind, int number) throws IOException {
        ByteBuffer start = ByteBuffer.allocate(12);
        try (FileChannel channel = FileChannel.open(file)) {
            PageWalk.of(channel, (key, value) -> {
                if (Arrays.equals(key, Records.key(kind, number))) {
                    start.put(value.get().slice(0, 12));
                }
            });
        }
        assertThat(start.remaining()).isZero();
        byte[] bytes = Files.readAllBytes(file);
        for (int at = 0; at + 12 <= bytes.length; at++) {
            bytes[at] ^= Arrays.equals(bytes, at, at + 12, start.array(), 0, 12) ? (byte) 1 : 0;
        }
        Files.write(file, bytes);
    }

    /** One table has room for every goal, so that each sitting adds to its log. */
    private List<Row> extend(Job job, Backend backend, int goal) {
        RunOptions options =
                new RunOptions(Runs.budget(), Optional.of(backend), OptionalInt.of(24), Duration.ofHours(1), n -> {});
        try (Run run = new DataDirectory(data).open(job, options)) {
            return run.extendTo(goal);
        }
    }

    private void repair(Job job) {
        DataDirectory directory = new DataDirectory(data);
        assertThat(directory.verify(job.name(), true, Runs.budget()).repaired()).isTrue();
        assertThat(directory.verify(job.name(), false, Runs.budget()).checks())
                .allMatch(check -> check.faults().isEmpty());
    }

    private TableFile mainTable(Job job) {
        List<TableFile> tables = TableFile.of(Contents.read(folder(job)), job);
        tables.stream().filter(table -> isSecond(table, tables)).forEach(TableFile::close);
        List<TableFile> main =
                tables.stream().filter(table -> !isSecond(table, tables)).toList();
        assertThat(main).hasSize(1);
        return main.get(0);
    }

    private static boolean isSecond(TableFile table, List<TableFile> all) {
        return all.size() > 1 && table.state().orElseThrow().layout().genera();
    }

    private long entries() {
        return new DataDirectory(data).status(JOB.name()).entries();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "QUESTIONS")
    void damagedRowsAreComputedAgainAndTheLaterOnesStay(Job.Kind kind) throws IOException {
        Job job = new Job(kind, Ruleset.of("dawson"));
        List<Row> rows;
        try (Run run = new DataDirectory(data).open(job, new RunOptions(Runs.budget()))) {
            rows = run.extendTo(21);
        }
        Contents before = Contents.read(folder(job));
        for (int heap : new int[] {1, 13, 14, 20}) {
            damage(folder(job).ledger(), Records.ROW, heap);
        }
        repair(job);
        Contents after = Contents.read(folder(job));
        assertThat(after.rows()).isEqualTo(rows);
        assertThat(after.finished().subList(14, 19)).isEqualTo(before.finished().subList(14, 19));
        assertThat(after.journal()).containsExactlyElementsOf(before.journal());
    }

    @ParameterizedTest
    @EnumSource
    void aDamagedPieceOfTheLogLeavesTheEntriesOfEarlierLossSets(Backend backend) throws IOException {
        extend(JOB, backend, 16);
        long early = entries();
        int pieces;
        Path file;
        try (TableFile table = mainTable(JOB)) {
            pieces = table.soundLog().size();
            file = table.path();
        }
        extend(JOB, backend, 20);
        extend(JOB, backend, 22);
        long all = entries();
        damage(file, Records.LOG, pieces);
        repair(JOB);
        assertThat(file).doesNotExist();
        assertThat(entries()).isStrictlyBetween(early, all);
        assertThat(new DataDirectory(data).status(JOB.name()).reached()).isEqualTo(22);
        assertThat(Runs.classes(extend(JOB, backend, 24))).isEqualTo(Runs.classesTo(24));
    }

    @Test
    void aDamagedPieceOfThePlainSearchsGeneraTakesNoOtherWithIt() throws IOException {
        Job job = new Job(Job.Kind.GENUS, Ruleset.of("dawson")).by(Strategy.PLAIN);
        for (int goal = 12; goal <= 16; goal += 2) {
            extend(job, Backend.LMDB, goal);
        }
        List<int[]> log;
        try (TableFile table = mainTable(job)) {
            log = table.soundLog();
            damage(table.path(), Records.LOG, 0);
        }
        repair(job);
        try (TableFile table = mainTable(job)) {
            assertThat(table.soundLog()).isNotEmpty().containsExactlyElementsOf(log.subList(1, log.size()));
        }
    }
}
