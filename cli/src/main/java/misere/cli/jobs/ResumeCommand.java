package misere.cli.jobs;

import static misere.cli.options.Shared.CHECKPOINTS;
import static misere.cli.options.Shared.DATA_DIR;
import static misere.cli.options.Shared.FORMAT;
import static misere.cli.options.Shared.MEMORY;
import static misere.cli.options.Shared.QUIET;
import static misere.cli.options.Shared.SCRATCH;
import static misere.cli.options.Shared.TABLES;
import static misere.cli.options.Shared.THREADS;
import static misere.cli.options.Shared.TIME_LIMIT;

import misere.cli.games.SolveCommand;
import misere.cli.games.SolvingCommand;
import misere.cli.games.SurveyCommand;
import misere.cli.options.GameOptions;
import misere.cli.options.Obeys;
import misere.cli.runs.FoundWork;
import misere.cli.runs.Runs;
import misere.store.DataDirectory;
import misere.store.RunOptions;
import misere.store.RunStatus;
import misere.store.StoreException;
import misere.store.games.GameRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "resume",
        description = "Carries a run, solve or survey on to its goal.",
        footer = "  misere resume --time-limit 8h")
@Obeys({FORMAT, QUIET, TIME_LIMIT, MEMORY, THREADS, DATA_DIR, SCRATCH, CHECKPOINTS, TABLES})
public final class ResumeCommand extends RunCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "RUN",
            description = "Default: the latest unfinished run, or with --to the latest of all.")
    private @Nullable String name;

    @Option(names = "--to", paramLabel = "H", description = "A new goal, higher or lower.")
    private @Nullable Integer to;

    @Override
    protected void run() {
        FoundWork found = Runs.meant(
                common,
                name,
                any -> to != null || !any.isFinished(),
                "There is no unfinished run in " + common.dataDir() + ".");
        found.accept(this::resumeRun, this::resumeGames);
    }

    private void resumeGames(GameRun run) {
        refuse("a solve or a survey, which has no table", "--store", "--plan-for", "--from");
        SolvingCommand command = switch (run.command()) {
            case "survey" -> new SurveyCommand();
            case "quotient" -> new QuotientCommand();
            default -> new SolveCommand();
        };
        if (dryRun) {
            inPlace(command).preview(run, to);
            return;
        }
        if (run.running()) {
            throw new StoreException(
                    run.name() + " is locked: another process is working on it. Wait for it, or stop it.", null);
        }
        try {
            inPlace(command).resume(run, to);
        } finally {
            advice = command.howToGoOn();
        }
    }

    private void resumeRun(RunStatus run) {
        DataDirectory directory = common.directory();
        RunOptions options = runOptions();
        int goal = to == null
                ? Math.max(1, run.goal())
                : GameOptions.heap(run.job().ruleset(), "--to", to);
        run.job().requireGoal(goal);
        from.requireUpTo(goal);
        if (dryRun) {
            DryRun.print(run.job(), goal, directory.preview(run.name(), goal, options), printer);
            return;
        }
        work(run.job(), directory.open(run.name(), options), opened -> {
            opened.setGoal(goal);
            return goal;
        });
    }
}
