package misere.solution;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import misere.analysis.Certificate;
import misere.analysis.InfiniteQuotient;
import misere.analysis.Quotient;
import misere.analysis.Quotients;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.budget.ResumePoints;
import misere.budget.SearchStopped;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Ruleset;
import misere.rule.Rule;
import misere.solution.stored.Attempt;
import misere.solution.stored.Summary.Verdict;
import org.jspecify.annotations.Nullable;

/** The solving of one game, which can be stopped by its budget, asked how far it is, and resumed. */
public final class Solving implements AutoCloseable {
    /** Past this heap a slow quotient gets no early try at a proof. */
    private static final int LARGEST_HEAP_TRIED = 100;

    /** The resume point of a heap whose quotient was slow enough to earn an early try at a proof. */
    private static final String SLOW = "slow";

    /** That of a heap at which the early try failed. */
    private static final String UNPROVED = "unproved";

    /** That of a heap at which the quotient did not close. */
    private static final String OPEN = "open";

    private final Ruleset ruleset;
    private final Convention convention;
    private final int last;
    private final Budget budget;
    private final ResumePoints resumePoints;
    private final Budget quotientsBudget;
    private final Quotients quotients;

    /** The heap at which the quotient did not close, or 0. */
    private int openAt;

    private Solution.@Nullable Infinite infinite;
    private Optional<Rule> storedRule = Optional.empty();
    private Optional<Rule> rule = Optional.empty();
    private int lastEarlyTry;
    private boolean gaveUpProof;
    private @Nullable String limitMet;

    /** Prepares to go as far as heap {@code last}, which is at most {@link Quotients#lastHeap}. */
    public Solving(Ruleset ruleset, Convention convention, int last, Budget budget) {
        this(ruleset, convention, last, budget, () -> {});
    }

    /** The same, running {@code afterEachResumePoint}, from which {@link #soFar} and what is to be stored may be asked. */
    Solving(Ruleset ruleset, Convention convention, int last, Budget budget, Runnable afterEachResumePoint) {
        if (last < 0 || last > Quotients.lastHeap(ruleset)) {
            throw new InputException("This game can be solved up to the limit of heap " + Quotients.lastHeap(ruleset)
                    + ", not " + last + ".");
        }
        this.ruleset = ruleset;
        this.convention = convention;
        this.last = last;
        resumePoints = new ResumePoints(afterEachResumePoint);
        this.budget = budget.child(resumePoints);
        quotientsBudget = this.budget.child();
        quotients = new Quotients(ruleset, convention, last, quotientsBudget);
    }

    /** Starts from the {@link #progress} of an earlier solving, which is checked again. False means it was of no use. */
    public boolean resume(int[] progress) {
        return quotients.resume(progress);
    }

    /** Starts from a stored attempt, and believes its resume points. */
    boolean resume(Attempt earlier) {
        resumePoints.restore(earlier.resumePoints());
        storedRule = earlier.summary().rule();
        return resume(earlier.progress());
    }

    ResumePoints.Saved resumePoints() {
        return resumePoints.save();
    }

    /**
     * Goes on until the period is proved, the last heap is done, or the quotient stops closing. It then tries to prove that
     * it is infinite. Where the last heap is the game's own, a proved {@link Rule} ends the work too.
     */
    public Solution finish() {
        return finish(() -> {});
    }

    /** The same, running {@code afterEachHeap}, from which the other methods may be called. */
    public Solution finish(Runnable afterEachHeap) {
        if (last == Quotients.lastHeap(ruleset) && Rule.isPossible(ruleset, convention)) {
            addHeapsSeekingRule(afterEachHeap);
        } else {
            addHeaps(this::closesWithEarlyTry, afterEachHeap);
        }
        if (isOpen() && !gaveUpProof) {
            try {
                gaveUpProof = !proveInfinite(openAt, budget);
            } finally {
                afterEachHeap.run();
            }
        }
        return soFar();
    }

    /** As {@link #finish}, but it seeks no rule, and the proof gets only a try. */
    Solution finishBriefly(Runnable afterEachHeap) {
        addHeaps(this::closesWithEarlyTry, afterEachHeap);
        if (isOpen() && lastEarlyTry != openAt && tryProof(openAt)) {
            afterEachHeap.run();
        }
        return soFar();
    }

    /** As {@link #finish}, but it seeks neither a rule nor a proof. */
    void finishFinite(Runnable afterEachHeap) {
        addHeaps(quotients::moveTo, afterEachHeap);
    }

    private boolean isOpen() {
        return openAt > 0 && infinite == null;
    }

    private void addHeapsSeekingRule(Runnable afterEachHeap) {
        RuleSearch search = new RuleSearch(quotients, resumePoints, budget);
        Runnable seekRule = () -> {
            // The caller hears of the heap first, since the search for a rule may be stopped.
            afterEachHeap.run();
            rule = storedRule.or(search::catchUp);
        };
        if (reached() > 0) {
            seekRule.run();
        }
        addHeaps(this::closesWithEarlyTry, seekRule);
        if (rule.isPresent()) {
            afterEachHeap.run();
        }
    }

    private void addHeaps(IntPredicate closes, Runnable afterEachHeap) {
        int nextLook = 0;
        while (openAt == 0 && limitMet == null && rule.isEmpty() && reached() < last) {
            // Looking for a period reads all the heaps, so it is done less often as they become many.
            if (reached() >= nextLook) {
                if (quotients.periodicity().isPresent()) {
                    return;
                }
                nextLook = reached() + reached() / 16 + 4;
            }
            addHeap(reached() + 1, closes);
            afterEachHeap.run();
        }
    }

    private void addHeap(int heap, IntPredicate closes) {
        // Under another limit the quotient might close.
        int[] key = {heap, Long.hashCode(budget.limit(Limit.REAL_GAME))};
        try {
            if (resumePoints.find(OPEN, key).isPresent()) {
                openAt = heap;
            } else if (!closes.test(heap)) {
                openAt = heap;
                resumePoints.advance(OPEN, key, List::of);
            }
        } catch (InputException pastALimit) {
            limitMet = pastALimit.getMessage();
        }
    }

    /** Whether the quotient closes at this heap. If it is slow to, a proof that it is infinite gets one try first. */
    private boolean closesWithEarlyTry(int heap) {
        int[] key = {heap};
        if (heap > LARGEST_HEAP_TRIED || resumePoints.find(UNPROVED, key).isPresent()) {
            return quotients.moveTo(heap);
        }
        if (resumePoints.find(SLOW, key).isEmpty()) {
            quotientsBudget.limitOperations(quotientsBudget.operations() + budget.limit(Limit.HEAP_BEFORE_A_PROOF));
            try {
                return quotients.moveTo(heap);
            } catch (SearchStopped e) {
                // This throws if more than the heap's own operations ran out.
                budget.check();
            } finally {
                quotientsBudget.limitOperations(Long.MAX_VALUE);
            }
            resumePoints.advance(SLOW, key, List::of);
        }
        if (tryProof(heap)) {
            return false;
        }
        // With more memory the try may yet succeed.
        if (!budget.lackedMemory()) {
            resumePoints.advance(UNPROVED, key, List::of);
        }
        return quotients.moveTo(heap);
    }

    private boolean tryProof(int heap) {
        lastEarlyTry = heap;
        return budget.attempt(Limit.EARLY_PROOF, trial -> proveInfinite(heap, trial))
                .orElse(false);
    }

    /** A quotient is called infinite only once the checker, which shares nothing with the engine, has agreed. */
    private boolean proveInfinite(int heap, Budget search) {
        Optional<InfiniteQuotient> theorem = InfiniteQuotient.prove(ruleset, convention, heap, search);
        if (theorem.isPresent()) {
            Certificate certificate = Certificate.of(theorem.get(), budget);
            if (certificate.holdsWithinLimits(budget)) {
                infinite = new Solution.Infinite(theorem.get().witness(), certificate);
            }
        }
        return infinite != null;
    }

    /** Whether no time or memory would take the work further: no proof was found, or a stated limit was met. */
    boolean isStoppedByMethod() {
        return gaveUpProof || limitMet != null;
    }

    /** Whether the work has come to an end of its own. */
    boolean hasEnded() {
        return reached() == last
                || rule.isPresent()
                || infinite != null
                || isStoppedByMethod()
                || quotients.periodicity().isPresent();
    }

    /** The largest heap of the last finite quotient. */
    public int reached() {
        return quotients.reached();
    }

    /** The stated limit, in words, that ended the work short of the last heap, if one did. */
    public Optional<String> limitMet() {
        return Optional.ofNullable(limitMet);
    }

    /** What is known now. It is given even when the budget is spent. */
    public Solution soFar() {
        Quotient quotient = quotients.latest();
        if (rule.isPresent()) {
            return new Solution(Verdict.SOLVED, reached(), quotient, null, rule);
        }
        if (openAt > 0) {
            return new Solution(isOpen() ? Verdict.OPEN : Verdict.INFINITE, openAt, quotient, infinite, rule);
        }
        return quotient.periodicity().isPresent()
                ? new Solution(Verdict.SOLVED, quotient.lastGrowth(), quotient, null, rule)
                : new Solution(Verdict.FINITE, reached(), quotient, null, rule);
    }

    /** What {@link #resume} needs. It may be stored: later releases read it. */
    public int[] progress() {
        return quotients.progress();
    }

    /** Frees the diagrams. */
    @Override
    public void close() {
        quotients.close();
    }
}
