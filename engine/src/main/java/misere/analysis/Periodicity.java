package misere.analysis;

import java.util.Optional;
import java.util.function.IntUnaryOperator;
import misere.game.GrundyValues;
import misere.game.Ruleset;

/**
 * A proved period of a finite octal game: heaps n and n + {@code period} are alike for every n from {@code start} on.
 *
 * @param start the first heap of the periodic part
 * @param period the least period
 * @param provedAt the heap up to which values had to be known
 */
public record Periodicity(int start, int period, int provedAt) {
    private static final int GRUNDY_VALUES_TRIED = 600;

    /** The period of the Grundy values, if those to heap 600, or to {@code largest} if that is more, prove one. */
    public static Optional<Periodicity> ofNormalPlay(Ruleset ruleset, int largest) {
        int last = Math.max(largest, GRUNDY_VALUES_TRIED);
        return ruleset.lastOctalPlace() < 0
                ? Optional.empty()
                : prove(ruleset, last, new GrundyValues(ruleset, last)::of);
    }

    /**
     * With k the place of the code's last digit, agreement for start ≤ n &lt; 2 start + period + k is enough: from there
     * on the larger part of any split lies in the periodic range, so n and n + period have options of the same values.
     */
    static Optional<Periodicity> prove(Ruleset ruleset, int last, IntUnaryOperator value) {
        for (int period = 1; 2 * period < last && ruleset.lastOctalPlace() >= 0; period++) {
            int start = last - period + 1;
            while (start > 1 && value.applyAsInt(start - 1) == value.applyAsInt(start - 1 + period)) {
                start--;
            }
            int needed = 2 * start + 2 * period + ruleset.lastOctalPlace();
            if (needed <= last) {
                return Optional.of(new Periodicity(start, period, needed));
            }
        }
        return Optional.empty();
    }
}
