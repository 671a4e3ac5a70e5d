package misere.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import misere.analysis.Closure;
import misere.budget.Budget;
import misere.cli.report.GrowthCurve;
import misere.game.Convention;
import misere.game.Ruleset;
import misere.job.Job;
import misere.search.Strategy;
import misere.store.HeapCost;
import misere.store.Run;
import misere.store.RunOptions;
import misere.store.RunStatus;
import misere.store.TemporaryDirectory;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** What one stored run of a staircase holds at every heap. JMH gets the last figures, and two files the whole curve. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class Growth extends Forked {
    /** So often that the disk keeps up with the entries. */
    private static final Duration CHECKPOINT_EVERY = Duration.ofMillis(500);

    @Param("dawson")
    public String game;

    @Param("misere")
    public String play;

    /** The most heaps in a position and in a test. */
    @Param("3x2")
    public String closure;

    /** The method and the last heap. */
    @Param({"plain:19", "diagrams:76"})
    public String search;

    /** The folder for the curve, as {@code growth-RUN.csv} and {@code growth-RUN.svg}. */
    @Param(".")
    public String out;

    private String name = "";
    private List<HeapCost> costs = List.of();

    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Held {
        public long entries;
        public long heapBytes;

        /** All that is charged to the budget. Its few arrays on the Java heap count in both. */
        public long offHeapBytes;

        public long diskBytes;
    }

    @Benchmark
    public void staircase(Held held) {
        int heap = Integer.parseInt(search.substring(search.indexOf(':') + 1));
        String[] sizes = closure.split("x", 2);
        Job job = new Job(
                Job.Kind.STAIRCASE,
                Ruleset.of(game),
                Convention.valueOf(play.toUpperCase(Locale.ROOT)),
                new Closure(Integer.parseInt(sizes[0]), Integer.parseInt(sizes[1])),
                search.startsWith("plain") ? Strategy.PLAIN : Strategy.DIAGRAMS);
        Budget budget = Budget.standard();
        RunOptions options =
                new RunOptions(budget, Optional.empty(), OptionalInt.empty(), CHECKPOINT_EVERY, System.err::println);
        try (TemporaryDirectory folder = new TemporaryDirectory();
                Run run = folder.directory().open(job, options)) {
            run.extendTo(heap, row -> {
                if (row.heap() == heap) {
                    ManagementFactory.getMemoryMXBean().gc();
                    held.heapBytes = ManagementFactory.getMemoryMXBean()
                            .getHeapMemoryUsage()
                            .getUsed();
                    held.offHeapBytes = budget.used();
                }
            });
            RunStatus status = folder.directory().status(job.name());
            held.entries = status.entries();
            held.diskBytes = status.diskBytes();
            name = status.name();
            costs = status.costs();
        }
    }

    @TearDown
    public void writeCurve() throws IOException {
        Path folder = Files.createDirectories(Path.of(out));
        List<String> lines = new ArrayList<>(List.of("heap,entries,ram_bytes,disk_bytes"));
        costs.forEach(
                cost -> lines.add(cost.heap() + "," + cost.entries() + "," + cost.ramBytes() + "," + cost.diskBytes()));
        Files.write(folder.resolve("growth-" + name + ".csv"), lines);
        Files.writeString(folder.resolve("growth-" + name + ".svg"), GrowthCurve.svg(name, costs));
    }
}
