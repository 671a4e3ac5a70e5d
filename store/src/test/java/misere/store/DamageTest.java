package misere.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import misere.job.Job;
import misere.search.Strategy;
import misere.store.internal.disk.Disk;
import misere.store.internal.ledger.RunFolder;
import org.agrona.IoUtil;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** After any damage a run gives the right rows, or refuses until it is repaired and then gives them. */
class DamageTest {
    private static final Job JOB = Runs.STAIRCASE.by(Strategy.cutAt(9));
    private static final int FLIPS = Integer.getInteger("flips", 150);
    private static final int PAGE = 4096;

    @TempDir
    Path scratch;

    private int refusals;

    private interface Fault {
        void strike(Path run) throws IOException;
    }

    private Path sound(Backend backend) {
        Path data = scratch.resolve("sound");
        for (int goal = 12; goal <= 15; goal++) {
            Runs.extend(data, JOB, backend, goal);
        }
        return data;
    }

    private void assertSurvives(Path sound, Backend backend, String what, Fault fault) throws IOException {
        Path data = Runs.copy(sound, scratch.resolve("struck"));
        fault.strike(data.resolve(JOB.name()));
        try {
            assertThat(Runs.extend(data, JOB, backend, 16)).as(what).isEqualTo(Runs.classesTo(16));
        } catch (StoreException e) {
            refusals++;
            assertThat(e).as(what).hasMessageContaining("--repair");
            assertThat(new DataDirectory(data)
                            .verify(JOB.name(), true, Runs.budget())
                            .repaired())
                    .as(what)
                    .isTrue();
            assertThat(Runs.extend(data, JOB, backend, 16)).as(what).isEqualTo(Runs.classesTo(16));
        }
        IoUtil.delete(data.toFile(), false);
    }

    private static void flip(Path file, long at, int bit) throws IOException {
        try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "rw")) {
            bytes.seek(at);
            int old = bytes.read();
            bytes.seek(at);
            bytes.write(old ^ (1 << bit));
        }
    }

    private static List<String> files(Path sound) throws IOException {
        try (Stream<Path> files = Files.list(sound.resolve(JOB.name()))) {
            return files.filter(file -> file.toFile().length() > 0)
                    .map(file -> file.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    private static String firstMap(Path sound) throws IOException {
        return files(sound).stream()
                .filter(name -> name.endsWith(".blocks"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aFlippedBitInAChronicleMapThatWasNotClosedNeverGivesAWrongRow() throws IOException {
        Path sound = sound(Backend.CHRONICLE);
        String map = firstMap(sound);
        Files.delete(sound.resolve(JOB.name()).resolve(map.replace(".blocks", ".seal")));
        byte[] bytes = Files.readAllBytes(sound.resolve(JOB.name()).resolve(map));
        int[] used =
                IntStream.range(0, bytes.length).filter(at -> bytes[at] != 0).toArray();
        Random random = new Random(2);
        for (int flip = 0; flip < FLIPS / 10; flip++) {
            int at = used[random.nextInt(used.length)];
            int bit = random.nextInt(Byte.SIZE);
            assertSurvives(
                    sound, Backend.CHRONICLE, "bit " + bit + " at " + at, run -> flip(run.resolve(map), at, bit));
        }
    }

    private static String largestTable(Path data, String run) {
        return new RunFolder(data.resolve(run))
                .tables().stream()
                        .max(Comparator.comparing(file -> file.toFile().length()))
                        .orElseThrow()
                        .getFileName()
                        .toString();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @Tag("far")
    void aFlippedBitInAnLmdbFileNeverGivesAWrongRow(boolean inLedger) throws IOException {
        Path sound = sound(Backend.LMDB);
        String name = inLedger ? "run.mdb" : largestTable(sound, JOB.name());
        byte[] bytes = Files.readAllBytes(sound.resolve(JOB.name()).resolve(name));
        Random random = new Random(1);
        // Most of the file is padding. Aim at bytes in use, and at the heads of pages, where the structure is.
        int[] used =
                IntStream.range(0, bytes.length).filter(at -> bytes[at] != 0).toArray();
        for (int flip = 0; flip < FLIPS / 2; flip++) {
            int at = switch (flip % 3) {
                case 0 -> used[random.nextInt(used.length)];
                case 1 -> random.nextInt(bytes.length / PAGE) * PAGE + random.nextInt(48);
                default -> random.nextInt(2) * PAGE + random.nextInt(152);
            };
            int bit = random.nextInt(Byte.SIZE);
            assertSurvives(sound, Backend.LMDB, "bit " + bit + " at " + at, run -> flip(run.resolve(name), at, bit));
        }
        assertThat(refusals).isPositive();
    }

    @ParameterizedTest
    @EnumSource
    void aFlippedTruncatedOrMissingFileNeverGivesAWrongRow(Backend backend) throws IOException {
        Path sound = sound(backend);
        for (String name : files(sound)) {
            long length = Files.size(sound.resolve(JOB.name()).resolve(name));
            assertSurvives(sound, backend, "missing " + name, run -> Files.delete(run.resolve(name)));
            assertSurvives(
                    sound, backend, "flipped " + name, run -> flip(run.resolve(name), Math.min(length - 1, 700), 0));
            for (long kept : new long[] {0, Math.min(length - 1, 5000), length / 2}) {
                assertSurvives(sound, backend, name + " cut to " + kept, run -> {
                    try (RandomAccessFile file =
                            new RandomAccessFile(run.resolve(name).toFile(), "rw")) {
                        file.setLength(kept);
                    }
                });
            }
        }
    }

    @Test
    void verifyFindsADamagedBlockAndRepairKeepsTheRest() throws IOException {
        Path data = scratch.resolve("one");
        Runs.extend(data, JOB.by(Strategy.PLAIN), Backend.LMDB, 14);
        String name = JOB.by(Strategy.PLAIN).name();
        Path file = data.resolve(name).resolve(largestTable(data, name));
        DataDirectory directory = new DataDirectory(data);
        Verification verdict = directory.verify(name, false, Runs.budget());
        for (long at = Files.size(file) / 2 + 100; verdict.isSound(); at += 65_536) {
            flip(file, at, 3);
            verdict = directory.verify(name, false, Runs.budget());
        }
        assertThat(verdict.checks().get(1).faults()).singleElement().asString().contains("checksum");
        assertThat(directory.verify(name, true, Runs.budget()).repaired()).isTrue();
        Verification after = directory.verify(name, false, Runs.budget());
        assertThat(after.isSound()).isTrue();
        assertThat(after.checks().get(1).count())
                .isEqualTo(verdict.checks().get(1).count());
        assertThat(directory.status(name).reached()).isEqualTo(14);
    }

    @Test
    void verifyDropsADamagedChronicleMapOnlyWhenAskedToRepair() throws IOException {
        Path data = sound(Backend.CHRONICLE);
        flip(data.resolve(JOB.name()).resolve(firstMap(data)), 100_000, 0);
        DataDirectory directory = new DataDirectory(data);
        assertThat(directory.verify(JOB.name(), false, Runs.budget()).isSound()).isFalse();
        assertThat(directory.verify(JOB.name(), true, Runs.budget()).repaired()).isTrue();
        assertThat(directory.verify(JOB.name(), false, Runs.budget()).isSound()).isTrue();
    }

    @Test
    void chronicleEntriesNewerThanARestoredLedgerAreDropped() throws IOException {
        Path data = scratch.resolve("restored");
        RunOptions withRoom = new RunOptions(
                Runs.budget(), Optional.of(Backend.CHRONICLE), OptionalInt.of(22), Duration.ofMinutes(1), notice -> {});
        try (Run run = new DataDirectory(data).open(JOB, withRoom)) {
            run.extendTo(12);
        }
        Path backup = Runs.copy(data.resolve(JOB.name()), scratch.resolve("backup"));
        Runs.extend(data, JOB, Backend.CHRONICLE, 20);
        for (Path file : Disk.list(backup, ".*mdb")) {
            Files.copy(file, data.resolve(JOB.name()).resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
        }
        List<String> notices = new ArrayList<>();
        try (Run run =
                new DataDirectory(data).open(JOB, Runs.options(Backend.CHRONICLE, Runs.budget(), notices::add))) {
            assertThat(Runs.classes(run.extendTo(22))).isEqualTo(Runs.classesTo(22));
        }
        assertThat(notices).singleElement().asString().contains("out of step");
    }
}
