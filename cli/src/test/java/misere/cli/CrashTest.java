package misere.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeout;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import misere.cli.Ambush.Phase;
import misere.internal.search.diagram.Space;
import misere.internal.search.plan.Layout;
import misere.store.DataDirectory;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.table.TableFile;
import org.agrona.IoUtil;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole processes that are killed. */
@DisabledOnOs(OS.WINDOWS)
class CrashTest extends ProcessCase {
    private static final int KILLED = 128 + 9;

    /** A run, and the phases in which one process after another is killed. */
    private record Round(String options, int goal, List<Phase> kills) {}

    /**
     * The first outgrows its budget, which only a process that starts afresh is sure to do. The second saves loss sets with
     * its entries. The third has heap 33 in its diagrams, whose lists never repeat, so its loss sets are truncated.
     */
    private static final List<Round> ROUNDS = List.of(
            new Round("--memory 16m --method plain", 17, List.of(Phase.SPILL, Phase.MERGE, Phase.RECOVERY)),
            new Round("--memory 16m --cut 3", 40, List.of(Phase.RESIZE, Phase.GROWTH, Phase.CHECKPOINT)),
            new Round("--memory 1g --cut 33", 36, List.of(Phase.CHECKPOINT)));

    /** Six kills reach every phase. The seventh is for the loss sets, which are in LMDB whatever the store. */
    @ParameterizedTest
    @CsvSource({"lmdb, 7", "chronicle, 6"})
    @Tag("far")
    void aRunKilledAtAnyMomentEndsWithTheRightTable(String store, int kills) throws IOException, InterruptedException {
        killAndResume(store, Integer.getInteger("kills", kills), new Random(store.length()));
    }

    @Tag("more")
    @ParameterizedTest
    @ValueSource(strings = {"lmdb", "chronicle"})
    void soDoesOneKilledAtOtherMoments(String store) throws IOException, InterruptedException {
        killAndResume(store, 12, new Random(-store.length()));
    }

    private void killAndResume(String store, int wanted, Random random) throws IOException, InterruptedException {
        for (int turn = 0, kills = 0; kills < wanted; turn++) {
            Round round = ROUNDS.get(turn % ROUNDS.size());
            String command = "staircase " + round.options() + " --to " + round.goal() + " --store " + store;
            for (Phase phase : round.kills()) {
                String ambush = phase + " " + random.nextInt(phase.syncs) + " "
                        + random.nextLong(phase.longestDelay.toNanos() / 1000);
                start(
                        Ambush.class,
                        ambush + " " + command
                                + (phase == Phase.SPILL
                                        ? ""
                                        : phase == Phase.GROWTH
                                                ? " --checkpoint-every 1ms"
                                                : " --checkpoint-every 30ms"));
                assertThat(finish())
                        .as("%s %s%n%s", ambush, command, printed("err"))
                        .isEqualTo(KILLED);
                assertRowsAreRight(printed("out"));
                kills++;
            }
            Outcome last = assertTimeout(
                    Duration.ofSeconds(LOCK_TIMEOUT_SECONDS - 1), () -> Outcome.of(data(), command + " --format csv"));
            assertThat(last.code()).as(last.err()).isZero();
            assertThat(assertRowsAreRight(last.out())).hasSize(1 + round.goal());
            assertThat(Outcome.of(data(), "verify")).matches(verdict -> verdict.code() == 0);
            assertThat(truncatedLossSets() > 0).isEqualTo(command.contains("--cut 33"));
            IoUtil.delete(data().toFile(), false);
        }
    }

    private int truncatedLossSets() {
        Contents run = Contents.read(
                new RunFolder(data().resolve(new DataDirectory(data()).runs().get(0))));
        int count = 0;
        for (TableFile table : TableFile.of(run, run.job().orElseThrow())) {
            try (table) {
                Layout layout = table.state().orElseThrow().layout();
                if (!layout.isPlain() && !layout.genera()) {
                    count += table.log().orElseThrow().stream()
                            .flatMapToInt(piece -> IntStream.range(0, piece[0]).map(set -> piece[2 + 2 * set]))
                            .map(reach -> reach < Space.EXACT ? 1 : 0)
                            .sum();
                }
            }
        }
        return count;
    }
}
