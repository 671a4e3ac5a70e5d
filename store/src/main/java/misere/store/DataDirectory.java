package misere.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Ruleset;
import misere.job.Job;
import misere.job.Row;
import misere.search.Search;
import misere.search.Strategy;
import misere.solution.stored.SolveStore;
import misere.store.internal.disk.Disk;
import misere.store.internal.disk.RunLock;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.WorkingCopy;
import misere.store.internal.solves.GamesFolder;
import misere.store.internal.solves.StoredAttempts;
import misere.store.internal.table.StoredAnswers;
import misere.store.internal.verify.GamesCheck;
import misere.store.internal.verify.Verifier;

/**
 * The catalogue of stored work: runs, solves and surveys, each in a folder that gives it its name. What only reads takes
 * no lock, so it works beside live processes. Any method may throw {@link StoreException}.
 */
public final class DataDirectory {
    private final Path path;
    private final Optional<Path> scratch;

    /** The folder need not exist until something is opened. */
    public DataDirectory(Path path) {
        this(path, Optional.empty());
    }

    /**
     * With a {@code scratch} folder on local disk, a run is worked on in a copy there and brought back. On a network file
     * system that happens in any case, by default in the temporary folder.
     */
    public DataDirectory(Path path, Optional<Path> scratch) {
        this.path = Disk.requireFolder(path);
        this.scratch = scratch;
    }

    /** Opens the job's run for writing, and creates it if it is new. */
    public Run open(Job job, RunOptions options) {
        return new Run(path.resolve(job.name()), job, options, scratch);
    }

    /** Opens a run for writing, with the job that it has stored. */
    public Run open(String name, RunOptions options) {
        return new Run(run(name).path(), null, options, scratch);
    }

    /** The names of all stored work, in alphabetical order. */
    public List<String> runs() {
        return Disk.list(path, ".*").stream()
                .map(folder -> folder.getFileName().toString())
                .filter(this::holds)
                .toList();
    }

    /** Whether the folder of this name holds stored work, and not just a file that is named like some. */
    public boolean holds(String name) {
        RunFolder run = new RunFolder(path.resolve(name));
        return run.holdsRun() ? run.isOurs() : new GamesFolder(run.path()).holdsGames();
    }

    /** Whether a file is, or would be taken for, one of those in which work is stored. Its folder must exist. */
    public static boolean keeps(Path file) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        String name = String.valueOf(file.getFileName());
        return (new RunFolder(folder).holdsRun() || new GamesFolder(folder).holdsGames())
                && Stream.of(RunFolder.ANY_OF_OURS, GamesFolder.ANY_OF_OURS, RunLock.FILES)
                        .anyMatch(name::matches);
    }

    /** The work of this name. A quotient that has no run of its own is a view of its game's solve. */
    public StoredWork find(String name) {
        Path folder = folder(nameFor(name));
        RunFolder run = new RunFolder(folder);
        return run.holdsRun() ? Contents.read(run, RunStatus::of) : new GamesFolder(folder).status();
    }

    /** All that can be read, latest first. What is wrong with the rest is told to {@code faults}. */
    public List<StoredWork> list(Consumer<RuntimeException> faults) {
        List<StoredWork> all = new ArrayList<>();
        for (String name : runs()) {
            try {
                all.add(find(name));
            } catch (StoreException | InputException e) {
                faults.accept(e);
            }
        }
        all.sort(Comparator.comparing(StoredWork::saved).reversed());
        return all;
    }

    /** The same as {@link #find}, for what must be a run. */
    public RunStatus status(String name) {
        return Contents.read(run(name), RunStatus::of);
    }

    /** What opening the job's run and extending it to a goal would do. It changes nothing. */
    public Preview preview(Job job, int goal, RunOptions options) {

        return Contents.read(new RunFolder(path.resolve(job.name())), run -> Preview.of(run, job, goal, options));
    }

    /** What opening the run of this name and extending it to a goal would do. */
    public Preview preview(String name, int goal, RunOptions options) {
        return Contents.read(run(name), run -> Preview.of(run, run.savedJob(), goal, options));
    }

    /** The first heap past the rows of the job's run that has a new genus. It changes nothing. */
    public int nextGenus(Job job, RunOptions options) {
        RunFolder folder = new RunFolder(path.resolve(job.name()));
        List<Row> rows = Contents.read(folder, run -> {
            run.requireJob(job);
            return run.rows();
        });
        return Run.loop(folder, job, options).nextGenus(rows);
    }

    /**
     * A search that reads this game's runs wherever one can answer, and tells {@code notices} when it does. With a cut
     * or the plain search it is a second opinion, and reads only runs of that very strategy. It spills as a run does,
     * and keeps a table that was hard to fill for later searches, in a run of the kind {@link Job.Kind#QUESTIONS}.
     */
    public Search search(
            Ruleset ruleset, Convention convention, Strategy strategy, Budget budget, Consumer<String> notices) {
        StoredAnswers runs = new StoredAnswers(this::runFolders, ruleset, strategy, notices);
        QuestionTables tables = new QuestionTables(Optional.of(runs), Optional.of(path), strategy, scratch, notices);
        return new Search(ruleset, convention, strategy, budget, tables);
    }

    /**
     * The best attempt at each game, among its solve and the surveys that have it. It tells {@code notices} when it
     * first has one, and keeps nothing that is written to it.
     */
    public SolveStore solves(Convention convention, Consumer<String> notices) {
        return new StoredAttempts(path, convention, notices);
    }

    /**
     * Checks every checksum and computes stored answers again. A run's rows are also compared with other runs of its
     * job. With {@code repair} it drops what is damaged, and the verdict is that of the work as it was found.
     */
    public Verification verify(String name, boolean repair, Budget budget) {
        RunFolder folder = new RunFolder(folder(nameFor(name)));
        List<RunFolder> others =
                runFolders().stream().filter(other -> !other.equals(folder)).toList();
        if (folder.holdsRun()) {
            try (WorkingCopy place = new WorkingCopy(folder, scratch)) {
                return new Verifier(place.withTables(), budget).verify(repair, others);
            }
        }
        // The files of games are only ever replaced whole, so they can be checked while they are live.
        RunLock lock = repair ? RunLock.acquire(folder.path()) : null;
        try (lock) {
            return GamesCheck.verify(new GamesFolder(folder.path()), repair, budget);
        }
    }

    /** Deletes work that is not live, sound or not. Files that are not its own stay. */
    public void delete(String name) {
        Path folder = folder(name);
        RunFolder run = new RunFolder(folder);
        RunLock lock = RunLock.acquire(folder);
        try (lock) {
            // The file by which it is listed goes last, so that an interrupted deletion can be given again.
            Disk.delete(run.holdsRun() ? run.files() : new GamesFolder(folder).files());
        }
        Disk.delete(Disk.list(folder, RunLock.FILES));
        if (Disk.list(folder, ".*").isEmpty()) {
            Disk.delete(List.of(folder));
        }
    }

    private List<RunFolder> runFolders() {
        return Disk.list(path, ".*").stream()
                .map(RunFolder::new)
                .filter(RunFolder::holdsRun)
                .toList();
    }

    private RunFolder run(String name) {
        RunFolder folder = new RunFolder(folder(name));
        if (!folder.holdsRun()) {
            throw new InputException(name + " is a solve or a survey, not a run.");
        }
        return folder;
    }

    private String nameFor(String name) {
        List<String> names = runs();
        String solve = name.replaceFirst("^quotient-", "solve-");
        return !names.contains(name) && names.contains(solve) ? solve : name;
    }

    /** A name is looked up and never resolved as a path, so that it cannot lead elsewhere. */
    private Path folder(String name) {
        List<String> names = runs();
        if (!names.contains(name)) {
            throw new InputException("There is no run named '" + name + "' in " + path + "."
                    + (names.isEmpty() ? "" : " Its runs are: " + String.join(", ", names) + "."));
        }
        return path.resolve(name);
    }
}
