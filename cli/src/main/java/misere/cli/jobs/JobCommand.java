package misere.cli.jobs;

import static misere.cli.options.Shared.CHECKPOINTS;
import static misere.cli.options.Shared.DATA_DIR;
import static misere.cli.options.Shared.FORMAT;
import static misere.cli.options.Shared.GAME;
import static misere.cli.options.Shared.MEMORY;
import static misere.cli.options.Shared.METHOD;
import static misere.cli.options.Shared.NO_STORE;
import static misere.cli.options.Shared.PLAY;
import static misere.cli.options.Shared.QUIET;
import static misere.cli.options.Shared.SCRATCH;
import static misere.cli.options.Shared.TABLES;
import static misere.cli.options.Shared.THREADS;
import static misere.cli.options.Shared.TIME_LIMIT;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import misere.analysis.Closure;
import misere.cli.command.Subcommand;
import misere.cli.options.ClosureOptions;
import misere.cli.options.GameOptions;
import misere.cli.options.Obeys;
import misere.cli.options.OutputFile;
import misere.cli.questions.SumValue;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Ruleset;
import misere.job.Job;
import misere.store.DataDirectory;
import misere.store.Run;
import misere.store.RunOptions;
import misere.store.TemporaryDirectory;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The long jobs. */
@Obeys({GAME, PLAY, FORMAT, QUIET, TIME_LIMIT, MEMORY, THREADS, DATA_DIR, SCRATCH, NO_STORE, CHECKPOINTS, TABLES, METHOD
})
public abstract class JobCommand extends RunCommand {
    private static final String NEXT_GENUS = "next-genus";

    @Option(
            names = "--to",
            paramLabel = "H",
            description = "The last heap. 'staircase' and 'genus' also take next-genus.")
    private @Nullable String to;

    @Mixin
    GameOptions game;

    private final Job.Kind kind;

    JobCommand(Job.Kind kind) {
        this.kind = kind;
    }

    Closure closure() {
        return Closure.STANDARD;
    }

    /** Refuses, before any work, what cannot be done at this goal. */
    void require(Job job, int goal) {}

    @Override
    protected final void run() {
        Ruleset ruleset = input(game::ruleset);
        Job job = new Job(kind, ruleset, game.convention, closure(), game.strategy());
        RunOptions options = runOptions();
        OptionalInt goal = goal(job);
        if (common.noStore) {
            try (TemporaryDirectory temporary = new TemporaryDirectory(common.scratch())) {
                run(job, goal, temporary.directory(), options);
            }
        } else {
            run(job, goal, common.directory(), options);
        }
    }

    /** It is empty for the next genus, which only the run can tell. */
    private OptionalInt goal(Job job) {
        if (NEXT_GENUS.equals(to) && kind.columns().contains("genus")) {
            return OptionalInt.empty();
        }
        if (to != null && !to.matches("-?\\d{1,9}")) {
            throw new InputException("--to takes a heap from 1 to the limit of "
                    + job.ruleset().largestSearched() + ", not '" + to + "'.");
        }
        int goal = GameOptions.heap(job.ruleset(), "--to", to == null ? null : Integer.valueOf(to));
        job.requireGoal(goal);
        from.requireUpTo(goal);
        require(job, goal);
        return OptionalInt.of(goal);
    }

    private void run(Job job, OptionalInt goal, DataDirectory directory, RunOptions options) {
        if (dryRun) {
            int heap = goal.orElseGet(() -> directory.nextGenus(job, options));
            DryRun.print(job, heap, directory.preview(job, heap, options), printer);
        } else {
            work(job, directory.open(job, options), run -> goal.orElseGet(run::nextGenus));
        }
    }

    @Command(
            name = "staircase",
            description = "Counts the classes of small sums, heap by heap.",
            footer = "  misere staircase --to 40")
    public static final class StaircaseCommand extends JobCommand {
        @Mixin
        ClosureOptions sizes;

        @Option(names = "--digests", description = "Add a column that sums up the outcomes behind each row.")
        boolean digests;

        @Option(
                names = "--outcomes",
                paramLabel = "FILE",
                description = "Also write the outcomes of all the sums, which 'misere check' takes.")
        private @Nullable OutputFile outcomes;

        StaircaseCommand() {
            super(Job.Kind.STAIRCASE);
        }

        @Override
        void require(Job job, int goal) {
            if (outcomes != null) {
                Run.requireOutcomeFile(job, goal);
            }
        }

        @Override
        boolean printsDigests() {
            return digests;
        }

        @Override
        void finish(Run run, int goal) {
            if (outcomes != null) {
                outcomes.write(run.outcomeFile(goal));
                err().println("Wrote " + outcomes);
            }
        }

        @Override
        Closure closure() {
            return sizes.closure();
        }
    }

    @Command(
            name = "genus",
            description = "Gives the genus of each heap, or of a position.",
            footer = "  misere genus --game kayles --to 30")
    @Obeys(
            value = {
                GAME,
                FORMAT,
                QUIET,
                TIME_LIMIT,
                MEMORY,
                THREADS,
                DATA_DIR,
                SCRATCH,
                NO_STORE,
                CHECKPOINTS,
                TABLES,
                METHOD
            },
            only = Convention.MISERE)
    public static final class GenusCommand extends JobCommand {
        @Parameters(paramLabel = "POSITION", description = "A sum, as in 3+13+20, in place of --to.")
        List<String> words = new ArrayList<>();

        GenusCommand() {
            super(Job.Kind.GENUS);
        }

        @Override
        protected Subcommand meant() {
            if (words.isEmpty()) {
                return this;
            }
            refuse("a position", "--to", "--from", "--dry-run", "--store", "--plan-for", "--checkpoint-every");
            return new SumValue(game, words);
        }
    }

    @Command(
            name = "heaps",
            description = "Gives the outcome and values of each heap alone.",
            footer = "  misere heaps --to 60")
    public static final class HeapsCommand extends JobCommand {
        HeapsCommand() {
            super(Job.Kind.HEAPS);
        }
    }
}
