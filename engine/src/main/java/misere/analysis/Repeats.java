package misere.analysis;

import java.util.Optional;
import java.util.OptionalInt;
import misere.game.Ruleset;

/** The periods with which a sequence ends, and which of them is a proved {@link Periodicity} of a finite code. */
public final class Repeats {
    private static final int LEAST_TURNS_OBSERVED = 3;
    private static final int LEAST_HEAPS_OBSERVED = 12;

    private final int last;

    /** For each period, how many of the last heaps are like the heap one period before. */
    private final int[] agreeing;

    /** {@code kinds} starts at heap 0, which is ignored. This is the Z algorithm, run from the end. */
    public Repeats(long[] kinds) {
        last = kinds.length - 1;
        agreeing = new int[last / 2 + 1];
        for (int period = 1, from = 0, to = 0; period < agreeing.length; period++) {
            int run = period < to ? Math.min(to - period, agreeing[period - from]) : 0;
            while (period + run < last && kinds[last - run] == kinds[last - run - period]) {
                run++;
            }
            agreeing[period] = run;
            if (period + run > to) {
                from = period;
                to = period + run;
            }
        }
    }

    /** The first heap from which the sequence has this period. */
    public int start(int period) {
        return last - period - agreeing[period] + 1;
    }

    /** The period that has lasted longest, of those that have come round so many times and lasted so many heaps. */
    public OptionalInt longest(int turns, int heaps) {
        int best = 0;
        for (int period = 1; period < agreeing.length; period++) {
            boolean seen = agreeing[period] >= Math.max(heaps, (turns - 1L) * period);
            best = seen && agreeing[period] > agreeing[best] ? period : best;
        }
        return best == 0 ? OptionalInt.empty() : OptionalInt.of(best);
    }

    /** The same, if it has lasted long enough to be told to users. */
    OptionalInt longest() {
        return longest(LEAST_TURNS_OBSERVED, LEAST_HEAPS_OBSERVED);
    }

    Optional<Periodicity> proved(Ruleset ruleset) {
        int latest = Periodicity.latestRepeatProved(ruleset, last);
        for (int period = 1; period < latest; period++) {
            if (start(period) + period <= latest) {
                return Optional.of(Periodicity.startingAt(ruleset, start(period), period));
            }
        }
        return Optional.empty();
    }

    /** Of the periods that have been seen often enough, the one that is nearest to a proof. */
    Optional<Periodicity> observed(Ruleset ruleset) {
        OptionalInt period = longest();
        return period.isEmpty() || ruleset.lastPlace() < 0 || proved(ruleset).isPresent()
                ? Optional.empty()
                : Optional.of(Periodicity.startingAt(ruleset, start(period.getAsInt()), period.getAsInt()));
    }
}
