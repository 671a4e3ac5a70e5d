package misere.solution;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.game.Convention;
import misere.game.Ruleset;
import misere.solution.stored.Attempt;
import misere.solution.stored.Attempt.Allowance;
import misere.solution.stored.SolveStore;
import misere.solution.stored.Summary;
import misere.solution.stored.Summary.Stop;
import org.jspecify.annotations.Nullable;

/** A {@link Solving} that starts from what a store of solves has, and writes to it now and then and when it is closed. */
public final class StoredSolving implements AutoCloseable {
    private final Ruleset ruleset;
    private final int last;
    private final SolveStore solves;
    private final Duration checkpointEvery;
    private final Solving solving;
    private long savedAt = System.nanoTime();
    private @Nullable Attempt stored;
    private Stop interruption = Stop.TIME;
    private boolean unsaved;

    /** Prepares to go as far as heap {@code last}. A crash costs about {@code checkpointEvery}, or one piece of the work. */
    public StoredSolving(
            Ruleset ruleset,
            Convention convention,
            int last,
            SolveStore solves,
            Duration checkpointEvery,
            Budget budget) {
        this.ruleset = ruleset;
        this.last = last;
        this.solves = solves;
        this.checkpointEvery = checkpointEvery;
        solving = new Solving(ruleset, convention, last, budget, this::checkpoint);
    }

    /** The work itself, to ask how far it is. */
    public Solving solving() {
        return solving;
    }

    /** Resumes, and goes on as {@link Solving#finish} does. */
    public Solution finish() {
        return finish(() -> {});
    }

    /** The same, running {@code afterEachHeap}. */
    public Solution finish(Runnable afterEachHeap) {
        return resumeAndRun(solving::finish, afterEachHeap);
    }

    /** The same, as {@link Solving#finishBriefly} does. */
    void finishBriefly(Runnable afterEachHeap) {
        resumeAndRun(solving::finishBriefly, afterEachHeap);
    }

    private Solution resumeAndRun(Function<Runnable, Solution> finish, Runnable afterEachHeap) {
        try {
            stored = solves.read(ruleset).orElse(null);
            if (stored != null && solving.resume(stored)) {
                // The work may have come from another folder than the one that is written to.
                unsaved = true;
            }
            return finish.apply(() -> {
                checkpoint();
                afterEachHeap.run();
            });
        } catch (SearchStopped | OutOfMemoryError e) {
            boolean outOfTime = e instanceof SearchStopped stop && stop.reason() != SearchStopped.Reason.MEMORY;
            interruption = outOfTime ? Stop.TIME : Stop.MEMORY;
            throw e;
        }
    }

    /** The row: the store's if this sitting has not caught up with it, and with what stopped the work. */
    public Summary summary() {
        return attempt(Allowance.NONE).summary();
    }

    /** Whether it was stopped short of the store's quotient. Nothing should then be made of the one in hand. */
    public boolean isBehind() {
        return stored != null && !solving.hasEnded() && solving.reached() < Math.min(last, stored.reached());
    }

    private Stop stop() {
        if (solving.isStoppedByMethod()) {
            return Stop.METHOD;
        }
        return solving.reached() == last ? Stop.atGoal(ruleset, last) : interruption;
    }

    private Attempt attempt(Allowance allowed) {
        Optional<Stop> stop = Optional.of(stop());
        Attempt own = new Attempt(
                solving.soFar().summary().with(stop),
                solving.reached(),
                last,
                allowed,
                Attempt.THIS_RELEASE,
                solving.progress(),
                solving.resumePoints());
        if (stored == null || solving.hasEnded() || Attempt.BY_FINDINGS.compare(own, stored) >= 0) {
            return own;
        }
        // It was stopped before it caught up, so the stored findings stand.
        return new Attempt(
                stored.summary().with(stop),
                stored.reached(),
                last,
                allowed,
                stored.release(),
                stored.progress(),
                own.resumePoints());
    }

    private void checkpoint() {
        unsaved = true;
        if (System.nanoTime() - savedAt > checkpointEvery.toNanos()) {
            save(Allowance.NONE);
        }
    }

    /** Writes the attempt to the store, and returns it. */
    Attempt save(Allowance allowed) {
        unsaved = false;
        Attempt attempt = attempt(allowed);
        // Work towards a heap seeks no rule. It is written under the row of a stored rule, so that both are kept.
        solves.write(
                ruleset,
                stored != null && stored.summary().rule().isPresent() ? attempt.with(stored.summary()) : attempt);
        savedAt = System.nanoTime();
        return attempt;
    }

    /** Saves what is new, and frees the diagrams. */
    @Override
    public void close() {
        try (solving) {
            if (unsaved) {
                save(Allowance.NONE);
            }
        }
    }
}
