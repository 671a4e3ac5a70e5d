package misere.analysis;

import java.util.Optional;
import misere.game.GrundySequence;
import misere.game.Ruleset;

/**
 * A period of a game with a finite code: heaps n and n + {@code period} are alike for every n from {@code start} on.
 *
 * @param start the first heap of the periodic part
 * @param period the least period
 * @param provedAt the heap up to which values had to be known
 */
public record Periodicity(int start, int period, int provedAt) {
    private static final long HASH_BASE = 0x9E3779B97F4A7C15L;

    /**
     * The period that the Grundy values so far prove, by the theorem of Guy and Smith. It is the least shift that takes
     * their later part to an earlier stretch. A rolling hash proposes shifts, which needs no memory for each heap.
     */
    public static Optional<Periodicity> of(Ruleset ruleset, GrundySequence values) {
        int last = values.reached();
        int middle = latestRepeatProved(ruleset, last);
        if (middle < 2) {
            return Optional.empty();
        }
        long wanted = 0;
        long power = 1;
        for (int heap = last; heap >= middle; heap--) {
            wanted = wanted * HASH_BASE + values.of(heap);
            power *= HASH_BASE;
        }
        long hash = wanted;
        for (int period = 1; period < middle; period++) {
            hash = hash * HASH_BASE + (values.of(middle - period) - power * values.of(last - period + 1));
            if (hash == wanted) {
                int start = start(values, period);
                if (start + period <= middle) {
                    return Optional.of(startingAt(ruleset, start, period));
                }
            }
        }
        return Optional.empty();
    }

    /**
     * A period with the heap that proves it. Let a move take at most k tokens and leave at most m heaps. Agreement up to
     * heap m (start + period) + k is enough: from there on the largest part of any option can lose a period, so n and n +
     * period have options of the same values.
     */
    static Periodicity startingAt(Ruleset ruleset, int start, int period) {
        return new Periodicity(start, period, parts(ruleset) * (start + period) + ruleset.lastPlace());
    }

    /** The largest start + period that agreement up to heap {@code last} proves. Only a finite code has one above 0. */
    static int latestRepeatProved(Ruleset ruleset, int last) {
        return ruleset.lastPlace() < 0 ? 0 : (last - ruleset.lastPlace()) / parts(ruleset);
    }

    /** The m of the theorem: the most heaps that a move leaves, and at least 2. */
    private static int parts(Ruleset ruleset) {
        return ruleset.isFiniteOctal() ? 2 : 3;
    }

    private static int start(GrundySequence values, int period) {
        int start = values.reached() - period + 1;
        while (start > 1 && values.of(start - 1) == values.of(start - 1 + period)) {
            start--;
        }
        return start;
    }

    /** The smallest heap that the period makes alike to this one. */
    public int firstLike(long heap) {
        return (int) (heap < start ? heap : start + (heap - start) % period);
    }
}
