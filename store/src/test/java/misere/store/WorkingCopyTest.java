package misere.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import misere.budget.Budget;
import misere.job.Job;
import misere.search.Strategy;
import misere.store.internal.disk.CopyBack;
import misere.store.internal.disk.Disk;
import misere.store.internal.disk.Faults;
import misere.store.internal.disk.Scratch;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.RunFolder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs that work on local disk. Each has come to heap 9, and its next sitting replaces its table with a larger one. */
class WorkingCopyTest {
    private static final Job JOB = Runs.STAIRCASE.by(Strategy.cutAt(3));
    private static final int KEPT = 9;
    private static final int GOAL = 20;

    @TempDir
    Path folder;

    private Backend backend = Backend.LMDB;
    private final List<String> notices = new ArrayList<>();

    @AfterEach
    void stopWitnessing() {
        Disk.witness = synced -> {};
    }

    private Path local() {
        return folder.resolve("local");
    }

    private DataDirectory away(Path data) {
        return new DataDirectory(data, Optional.of(local()));
    }

    private Run open(DataDirectory directory, Budget budget) {
        return directory.open(
                JOB,
                new RunOptions(budget, Optional.of(backend), OptionalInt.empty(), Duration.ofHours(1), notices::add));
    }

    private void extend(DataDirectory directory, int goal) {
        try (Run run = open(directory, Runs.budget())) {
            assertThat(Runs.classes(run.extendTo(goal))).isEqualTo(Runs.classesTo(goal));
        }
    }

    private Path started() {
        extend(away(folder.resolve("data")), KEPT);
        return folder.resolve("data");
    }

    /** The steps of a copy back are its syncs: one follows each file that is written, and each new name. */
    private static void atEachStep(Path data, Consumer<Path> action) {
        Disk.witness = synced -> {
            if (synced.startsWith(data.resolve(JOB.name())) && !synced.endsWith("..")) {
                action.accept(synced);
            }
        };
    }

    private Path copy(Path data, String name) {
        return Faults.reading(data, () -> Runs.copy(data, folder.resolve(name)));
    }

    /** Readers see a sound run at once, and a writer goes on with the entries that were kept. */
    private void assertGoesOn(Path data, RunStatus before, boolean away) {
        DataDirectory directory = away ? away(data) : new DataDirectory(data);
        assertThat(directory.status(JOB.name()).reached()).isGreaterThanOrEqualTo(before.reached());
        open(directory, Runs.budget()).close();
        assertThat(directory
                        .preview(JOB, GOAL + 1, new RunOptions(Runs.budget()))
                        .tables())
                .anyMatch(table -> table.entries() >= before.entries());
        extend(directory, GOAL + 1);
        assertThat(notices).noneMatch(notice -> notice.startsWith("Warning"));
        assertThat(Disk.list(data.resolve(JOB.name()), CopyBack.FILES)).isEmpty();
    }

    @Test
    void aKillAtAnyStepOfTheCopyBackLosesNothingThatWasKept() {
        Path data = started();
        RunStatus before = away(data).status(JOB.name());
        List<Path> killed = new ArrayList<>();
        atEachStep(data, synced -> killed.add(copy(data, "killed" + killed.size())));
        extend(away(data), GOAL);
        stopWitnessing();
        assertThat(killed).hasSizeGreaterThan(16);
        for (int step = 0; step < killed.size(); step++) {
            assertGoesOn(killed.get(step), before, step % 2 == 0);
        }
    }

    @Test
    void norDoesADiskThatIsFullFromAnyStepOn() {
        Path sound = started();
        RunStatus before = away(sound).status(JOB.name());
        int step = 0;
        for (boolean failed = true; failed; step++) {
            Path data = copy(sound, "full" + step);
            AtomicInteger room = new AtomicInteger(step);
            atEachStep(data, synced -> {
                if (room.getAndDecrement() <= 0) {
                    if (Files.isRegularFile(synced)) {
                        Faults.writing(synced, () -> Files.write(synced, new byte[3]));
                    }
                    throw Faults.cannotWrite(synced, new IOException("Disk quota exceeded"));
                }
            });
            try {
                extend(away(data), GOAL);
                failed = false;
                assertThat(room).as("a failure is told").hasValueGreaterThanOrEqualTo(0);
            } catch (StoreException e) {
                assertThat(e).hasMessageContaining("quota");
            }
            stopWitnessing();
            assertThat(local()).isEmptyDirectory();
            assertGoesOn(data, before, step % 2 == 0);
        }
        assertThat(step).isGreaterThan(16);
    }

    @Tag("more")
    @Test
    void norWithChronicleWhoseFilesDependOnEachOther() {
        backend = Backend.CHRONICLE;
        aKillAtAnyStepOfTheCopyBackLosesNothingThatWasKept();
    }

    @Test
    void lmdbWritesOnlyToLocalDiskAndTheOldTableGoesFromHome() {
        Path data = started();
        RunFolder home = new RunFolder(data.resolve(JOB.name()));
        List<Path> old = home.tables();
        List<Path> written = new ArrayList<>();
        atEachStep(data, written::add);
        extend(away(data), GOAL);
        assertThat(written)
                .filteredOn(file -> file.toString().contains(".mdb"))
                .isNotEmpty()
                .allMatch(file -> file.getFileName().toString().matches(CopyBack.FILES));
        assertThat(home.tables()).hasSameSizeAs(old).isNotEqualTo(old);
        assertThat(away(data).verify(JOB.name(), false, Runs.budget()).isSound())
                .isTrue();
        assertThat(local()).isEmptyDirectory();
    }

    @Test
    void workComesBackBeforeTheSittingEnds() {
        Path data = folder.resolve("data");
        try (Run run = open(away(data), Runs.budget())) {
            run.extendTo(
                    2,
                    row -> assertThat(away(data).status(JOB.name()))
                            .matches(live -> live.goal() == 2 && live.running()));
            assertThat(away(data).status(JOB.name()).reached()).isEqualTo(2);
        }
    }

    @Test
    void aStopWhoseWorkCannotComeBackDoesNotSayThatItIsSaved() {
        Path data = started();
        Budget budget = Runs.budget();
        Run run = open(away(data), budget);
        assertThatThrownBy(() -> run.extendTo(GOAL, row -> {
                    if (row.heap() > KEPT) {
                        budget.cancel();
                        atEachStep(data, synced -> {
                            throw Faults.cannotWrite(synced, new IOException("Disk quota exceeded"));
                        });
                    }
                }))
                .isInstanceOf(StoreException.class);
        assertThatThrownBy(run::close).hasMessageContaining("quota");
        assertThat(away(data).status(JOB.name()).running()).isFalse();
    }

    @Test
    void aLocalDiskThatIsCleanedTakesNothingFromHome() {
        Path data = started();
        RunFolder home = new RunFolder(data.resolve(JOB.name()));
        List<Path> kept = new ArrayList<>();
        assertThatThrownBy(() -> {
                    try (Run run = open(away(data), Runs.budget())) {
                        run.extendTo(KEPT + 2, row -> {
                            if (row.heap() == KEPT + 1) {
                                // How many copies have come back by now depends on the clock.
                                kept.addAll(home.tables());
                                Scratch.delete(local());
                            }
                        });
                    }
                })
                .hasMessageContaining("--scratch");
        assertThat(home.tables()).isNotEmpty().isEqualTo(kept);
        extend(away(data), KEPT + 2);
    }

    @Test
    void finishedRowsNeedNoCopyOfTheTables() {
        try (Run run = open(away(started()), Runs.budget())) {
            assertThat(run.extendTo(KEPT)).hasSize(KEPT);
            assertThat(Disk.list(Disk.list(local(), ".*").get(0).resolve(JOB.name()), ".*\\.mdb"))
                    .hasSize(1);
        }
    }

    @Test
    void aRepairComesBack() throws IOException {
        Path data = started();
        Path table = new RunFolder(data.resolve(JOB.name())).tables().get(0);
        Files.write(table, new byte[10_000]);
        assertThat(away(data).verify(JOB.name(), true, Runs.budget()).isSound()).isFalse();
        assertThat(away(data).verify(JOB.name(), false, Runs.budget()).isSound())
                .isTrue();
    }

    @Test
    void aRunOfFormatOneIsConvertedOnLocalDisk() throws IOException {
        Path data = Runs.unzip("format-1-lmdb.zip", "/", folder.resolve("old"));
        String name = away(data).runs().get(0);
        RunStatus before = away(data).status(name);
        assertThat(away(data).verify(name, false, Runs.budget()).isSound()).isTrue();
        assertThat(Contents.read(new RunFolder(data.resolve(name))).isFormatOne())
                .isFalse();
        assertThat(away(data).status(name))
                .matches(now -> now.rows().equals(before.rows()) && now.entries() == before.entries());
    }
}
