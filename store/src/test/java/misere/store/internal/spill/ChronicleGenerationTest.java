package misere.store.internal.spill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import misere.store.Runs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a dead process can leave of a map. Chronicle would wait 60 seconds for it to come back. */
@Timeout(59)
class ChronicleGenerationTest {

    /** The top bit of this byte says that the map is being made or recovered. */
    private static final int READINESS = 11;

    @TempDir
    Path folder;

    private final List<String> damage = new ArrayList<>();

    private ChronicleBlocks open() {
        return new ChronicleBlocks(new ChronicleFiles(folder, 7), 0, damage::add);
    }

    private static void putBlock(ChronicleBlocks blocks) {
        Packer packer = new Packer();
        packer.add(5, 9);
        blocks.replace(List.of(), List.of(packer.finish(0)));
    }

    private List<Integer> storedValues() {
        List<Integer> values = new ArrayList<>();
        try (StoredEntries entries = new StoredEntries(open(), Runs.budget(), damage::add)) {
            entries.scan((key, value) -> values.add(value));
        }
        return values;
    }

    @BeforeEach
    void leaveAnUnsealedMap() throws IOException {
        try (ChronicleBlocks blocks = open()) {
            putBlock(blocks);
        }
        Files.delete(folder.resolve("chronicle-7-0.seal"));
    }

    private Path map() {
        return folder.resolve("chronicle-7-0.blocks");
    }

    private void rewrite(UnaryOperator<byte[]> change) throws IOException {
        Files.write(map(), change.apply(Files.readAllBytes(map())));
    }

    @Test
    void aKillDuringRecoveryLosesNothing() throws IOException {
        rewrite(bytes -> {
            bytes[READINESS] |= (byte) 0x80;
            return bytes;
        });
        assertThat(storedValues()).containsExactly(9);
        assertThat(damage).isEmpty();
    }

    @Test
    void aKillWhileAMapIsMadeIsNoDamage() throws IOException {
        rewrite(bytes -> Arrays.copyOf(bytes, READINESS));
        Files.move(map(), Path.of(map() + ".new"));
        try (ChronicleBlocks blocks = open()) {
            putBlock(blocks);
        }
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("chronicle-7-0.blocks", "chronicle-7-0.seal", "chronicle-7-roots");
        assertThat(storedValues()).containsExactly(9);
        assertThat(damage).isEmpty();
    }

    @Test
    void aMapOfZerosIsDropped() throws IOException {
        rewrite(bytes -> new byte[bytes.length]);
        assertDropped();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, READINESS, READINESS + 1, 1000})
    void aMapCutWithinItsHeaderIsDropped(int length) throws IOException {
        rewrite(bytes -> Arrays.copyOf(bytes, length));
        assertDropped();
    }

    private void assertDropped() {
        assertThat(storedValues()).isEmpty();
        assertThat(damage).singleElement().asString().contains("cannot be trusted");
        assertThat(storedValues()).isEmpty();
        assertThat(damage).as("the map was replaced, so it is told of once").hasSize(1);
    }
}
