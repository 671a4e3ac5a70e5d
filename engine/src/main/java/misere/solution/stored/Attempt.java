package misere.solution.stored;

import java.time.Duration;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import misere.budget.ResumePoints;
import misere.solution.stored.Summary.Verdict;

/**
 * The work on one game, as it is kept between sittings.
 *
 * @param summary what was found
 * @param reached the largest heap of the last finite quotient
 * @param goal the heap past which it was not to go
 * @param allowed what a survey gave the game, if it was left unsettled
 * @param release the release of misere that found the summary
 * @param progress what {@code Solving.resume} takes
 * @param resumePoints where its long pieces of work stand, which are believed only if {@link #THIS_RELEASE} made them
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
public record Attempt(
        Summary summary,
        int reached,
        int goal,
        Allowance allowed,
        String release,
        int[] progress,
        ResumePoints.Saved resumePoints) {
    /** The release that is running, as its jar has it. */
    public static final String THIS_RELEASE =
            Objects.requireNonNullElse(Attempt.class.getPackage().getImplementationVersion(), "(unpackaged)");

    /** Orders attempts at one game by what they found: a final verdict, then more heaps, then an open heap. */
    public static final Comparator<Attempt> BY_FINDINGS = Comparator.comparing(
                    (Attempt attempt) -> attempt.summary().isFinal())
            .thenComparingInt(Attempt::reached)
            .thenComparing(attempt -> attempt.summary().verdict() == Verdict.OPEN);

    /** Orders them by how hard they tried. */
    private static final Comparator<Attempt> BY_EFFORT = Comparator.comparing(Attempt::isStoppedByMethod)
            .thenComparingLong(attempt -> attempt.resumePoints().advances())
            .thenComparing(attempt -> attempt.allowed().time())
            .thenComparingLong(attempt -> attempt.allowed().memory());

    /** The order in which a store prefers them: by findings, then a known cause of the stop, then effort. */
    public static final Comparator<Attempt> BY_KNOWLEDGE = BY_FINDINGS
            .thenComparing(attempt -> attempt.summary().stoppedBy().isPresent())
            .thenComparing(BY_EFFORT);

    /**
     * Limits within which another attempt would do no better.
     *
     * @param time the time for the game
     * @param memory its bytes, or {@link Long#MAX_VALUE} if it never lacked any
     */
    public record Allowance(Duration time, long memory) {
        /** That of work which was interrupted, or had no limits of its own. */
        public static final Allowance NONE = new Allowance(Duration.ZERO, 0);

        /** Whether it gives at least the time and the memory of another. */
        public boolean covers(Allowance other) {
            return time.compareTo(other.time) >= 0 && memory >= other.memory;
        }
    }

    /** Whether work towards this heap was not interrupted: it ended by itself, or used up what a survey allowed. */
    public boolean isComplete(int last) {
        return summary.isFinal()
                || reached >= last
                || isStoppedByMethod()
                || !allowed.time().isZero();
    }

    /** Whether work that starts from this attempt has less to do than from the earlier one, or from none. */
    public boolean gainsOn(Optional<Attempt> earlier) {
        return earlier.map(old -> BY_FINDINGS.thenComparing(BY_EFFORT).compare(this, old) > 0)
                .orElse(reached > 0 || resumePoints.advances() > 0 || isComplete(goal));
    }

    /** The same work under another summary. */
    public Attempt with(Summary row) {
        return new Attempt(row, reached, goal, allowed, release, progress, resumePoints);
    }

    /** Whether no time or memory would take the work further. */
    private boolean isStoppedByMethod() {
        return summary.stoppedBy().equals(Optional.of(Summary.Stop.METHOD));
    }

    /** Whether the quotient stopped closing at the heap after the one reached. */
    public boolean stoppedClosing() {
        return summary.verdict() == Verdict.INFINITE || summary.verdict() == Verdict.OPEN;
    }

    /** The last heap, up to this one, at which a finite quotient can be hoped for. */
    public int lastFinite(int last) {
        return stoppedClosing() ? Math.min(reached, last) : last;
    }

    /** Whether its summary is what a solving up to heap {@code last} would end with. */
    public boolean settles(int last) {
        return switch (summary.verdict()) {
            case SOLVED -> summary.periodicity().stream().allMatch(period -> period.provedAt() <= last);
            case INFINITE -> summary.heap() <= last;
            case OPEN -> isStoppedByMethod() && summary.heap() <= last;
            case FINITE -> reached == last;
        };
    }
}
