package misere.store.internal.spill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import misere.budget.Budget;
import misere.internal.search.memo.Entries;
import misere.store.Backend;
import misere.store.Runs;
import misere.store.internal.lmdb.Lmdb;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every back end must do. */
class SpillTableContractTest {

    /** Batches interleave, as those of a search do. */
    private static final long STRIDE = 1_000_003;

    private static final long KEYS = 1 << 24;

    @TempDir
    Path folder;

    private final List<String> damage = new ArrayList<>();
    private final Budget budget = Runs.budget();
    private Lmdb lmdb;
    private long blocksWritten;

    private record Batch(long from, long to) implements Entries {
        @Override
        public long size() {
            return to - from;
        }

        @Override
        public void forEach(Sink sink) {
            LongStream.range(from, to).map(i -> key(i)).sorted().forEach(key -> sink.accept(key, valueOf(key)));
        }
    }

    private static long key(long index) {
        return index * STRIDE % KEYS;
    }

    private static int valueOf(long key) {
        return (int) (key % 1000 == 0 ? Integer.MAX_VALUE - key : key % 131);
    }

    private Path file() {
        return folder.resolve("table.mdb");
    }

    @BeforeEach
    void openFile() {
        lmdb = new Lmdb(file());
    }

    @AfterEach
    void closeFile() throws IOException {
        lmdb.close();
        assertThat(damage).isEmpty();
        assertThat(budget.used()).isZero();
        assertThat(Runs.pageFaults(file())).isEmpty();
    }

    private SpillTable open(Backend backend) {
        BlockStore store = backend == Backend.LMDB
                ? new LmdbBlocks(lmdb)
                : new ChronicleBlocks(new ChronicleFiles(folder, 7), 0, damage::add);
        BlockStore counted = new BlockStore() {
            @Override
            public void forEach(BlockVisitor visitor) {
                store.forEach(visitor);
            }

            @Override
            public boolean reserve(long bytes) {
                return store.reserve(bytes);
            }

            @Override
            public List<ByteBuffer> replace(List<byte[]> deleted, List<Draft> added) {
                blocksWritten += added.size();
                return store.replace(deleted, added);
            }

            @Override
            public void close() {
                store.close();
            }
        };
        return new SpillTable(counted, budget, damage::add);
    }

    private static void assertHoldsExactly(StoredEntries table, long count) {
        assertThat(LongStream.range(0, count + 50_000)
                        .parallel()
                        .filter(i -> table.get(key(i)) != (i < count ? valueOf(key(i)) : Entries.ABSENT))
                        .limit(5))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aTableGrowsWithItsBatchesAndKeepsThemWhenReopened(Backend backend) {
        long count = 0;
        try (SpillTable table = open(backend)) {
            assertHoldsExactly(table, 0);
            for (long size : new long[] {1, 0, 16, 17, 3, 300_000, 10, 250_000, 70_000, 500_000, 5, 5}) {
                table.write(new Batch(count, count + size), false);
                count += size;
            }
            assertHoldsExactly(table, count);
        }
        try (SpillTable table = open(backend)) {
            assertHoldsExactly(table, count);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aKeyMayBeWrittenAgain(Backend backend) {
        try (SpillTable table = open(backend)) {
            for (int batch = 0; batch < 8; batch++) {
                table.write(new Batch(batch * 5_000L, batch * 5_000L + 10_000), false);
            }
            assertHoldsExactly(table, 45_000);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anEntryTakesAtMostSixBytesEvenAfterMerges(Backend backend) {
        try (SpillTable table = open(backend)) {
            for (long batch = 0; batch < 20; batch++) {
                table.write(new Batch(batch * 150_000, (batch + 1) * 150_000), false);
            }
            assertHoldsExactly(table, 3_000_000);
        }
        assertThat(Stream.of(folder.toFile().listFiles())
                        .mapToLong(File::length)
                        .sum())
                .isLessThanOrEqualTo(6 * 3_000_000L);
    }

    @Test
    void aSmallBatchWritesFewBlocksHoweverLargeTheMergeThatItMeets() {
        try (SpillTable table = open(Backend.LMDB)) {
            for (long batch = 0; batch < 4; batch++) {
                table.write(new Batch(batch * 400_000, (batch + 1) * 400_000), true);
            }
            long whole = blocksWritten;
            for (long count = 1_600_000; count < 1_600_030; count++) {
                long before = blocksWritten;
                table.write(new Batch(count, count + 1), false);
                assertThat(blocksWritten - before).isLessThan(whole / 5);
            }
            assertThat(blocksWritten).as("the merge was done all the same").isGreaterThan(2 * whole);
            assertHoldsExactly(table, 1_600_030);
        }
    }

    /** This also pins the little that is assumed of how Chronicle lays its entries out. */
    @Test
    void aScanOfChroniclesFilesFindsEachEntryOnceWithinASmallBudget() {
        try (SpillTable table = open(Backend.CHRONICLE)) {
            for (long batch = 0; batch < 6; batch++) {
                table.write(new Batch(batch * 100_000, (batch + 1) * 100_000), false);
            }
        }
        Budget small = new Budget(Budget.MIN_MEMORY, 1);
        try (StoredEntries scanned =
                new StoredEntries(new ChronicleScan(new ChronicleFiles(folder, 7), () -> {}), small, damage::add)) {
            AtomicLong count = new AtomicLong();
            scanned.scan((key, value) -> count.addAndGet(value == valueOf(key) ? 1 : 0));
            assertThat(count).hasValue(600_000);
            new Batch(0, 600_000).forEach((key, value) -> count.addAndGet(scanned.get(key) == value ? -1 : 0));
            assertThat(count).hasValue(0);
            assertThat(small.used()).isBetween(1L, small.memory() / 8);
        }
    }
}
