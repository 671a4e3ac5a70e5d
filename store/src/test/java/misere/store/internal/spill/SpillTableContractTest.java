package misere.store.internal.spill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import misere.internal.memo.Entries;
import misere.internal.memo.Scrambler;
import misere.store.Backend;
import misere.store.internal.lmdb.Lmdb;
import misere.store.internal.lmdb.PageWalk;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every back end must do. */
class SpillTableContractTest {
    private static final Scrambler SCRAMBLER = new Scrambler(49);

    @TempDir
    Path folder;

    private final List<String> damage = new ArrayList<>();
    private Lmdb lmdb;

    private record Batch(long from, long to) implements Entries {
        @Override
        public long size() {
            return to - from;
        }

        @Override
        public void forEach(Sink sink) {
            LongStream.range(from, to).map(SCRAMBLER::hash).sorted().forEach(hash -> sink.accept(hash, valueOf(hash)));
        }
    }

    private static int valueOf(long hash) {
        return (int) (hash % 1_000_003);
    }

    @BeforeEach
    void openFile() {
        lmdb = new Lmdb(Lmdb.file(folder));
    }

    @AfterEach
    void closeFile() {
        lmdb.close();
        assertThat(damage).isEmpty();
        assertThat(PageWalk.of(Lmdb.file(folder), (key, value) -> {})).isEmpty();
    }

    private SpillTable open(Backend backend) {
        return new SpillTable(
                backend == Backend.LMDB ? new LmdbBlocks(lmdb) : new ChronicleBlocks(folder, 7, true, damage::add),
                damage::add);
    }

    private static void assertHoldsExactly(SpillTable table, long keys) {
        assertThat(LongStream.range(0, keys + 50_000)
                        .parallel()
                        .filter(key -> {
                            long hash = SCRAMBLER.hash(key);
                            return table.get(hash) != (key < keys ? valueOf(hash) : Entries.ABSENT);
                        })
                        .limit(5))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aTableGrowsWithItsBatchesAndKeepsThemWhenReopened(Backend backend) {
        long keys = 0;
        try (SpillTable table = open(backend)) {
            assertHoldsExactly(table, 0);
            for (long size : new long[] {1, 0, 4912, 4913, 3, 300_000, 10, 250_000, 70_000, 500_000}) {
                table.write(new Batch(keys, keys + size));
                keys += size;
            }
            assertHoldsExactly(table, keys);
        }
        try (SpillTable table = open(backend)) {
            AtomicLong scanned = new AtomicLong();
            table.scan((hash, value) -> scanned.addAndGet(value == valueOf(hash) ? 1 : 0));
            assertThat(scanned).hasValue(keys);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aKeyMayBeWrittenAgain(Backend backend) {
        try (SpillTable table = open(backend)) {
            for (int batch = 0; batch < 8; batch++) {
                table.write(new Batch(batch * 5_000L, batch * 5_000L + 10_000));
            }
            assertHoldsExactly(table, 45_000);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anEntryTakesAtMostTwentyBytesEvenAfterMerges(Backend backend) {
        try (SpillTable table = open(backend)) {
            for (long batch = 0; batch < 20; batch++) {
                table.write(new Batch(batch * 200_000, (batch + 1) * 200_000));
            }
            assertHoldsExactly(table, 4_000_000);
        }
        assertThat(Stream.of(folder.toFile().listFiles())
                        .mapToLong(File::length)
                        .sum())
                .isLessThanOrEqualTo(20 * 4_000_000L);
    }
}
