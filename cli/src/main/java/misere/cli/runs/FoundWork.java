package misere.cli.runs;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import misere.budget.Budget;
import misere.cli.report.HtmlPage;
import misere.cli.report.RunReport;
import misere.cli.report.SurveyReport;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Ruleset;
import misere.job.Job;
import misere.solution.stored.Summary;
import misere.store.DataDirectory;
import misere.store.RunStatus;
import misere.store.StoredWork;
import misere.store.games.GameRun;

/** A run, solve or survey, and the data directory that holds it. Only this class tells a run from the other two. */
public record FoundWork(StoredWork work, Path dataDir) {
    /** A game, and the data directory that would hold its solve. */
    record FoundGame(Ruleset ruleset, Convention play, Path dataDir) {}

    /** Hands it to the action for its kind. */
    public void accept(Consumer<RunStatus> ifRun, Consumer<GameRun> ifSolveOrSurvey) {
        if (work instanceof RunStatus run) {
            ifRun.accept(run);
        } else {
            ifSolveOrSurvey.accept((GameRun) work);
        }
    }

    /** The run, if it is one of this kind. */
    Optional<RunStatus> run(Job.Kind kind) {
        return work instanceof RunStatus run && run.job().kind() == kind ? Optional.of(run) : Optional.empty();
    }

    /** The run, unless it only keeps the tables of questions. */
    Optional<RunStatus> runWithRows() {
        return work instanceof RunStatus run && run.job().kind() != Job.Kind.QUESTIONS
                ? Optional.of(run)
                : Optional.empty();
    }

    int reached() {
        return work instanceof GameRun solve
                ? solve.rows().values().stream().mapToInt(Summary::heap).reduce(0, Math::max)
                : ((RunStatus) work).reached();
    }

    HtmlPage page(String version, Budget budget, Consumer<String> notices) {
        return work instanceof GameRun run
                ? SurveyReport.of(run, new DataDirectory(dataDir).solves(run.convention(), notices), version, budget)
                : new RunReport((RunStatus) work).page(version);
    }

    /** The game whose exact orders it brings to a joined table. */
    FoundGame game() {
        if (work instanceof GameRun solve && !solve.survey()) {
            return new FoundGame(solve.games().get(0), solve.convention(), dataDir);
        }
        Job job = run(Job.Kind.STAIRCASE)
                .or(() -> run(Job.Kind.QUOTIENT))
                .orElseThrow(() -> new InputException(work.name() + " is neither a staircase nor a solve, so it joins"
                        + " no table. For its own page, name it alone, with --out FILE and no --to."))
                .job();
        return new FoundGame(job.ruleset(), job.convention(), dataDir);
    }
}
