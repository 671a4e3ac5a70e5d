package misere.cli.jobs;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import misere.analysis.Box;
import misere.analysis.Closure;
import misere.budget.SearchStopped;
import misere.cli.games.SolvingCommand;
import misere.cli.options.FirstRow;
import misere.cli.options.GameOptions;
import misere.cli.output.Rows;
import misere.cli.output.Wording;
import misere.game.Ruleset;
import misere.job.Job;
import misere.search.Search;
import misere.search.Strategy;
import misere.solution.Game;
import misere.solution.QuotientSequence;
import misere.solution.stored.SolveStore;
import misere.solution.stored.Summary;
import misere.store.Preview;
import misere.store.games.GameFolder;
import misere.store.games.GameRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "quotient",
        description = "Gives the order of the exact quotient, heap by heap.",
        footer = "  misere quotient --to 32")
public final class QuotientCommand extends SolvingCommand {
    @Option(names = "--to", paramLabel = "H", description = "The last heap.")
    private @Nullable Integer to;

    @Option(names = "--dry-run", order = 20, description = "Say what would be reused. Change nothing.")
    boolean dryRun;

    @Mixin
    GameOptions options;

    @Mixin
    FirstRow from;

    private int printed;

    @Override
    protected void run() {
        Ruleset ruleset = input(options::ruleset);
        Job job = new Job(Job.Kind.QUOTIENT, ruleset, options.convention, Closure.STANDARD, options.strategy());
        int goal = GameOptions.heap(ruleset, "--to", to);
        from.requireUpTo(goal);
        printed = from.heap() - 1;
        if (dryRun) {
            preview(job, goal);
        } else {
            print(job, goal, open(ruleset, options.convention));
        }
    }

    @Override
    public void resume(GameRun run, @Nullable Integer to) {
        print(job(run), goal(run, to), reopen(run));
    }

    @Override
    public void preview(GameRun run, @Nullable Integer to) {
        preview(job(run), goal(run, to));
    }

    private static Job job(GameRun run) {
        return new Job(Job.Kind.QUOTIENT, run.games().get(0), run.convention(), Closure.STANDARD, Strategy.DIAGRAMS);
    }

    private static int goal(GameRun run, @Nullable Integer to) {
        return GameOptions.heap(
                run.games().get(0), "--to", to == null ? run.asked().last() : to);
    }

    private void print(Job job, int goal, @Nullable GameFolder folder) {
        Ruleset ruleset = job.ruleset();
        try (folder;
                Game game = new Game(
                        new Search(ruleset, job.convention(), job.strategy(), budget),
                        folder == null ? SolveStore.NONE : folder)) {
            ask(folder, "quotient", goal, Duration.ZERO);
            printer.heading(Wording.describe(ruleset, job.convention()));
            QuotientSequence sequence;
            try (Rows rows = printer.rows(Job.Kind.QUOTIENT.columns(), true)) {
                sequence = game.quotients(goal, common.checkpointEvery, soFar -> {
                    print(soFar, goal, rows);
                    flush();
                });
                print(sequence, goal, rows);
                if (sequence.covers(goal)) {
                    return;
                }
                String verdict = sequence.summary().verdict().toString();
                rows.add(List.of(Wording.heap(ruleset, sequence.summary().heap()), verdict, verdict));
            }
            printer.note(Wording.unclosed(ruleset, sequence.summary(), floors(game, sequence.summary())));
        }
    }

    /** The rows are finished, so floors that are past a limit are left out, and fail nothing. */
    private static List<Integer> floors(Game game, Summary summary) {
        try {
            return summary.witness().isPresent() ? List.of() : Box.floors(game, summary.heap());
        } catch (SearchStopped pastALimit) {
            return List.of();
        }
    }

    private void print(QuotientSequence sequence, int goal, Rows rows) {
        for (QuotientSequence.Order row : sequence.orders(printed, goal)) {
            rows.add(List.of(Wording.heap(sequence.solution().ruleset(), row.heap()), row.order(), row.pPortion()));
            printed = row.heap();
        }
    }

    private void preview(Job job, int goal) {
        Ruleset ruleset = job.ruleset();
        SolveStore stored =
                common.noStore ? SolveStore.NONE : common.directory().solves(job.convention(), err()::println);
        int known = stored.read(ruleset)
                .map(attempt -> attempt.summary().periodicity().isPresent() ? goal : Math.min(goal, attempt.reached()))
                .orElse(0);
        int last = stored.read(ruleset).map(attempt -> attempt.lastFinite(goal)).orElse(goal);
        int kept = ruleset.heapsTo(known).length;
        int toCompute = ruleset.heapsTo(last).length - kept;
        DryRun.print(job, goal, new Preview(kept, toCompute, List.of(), Optional.empty(), Optional.empty()), printer);
    }
}
