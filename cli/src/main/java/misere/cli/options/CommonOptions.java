package misere.cli.options;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import misere.budget.Budget;
import misere.cli.output.Format;
import misere.game.InputException;
import misere.game.Ruleset;
import misere.store.Backend;
import misere.store.DataDirectory;
import misere.store.RunOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that change no answer. A command keeps those that it {@link Obeys}. */
public final class CommonOptions {
    @Option(
            names = "--format",
            paramLabel = "F",
            description = "table (default), csv, json or latex; for monoid also gap.")
    public Format format = Format.TABLE;

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            converter = SizeConverter.class,
            description = "The memory budget, such as 512m or 8g. Default: at most half of what the machine allows.")
    private @Nullable Long memory;

    @Option(names = "--threads", paramLabel = "N", description = "Default: all cores.")
    private @Nullable Integer threads;

    @Option(
            names = "--time-limit",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Stop after this long, such as 30s, 8h or 1h30m.")
    private @Nullable Duration timeLimit;

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            description = "Where runs live. Default: MISERE_DATA_DIR, else data-dir here.")
    private @Nullable Path dataDir;

    @Option(
            names = "--scratch",
            paramLabel = "DIR",
            description = "Work on a run in this local folder, and copy it back. On a network file system that"
                    + " happens anyway, under TMPDIR.")
    private @Nullable Path scratch;

    @Option(names = "--no-store", description = "Read no stored run, and keep nothing after the command ends.")
    public boolean noStore;

    @Option(names = "--store", paramLabel = "S", description = "Where a run spills: lmdb (default) or chronicle.")
    private @Nullable Backend backend;

    @Option(
            names = "--checkpoint-every",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "The most work that a crash can cost. Default: 60s.")
    public Duration checkpointEvery = RunOptions.CHECKPOINT_EVERY;

    @Option(
            names = "--plan-for",
            paramLabel = "H",
            description = "Choose a new table's cut for heap H, though this run stops sooner.")
    private @Nullable Integer planFor;

    @Option(names = "--quiet", description = "Show no progress.")
    public boolean quiet;

    public Budget budget() {
        if (threads != null && (threads < 1 || threads > Budget.MAX_THREADS)) {
            throw new InputException(
                    "--threads takes a number from 1 to " + Budget.MAX_THREADS + ", not " + threads + ".");
        }
        Budget standard = Budget.standard();
        // A larger budget would leave it to the kernel to end the process, with nothing saved.
        if (memory != null && (memory < Budget.MIN_MEMORY || memory > 2 * standard.memory())) {
            throw new InputException(
                    "--memory takes from 16m to the " + (standard.memory() >> 19) + "m that this machine allows.");
        }
        Budget budget =
                new Budget(memory == null ? standard.memory() : memory, threads == null ? standard.threads() : threads);
        if (timeLimit != null) {
            budget.limitTime(timeLimit);
        }
        return budget;
    }

    public Path dataDir() {
        String named = System.getenv().getOrDefault("MISERE_DATA_DIR", "");
        return dataDir != null ? dataDir : Path.of(named.isEmpty() ? "data-dir" : named);
    }

    public boolean namesDataDir() {
        return dataDir != null;
    }

    public void useDataDir(@Nullable Path folder) {
        dataDir = folder;
    }

    public Optional<Path> scratch() {
        return Optional.ofNullable(scratch);
    }

    public DataDirectory directory() {
        return new DataDirectory(dataDir(), scratch());
    }

    public RunOptions runOptions(Budget budget, Consumer<String> notices) {
        if (planFor != null && (planFor < 1 || planFor > Ruleset.MAX_HEAP)) {
            throw new InputException(
                    "--plan-for takes a heap from 1 to " + Ruleset.MAX_HEAP + ", not " + planFor + ".");
        }
        OptionalInt plan = planFor == null ? OptionalInt.empty() : OptionalInt.of(planFor);
        return new RunOptions(budget, Optional.ofNullable(backend), plan, checkpointEvery, notices);
    }

    static final class SizeConverter implements ITypeConverter<Long> {
        private static final Pattern SIZE = Pattern.compile("(\\d+(?:\\.\\d+)?) ?([kmgt])(?:i?b)?");

        @Override
        public Long convert(String text) {
            Matcher size = SIZE.matcher(text.toLowerCase(Locale.ROOT));
            if (!size.matches()) {
                throw new TypeConversionException("'" + text + "' is not a size such as 512m or 8g");
            }
            return (long) (Double.parseDouble(size.group(1)) * Math.pow(1024, "kmgt".indexOf(size.group(2)) + 1));
        }
    }

    public static final class TimeConverter implements ITypeConverter<Duration> {
        private static final Pattern PART = Pattern.compile("(\\d+(?:\\.\\d+)?)(ms|min|[smhd])");
        private static final double CENTURY_MILLIS = 3.2e12;

        @Override
        public Duration convert(String text) {
            Matcher parts = PART.matcher(text.toLowerCase(Locale.ROOT));
            double millis = parts.results()
                    .mapToDouble(part -> Double.parseDouble(part.group(1)) * millis(part.group(2)))
                    .sum();
            if (!parts.replaceAll("").isEmpty() || millis < 1) {
                throw new TypeConversionException("'" + text + "' is not a positive time such as 30s, 8h or 1h30m");
            }
            return Duration.ofMillis((long) Math.min(millis, CENTURY_MILLIS));
        }

        private static long millis(String unit) {
            return switch (unit) {
                case "ms" -> 1;
                case "s" -> 1_000;
                case "h" -> 3_600_000;
                case "d" -> 86_400_000;
                default -> 60_000;
            };
        }
    }
}
