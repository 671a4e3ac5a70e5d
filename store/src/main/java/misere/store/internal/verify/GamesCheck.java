package misere.store.internal.verify;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import misere.analysis.Quotients;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.budget.SearchStopped;
import misere.game.Convention;
import misere.game.Ruleset;
import misere.solution.Solution;
import misere.solution.Solving;
import misere.solution.stored.Attempt;
import misere.solution.stored.Summary;
import misere.store.Verification;
import misere.store.internal.disk.Disk;
import misere.store.internal.solves.Attempts;
import misere.store.internal.solves.GamesFolder;
import misere.store.internal.solves.Manifest;

/** Checks a solve or a survey: each file against its checksum, and each row by solving again from the stored progress. */
public final class GamesCheck {
    private static final String SOLVED_AGAIN = "rows solved again";
    private static final String CHECKER = "the last quotient, by the checker";

    private final Convention convention;
    private final Budget budget;
    private final Tally tally = new Tally();
    private final List<Path> unsound = new ArrayList<>();
    private final List<String> notStarted = new ArrayList<>();
    private final List<String> outdated = new ArrayList<>();
    private final List<String> tooLarge = new ArrayList<>();
    private final List<String> pastTheChecker = new ArrayList<>();

    private GamesCheck(Convention convention, Budget budget) {
        this.convention = convention;
        this.budget = budget;
    }

    /** A repair deletes the files that fail, and the caller then holds the lock. */
    public static Verification verify(GamesFolder folder, boolean repair, Budget budget) {
        Manifest manifest = folder.manifest();
        GamesCheck check = new GamesCheck(manifest.convention(), budget);
        check.tally.add("files", 1, List.of());
        folder.damagedRequest().forEach(check::damaged);
        Attempts attempts = new Attempts(folder.path(), manifest.convention());
        manifest.games().forEach(game -> check.game(game, attempts));
        check.skip("rows of", check.notStarted, "none is stored");
        check.skip("rows of", check.outdated, "this release solves them, so solve them again");
        check.skip("rows of", check.tooLarge, "they need more --memory");
        check.skip("quotients of", check.pastTheChecker, "they are past the checker's limits");
        if (repair) {
            Disk.delete(check.unsound);
        }
        return check.tally.verdict(repair && !check.unsound.isEmpty());
    }

    private void skip(String what, List<String> games, String why) {
        if (!games.isEmpty()) {
            tally.skip(what + " " + String.join(" ", games), why);
        }
    }

    private void damaged(Path file) {
        tally.add("files", false, file.getFileName() + " is damaged or of another game");
        unsound.add(file);
    }

    private void game(Ruleset game, Attempts attempts) {
        Map<Path, Attempt> stored = attempts.all(game, this::damaged);
        tally.add("files", stored.size(), List.of());
        if (stored.isEmpty()) {
            notStarted.add(game.name());
        }
        stored.forEach((file, attempt) -> {
            try {
                Optional<Boolean> holds = holds(attempt, game);
                if (holds.isEmpty()) {
                    outdated.add(game.name());
                } else if (holds.get()) {
                    tally.add(SOLVED_AGAIN, 1, List.of());
                } else {
                    tally.add(SOLVED_AGAIN, false, "the row of " + game + " does not follow from its rules");
                    unsound.add(file);
                }
            } catch (SearchStopped lackOfMemory) {
                budget.check();
                tooLarge.add(game.name());
            }
        });
    }

    /** Empty if a rule or a hexadecimal period, which the row lacks, ends the solving before it gets as far. */
    private Optional<Boolean> holds(Attempt stored, Ruleset game) {
        Summary row = stored.summary();
        if (row.rule().isPresent()) {
            return Optional.of(row.rule().get().isProved(budget));
        }
        int reached = stored.reached();
        boolean ended = row.verdict() == Summary.Verdict.OPEN || row.verdict() == Summary.Verdict.INFINITE;
        // An open row claims only its last finite quotient.
        int last = row.verdict() == Summary.Verdict.INFINITE ? row.heap() : reached;
        if (last < 0 || last > Quotients.lastHeap(game) || (ended && row.heap() != reached + 1)) {
            return Optional.of(false);
        }
        try (Solving solving = new Solving(game, convention, last, budget.child())) {
            solving.resume(stored.progress());
            Solution solution = solving.finish();
            Summary fresh = solution.summary();
            boolean newlyPeriodic = !game.isFiniteOctal() && fresh.periodicity().isPresent() && !row.isFinal();
            if (fresh.rule().isPresent() || newlyPeriodic) {
                return Optional.empty();
            }
            prove(solution, game);
            return Optional.of(
                    row.verdict() != Summary.Verdict.OPEN
                            ? fresh.equals(row.with(Optional.empty()))
                            : fresh.verdict() == Summary.Verdict.FINITE
                                    && fresh.order() == row.order()
                                    && fresh.pPortion() == row.pPortion()
                                    && fresh.tame().equals(row.tame()));
        }
    }

    /** The checker shares no code with the engine. It has seen an infinite verdict already. */
    private void prove(Solution solution, Ruleset game) {
        Optional<Boolean> proved = budget.attempt(
                Limit.VERIFY_FROM_STORE,
                trial ->
                        solution.witness().isPresent() || solution.certificate().holdsWithinLimits(trial));
        if (proved.orElse(false)) {
            tally.add(CHECKER, 1, List.of());
        } else {
            pastTheChecker.add(game.name());
        }
    }
}
