package misere.cli;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import misere.cli.Ambush.Phase;
import org.agrona.IoUtil;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole processes that are killed, interrupted and starved of disk. */
@DisabledOnOs(OS.WINDOWS)
class CrashTest {
    private static final int KILLS = Integer.getInteger("kills", 4);
    private static final int KILLED = 128 + 9;

    /** Chronicle Map waits this long for the lock of a dead process. */
    private static final int LOCK_TIMEOUT_SECONDS = 60;

    /** Both outgrow their budget, and spend much of their time in checkpoints, spills, merges and resizes. */
    private static final List<String> JOBS = List.of("staircase --method plain --to 18", "staircase --cut 3 --to 38");

    private static final String LONG_JOB = "staircase --method plain --to 30 --memory 64m";

    @TempDir
    Path scratch;

    private Process process;

    @AfterEach
    void endProcess() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    private Path data() {
        return scratch.resolve("data");
    }

    private String printed(String stream) throws IOException {
        return Files.readString(scratch.resolve(stream));
    }

    private void start(Class<?> main, String command, String... wrapper) throws IOException {
        List<String> words = new ArrayList<>(List.of(wrapper));
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        words.addAll(List.of("-XX:+UseSerialGC", "-cp", System.getProperty("java.class.path"), main.getName()));
        words.addAll(List.of((command + " --format csv --quiet --data-dir").split(" ", -1)));
        words.add(data().toString());
        process = new ProcessBuilder(words)
                .redirectOutput(scratch.resolve("out").toFile())
                .redirectError(scratch.resolve("err").toFile())
                .start();
    }

    private void await(String stream, String text) throws IOException, InterruptedException {
        while (!printed(stream).contains(text) && process.isAlive()) {
            process.waitFor(5, MILLISECONDS);
        }
    }

    private int finish() throws InterruptedException {
        assertThat(process.waitFor(LOCK_TIMEOUT_SECONDS - 1, SECONDS))
                .as("the process ends")
                .isTrue();
        return process.exitValue();
    }

    /** Whole lines only: a kill may cut the last one. */
    private List<String> assertRowsAreRight() throws IOException {
        String out = printed("out");
        List<String> rows = out.substring(0, out.lastIndexOf('\n') + 1)
                .lines()
                .map(line -> line.replaceFirst("(,[^,]*){3}$", ""))
                .toList();
        assertThat(rows)
                .isEqualTo(Files.readAllLines(Path.of("../engine/src/test/resources/reference/dawson-staircase.csv"))
                        .subList(0, rows.size()));
        return rows;
    }

    @ParameterizedTest
    @ValueSource(strings = {"lmdb", "chronicle"})
    void aRunKilledAtAnyMomentEndsWithTheRightTable(String store) throws IOException, InterruptedException {
        Random random = new Random(store.length());
        Phase[] phases = Phase.values();
        List<Phase> kills = new ArrayList<>();
        for (int round = 0, turn = 0; kills.size() < KILLS; round++) {
            assertThat(round)
                    .as("rounds, of which few should pass with no kill")
                    .isLessThan(KILLS + 4);
            String job = JOBS.get(round % 2);
            String command = job + " --memory 16m --checkpoint-every 300ms --store " + store;
            int most = Math.min(KILLS - kills.size(), Math.min(20, (KILLS + 1) / 2));
            for (int inRound = 0; inRound < most; inRound++) {
                // A spill needs a full hot table, which only a process that starts afresh is sure to reach.
                Phase phase = inRound == 0 && round % 4 != 1 ? Phase.SPILL : phases[1 + turn++ % (phases.length - 1)];
                start(Ambush.class, phase + " " + random.nextInt(phase.sightings) + " " + command);
                if (finish() != KILLED) {
                    assertThat(finish()).as(printed("err")).isZero();
                    break;
                }
                kills.add(phase);
                assertRowsAreRight();
            }
            start(Main.class, command);
            assertThat(finish()).as(printed("err")).isZero();
            assertThat(assertRowsAreRight()).last().asString().startsWith(job.substring(job.length() - 2));
            assertThat(Outcome.of(data(), "verify")).matches(verdict -> verdict.code() == 0);
            IoUtil.delete(data().toFile(), false);
        }
        System.out.println("Kills with " + store + ": " + kills.stream().collect(groupingBy(identity(), counting())));
        if (KILLS >= 10 * phases.length) {
            assertThat(kills).contains(phases);
        }
    }

    @Test
    void aSecondWriterIsTurnedAwayAndATermSignalSavesTheFirst() throws IOException, InterruptedException {
        start(Main.class, LONG_JOB);
        await("out", "\n15,");
        assertThat(Outcome.of(data(), LONG_JOB))
                .matches(second -> second.code() == 4 && second.err().contains("locked"));
        assertThat(Outcome.of(data(), "status").out()).contains("running");
        process.destroy();
        assertThat(finish()).isEqualTo(143);
        assertThat(printed("err")).contains("Interrupted", "saved");
        List<String> status =
                List.of(Outcome.of(data(), "status --format csv").lines().get(1).split(",", -1));
        assertThat(Integer.parseInt(status.get(2)))
                .isEqualTo(assertRowsAreRight().size() - 1);
        assertThat(Long.parseLong(status.get(4))).as("saved entries").isGreaterThan(100_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lmdb", "chronicle"})
    void aFullDiskStopsTheRunUntilThereIsRoom(String store) throws IOException, InterruptedException {
        String command = "staircase --method plain --to 16 --memory 64m --store " + store;
        start(Main.class, command, "bash", "-c", "ulimit -f 4000 && exec \"$@\"", "limited");
        assertThat(finish()).as(printed("err")).isEqualTo(4);
        assertThat(printed("err")).contains("Free some disk space").doesNotContain("\tat ");
        assertRowsAreRight();
        start(Main.class, command.replace("16", "17"));
        assertThat(finish()).as(printed("err")).isZero();
        assertThat(assertRowsAreRight()).last().isEqualTo("17,17,17");
    }
}
