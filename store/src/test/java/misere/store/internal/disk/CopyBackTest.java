package misere.store.internal.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import misere.store.Runs;
import misere.store.StoreException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CopyBackTest {
    private static final Map<String, String> BEFORE = Map.of("a", "old", "b", "old", "c", "old");
    private static final Map<String, String> AFTER = Map.of("a", "new", "b", "old", "d", "new");

    @TempDir
    Path scratch;

    @AfterEach
    void stopWitnessing() {
        Disk.witness = synced -> {};
    }

    private Path folder(String name, Map<String, String> files) {
        Path folder = scratch.resolve(name);
        files.forEach((file, text) -> Faults.writing(
                folder, () -> Files.writeString(Files.createDirectories(folder).resolve(file), text)));
        return folder;
    }

    private static Map<String, String> files(Path folder) {
        return Disk.list(folder, ".*").stream()
                .collect(Collectors.toMap(
                        file -> file.getFileName().toString(),
                        file -> Faults.reading(file, () -> Files.readString(file))));
    }

    private void deliver(CopyBack delivery) {
        delivery.deliver(Disk.list(folder("local", AFTER), "a|d"), List.of("c"));
    }

    @Test
    void aKillAtAnyStepLeavesTheOldFilesOrTheNew() {
        Path home = folder("home", BEFORE);
        List<Path> killed = new ArrayList<>();
        Disk.witness = synced ->
                killed.add(Faults.reading(home, () -> Runs.copy(home, scratch.resolve("killed" + killed.size()))));
        deliver(CopyBack.claim(home));
        stopWitnessing();
        killed.forEach(CopyBack::settle);
        assertThat(killed.stream().map(CopyBackTest::files))
                .startsWith(BEFORE)
                .endsWith(AFTER)
                .containsOnly(BEFORE, AFTER);
    }

    /** No lock is taken here, as where the locks do not reach from one machine to another. */
    @Test
    void aSecondWriterAtAnyStepShutsTheFirstOut() {
        List<Map<String, String>> found = new ArrayList<>();
        for (int step = 0; found.size() == step; step++) {
            Path home = folder("home" + step, BEFORE);
            AtomicInteger left = new AtomicInteger(step);
            Disk.witness = synced -> {
                if (left.getAndDecrement() == 0) {
                    try (CopyBack second = CopyBack.claim(home)) {
                        found.add(Map.of(
                                "a", files(home).get("a"), "d", files(home).getOrDefault("d", "old")));
                        second.deliver(Disk.list(folder("other", Map.of("a", "2nd", "d", "2nd")), ".*"), List.of("c"));
                    }
                }
            };
            try (CopyBack first = CopyBack.claim(home)) {
                deliver(first);
                if (left.get() >= 0) {
                    break;
                }
                deliver(first);
            } catch (StoreException e) {
                assertThat(e).hasMessageContaining("taken over");
            }
            assertThat(files(home)).isEqualTo(Map.of("a", "2nd", "b", "old", "d", "2nd"));
        }
        assertThat(found)
                .hasSizeGreaterThan(5)
                .containsOnly(Map.of("a", "old", "d", "old"), Map.of("a", "new", "d", "new"));
    }

    @Test
    void aCopyThatFailsGivesItsSpaceBackAndCanBeTriedAgain() {
        Path home = folder("home", BEFORE);
        try (CopyBack delivery = CopyBack.claim(home)) {
            Disk.witness = synced -> {
                throw Faults.cannotWrite(synced, new IOException("No space left on device"));
            };
            assertThatThrownBy(() -> deliver(delivery)).hasMessageContaining("No space");
            assertThat(Disk.list(home, ".*\\.new")).isEmpty();
            stopWitnessing();
            deliver(delivery);
        }
        assertThat(files(home)).isEqualTo(AFTER);
    }
}
