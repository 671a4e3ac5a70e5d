package misere.store.internal.solves;

import java.io.IOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import misere.analysis.Periodicity;
import misere.analysis.Witness;
import misere.budget.ResumePoints;
import misere.game.Convention;
import misere.game.Ruleset;
import misere.rule.RuleNumbers;
import misere.solution.stored.Attempt;
import misere.solution.stored.Attempt.Allowance;
import misere.solution.stored.Summary;
import misere.solution.stored.Summary.Stop;
import misere.solution.stored.Summary.Verdict;
import misere.store.internal.disk.Disk;
import misere.store.internal.disk.Faults;

/**
 * The attempts in one folder, a file each, named {@code GAME-CHECKSUM.game}. Different attempts never share a name, so
 * nothing that a process writes or a user copies in can overwrite one. Of several for a game, the best counts.
 */
public final class Attempts {
    static final String FILES = ".*-\\p{XDigit}{8}\\.game";

    private final Path folder;
    private final Convention convention;
    private final Map<String, List<Path>> files;

    public Attempts(Path folder, Convention convention) {
        this.folder = folder;
        this.convention = convention;
        files = new ConcurrentHashMap<>(list());
    }

    private Map<String, List<Path>> list() {
        return Disk.list(folder, FILES).stream()
                .collect(Collectors.groupingBy(
                        file -> file.getFileName().toString().replaceFirst("-[^-]*$", "")));
    }

    /** The files that are named after a game, sound or not. */
    public List<Path> filesOf(Ruleset game) {
        return files.getOrDefault(game.name(), List.of());
    }

    /** The attempt that knows most. It tells {@code damage} of each file that is ignored. */
    public Optional<Attempt> best(Ruleset game, Consumer<Path> damage) {
        return all(game, damage).values().stream().max(Attempt.BY_KNOWLEDGE);
    }

    /** The attempt in each sound file of a game. */
    public Map<Path, Attempt> all(Ruleset game, Consumer<Path> damage) {
        return Faults.reading(folder, () -> {
            try {
                return listed(game, damage);
            } catch (IOException replaced) {
                files.put(game.name(), list().getOrDefault(game.name(), List.of()));
                return listed(game, damage);
            }
        });
    }

    private Map<Path, Attempt> listed(Ruleset game, Consumer<Path> damage) throws IOException {
        Map<Path, Attempt> attempts = new LinkedHashMap<>();
        for (Path file : filesOf(game)) {
            ChecksummedFile.read(file)
                    .filter(fields -> fields.get("game").equals(Manifest.spell(game))
                            && fields.get("play").equals(convention.toString()))
                    .flatMap(fields -> ifWellFormed(game, fields))
                    .ifPresentOrElse(attempt -> attempts.put(file, attempt), () -> damage.accept(file));
        }
        return attempts;
    }

    private Optional<Attempt> ifWellFormed(Ruleset game, ChecksummedFile fields) {
        try {
            return Optional.of(decode(game, fields));
        } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeException malformed) {
            return Optional.empty();
        }
    }

    /** Keeps an attempt, unless one that knows as much is kept already. */
    public void write(Ruleset game, Attempt attempt) {
        if (best(game, toldAlready -> {})
                .filter(kept -> Attempt.BY_KNOWLEDGE.compare(kept, attempt) >= 0)
                .isPresent()) {
            return;
        }
        ChecksummedFile fields = encode(game, attempt);
        Path file = folder.resolve(game.name() + "-" + fields.checksum() + ".game");
        fields.write(file);
        Disk.delete(filesOf(game).stream().filter(worse -> !worse.equals(file)).toList());
        files.put(game.name(), List.of(file));
    }

    private ChecksummedFile encode(Ruleset game, Attempt attempt) {
        Summary summary = attempt.summary();
        ChecksummedFile fields = new ChecksummedFile()
                .add("game", Manifest.spell(game))
                .add("play", convention)
                .add("release", attempt.release())
                .add("verdict", summary.verdict())
                .add("heap", summary.heap())
                .add("order", summary.order())
                .add("p_portion", summary.pPortion());
        summary.periodicity()
                .ifPresent(proved -> fields.add("period", proved.period())
                        .add("preperiod", proved.start())
                        .add("proved_at", proved.provedAt()));
        summary.tame().ifPresent(tame -> fields.add("tame", tame));
        summary.witness().ifPresent(line -> fields.add("witness", spell(game, line)));
        summary.rule().ifPresent(rule -> fields.add("rule", spell(RuleNumbers.of(rule))));
        summary.stoppedBy().ifPresent(stop -> fields.add("stopped_by", stop));
        fields.add("reached", attempt.reached())
                .add("goal", attempt.goal())
                .add("allowed", attempt.allowed().time())
                .add("memory", attempt.allowed().memory())
                .add("progress", spell(attempt.progress()));
        if (attempt.resumePoints().advances() > 0
                || !attempt.resumePoints().rows().isEmpty()) {
            fields.add("advances", attempt.resumePoints().advances()).add("bookmarks_of", Attempt.THIS_RELEASE);
            attempt.resumePoints()
                    .rows()
                    .forEach((name, rows) -> rows.forEach(row -> fields.add("bookmark", name + " " + spell(row))));
        }
        return fields;
    }

    private Attempt decode(Ruleset game, ChecksummedFile fields) {
        int reached = fields.number("reached");
        int goal = fields.number("goal");
        // Release 0.2.0 wrote no release, stopped_by or memory.
        Optional<Periodicity> periodicity = fields.first("period")
                .map(period -> new Periodicity(
                        fields.number("preperiod"), Integer.parseInt(period), fields.number("proved_at")));
        Summary summary = new Summary(
                game.name(),
                convention,
                Verdict.valueOf(constant(fields.get("verdict"))),
                fields.number("heap"),
                fields.number("order"),
                fields.number("p_portion"),
                periodicity,
                fields.first("tame").map(Boolean::valueOf),
                fields.first("witness").map(line -> witness(game, line.split(" ", -1))),
                fields.first("rule").map(rule -> RuleNumbers.read(game, convention, numbers(rule))),
                Optional.empty());
        Optional<Stop> stop = fields.first("stopped_by")
                .map(cause -> Stop.valueOf(constant(cause)))
                .or(() -> reached == goal ? Optional.of(Stop.atGoal(game, goal)) : Optional.empty());
        Allowance allowed = new Allowance(
                Duration.parse(fields.get("allowed")),
                fields.first("memory").map(Long::valueOf).orElse(0L));
        return new Attempt(
                summary.with(stop),
                reached,
                goal,
                allowed,
                fields.first("release").orElse("0.2.0"),
                numbers(fields.get("progress")),
                resumePoints(fields));
    }

    /** Another release may mean something else by its resume points, so only their count is kept. */
    private static ResumePoints.Saved resumePoints(ChecksummedFile fields) {
        Map<String, List<int[]>> rows = new TreeMap<>();
        if (fields.get("bookmarks_of").equals(Attempt.THIS_RELEASE)) {
            for (String line : fields.all("bookmark")) {
                String[] nameAndRow = line.split(" ", 2);
                rows.computeIfAbsent(nameAndRow[0], name -> new ArrayList<>()).add(numbers(nameAndRow[1]));
            }
        }
        return new ResumePoints.Saved(
                fields.first("advances").map(Long::valueOf).orElse(0L), rows);
    }

    private static String spell(int[] numbers) {
        return IntStream.of(numbers).mapToObj(Integer::toString).collect(Collectors.joining(" "));
    }

    private static int[] numbers(String words) {
        return Stream.of(words.split(" ", -1))
                .filter(word -> !word.isEmpty())
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    private static String constant(String words) {
        return words.toUpperCase(Locale.ROOT).replace(' ', '_');
    }

    private static String spell(Ruleset game, Witness line) {
        return String.join(
                " ", line.loses() ? "P" : "N", game.format(line.u()), game.format(line.a()), game.format(line.b()));
    }

    private static Witness witness(Ruleset game, String[] words) {
        return new Witness(game.parse(words[1]), game.parse(words[2]), game.parse(words[3]), words[0].equals("P"));
    }
}
