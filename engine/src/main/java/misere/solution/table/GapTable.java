package misere.solution.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import misere.analysis.Certificate;
import misere.analysis.Repeats;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.GrundySequence;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.game.Ruleset;

/**
 * The outcomes of all sums of a few heaps, of any sizes, in a game that never splits. Sort the heaps, with 0 for each that
 * is missing. The <i>gaps</i> are the smallest and the differences between neighbours, and the outcome is periodic in each.
 * A table is guessed from a box of gaps, and is given out only once the checker has proved it.
 */
public final class GapTable {
    /** The most heaps of a table. */
    public static final int MOST_HEAPS = 6;

    /** The most sums in a box from which a table is guessed. */
    public static final long LARGEST_BOX = 1L << 28;

    private static final int FIRST_SIDE = 10;
    private static final int LARGEST_SIDE = 10_000;
    private static final int LONGEST_ROW = 5_000;
    private static final int MOST_LETTERS = 30_000_000;
    private static final int LEAST_GAPS_OBSERVED = 4;
    private static final long MIX = 0x9E3779B97F4A7C15L;

    private final Ruleset ruleset;
    private final Convention convention;
    private final int heaps;
    private final int period;
    private final int preperiod;
    private final BitSet losses = new BitSet();

    /** What is done with the sums that have the same heaps but for the largest. */
    private interface Rests {
        /** {@code sum} starts with a 0 and has the gaps so far, and {@code index} counts the calls. */
        void accept(int[] sum, int row, int index);
    }

    private GapTable(Ruleset ruleset, Convention convention, int heaps, int period, int preperiod) {
        this.ruleset = ruleset;
        this.convention = convention;
        this.heaps = heaps;
        this.period = period;
        this.preperiod = preperiod;
    }

    /** Whether the game is a finite code, or a finite subtraction set, in which no move splits a heap. */
    public static boolean isPossible(Ruleset ruleset) {
        return ruleset.lastPlace() >= 0 && ruleset.code().orElseThrow().mostParts(0) <= 1;
    }

    /** The proved table for sums of up to so many heaps, or empty if the largest box that fits shows none. */
    public static Optional<GapTable> find(Ruleset ruleset, Convention convention, int heaps, Budget budget) {
        requirePossible(ruleset, heaps);
        return find(ruleset, convention, heaps, LARGEST_BOX, budget);
    }

    /** Refuses a game or a number of heaps for which no table is sought. */
    public static void requirePossible(Ruleset ruleset, int heaps) {
        if (heaps < 1 || heaps > MOST_HEAPS) {
            throw new InputException(
                    "A table of gaps is for 1 to the limit of " + MOST_HEAPS + " heaps, not " + heaps + ".");
        }
        if (!isPossible(ruleset)) {
            throw new InputException(
                    "A table of gaps needs a finite code whose digits are 0 to 3, so that no move splits a heap. "
                            + ruleset + " is none.");
        }
    }

    /** The proved table that a box of at most so many sums shows, for a game that {@link #isPossible}. */
    public static Optional<GapTable> find(
            Ruleset ruleset, Convention convention, int heaps, long largestBox, Budget budget) {
        int largestSide = (int) Math.min(LARGEST_SIDE, Math.pow((double) largestBox, 1.0 / heaps));
        List<int[]> options = new ArrayList<>();
        Optional<GapTable> found = Optional.empty();
        for (int side = 0; found.isEmpty() && side < largestSide; ) {
            side = Math.min(largestSide, Math.max(FIRST_SIDE + ruleset.lastPlace(), side * 3 / 2));
            int step = side;
            int[] top =
                    IntStream.rangeClosed(1, heaps).map(place -> place * step).toArray();
            if (ruleset.lastPlace() >= side || LowerSums.bytes(top) > LowerSums.MOST_BYTES) {
                break;
            }
            LowerSums.listOptions(ruleset, top[heaps - 1], options, budget);
            try (LowerSums box = new LowerSums(ruleset, convention, options, top, budget)) {
                found = guess(ruleset, convention, box, budget);
            }
            found = found.filter(table -> table.certificate().holds(budget));
        }
        return found;
    }

    private static Optional<GapTable> guess(Ruleset ruleset, Convention convention, LowerSums box, Budget budget) {
        int side = box.top()[0];
        int heaps = box.top().length;
        // Two gaps get one hash if, in every place, they have the same losses beside the same other gaps.
        long[] kinds = new long[side];
        forEachRest(box, side, budget, (sum, row, index) -> {
            for (int gap = 0; gap < side; gap++) {
                if (box.isLoss(row, sum[heaps - 1] + gap)) {
                    sum[heaps] = sum[heaps - 1] + gap;
                    addToKinds(sum, (long) index * side + gap, kinds);
                }
            }
        });
        if (convention == Convention.PASS) {
            GrundySequence values = new GrundySequence(ruleset).extendTo(side, budget::check);
            IntStream.range(0, side).forEach(gap -> kinds[gap] += values.of(gap));
        }
        Repeats repeats = new Repeats(kinds);
        OptionalInt period = repeats.longest(2, LEAST_GAPS_OBSERVED);
        int letters = period.isEmpty() ? 0 : repeats.start(period.getAsInt()) + period.getAsInt();
        if (letters == 0 || letters > LONGEST_ROW || Math.pow(letters, heaps) > MOST_LETTERS) {
            return Optional.empty();
        }
        GapTable table = new GapTable(ruleset, convention, heaps, period.getAsInt(), letters - period.getAsInt());
        forEachRest(box, letters, budget, (sum, row, index) -> {
            for (int gap = 0; gap < letters; gap++) {
                table.losses.set(index * letters + gap, box.isLoss(row, sum[heaps - 1] + gap));
            }
        });
        return Optional.of(table);
    }

    private static void addToKinds(int[] sum, long index, long[] kinds) {
        long unit = 1;
        for (int place = sum.length - 1; place > 0; place--, unit *= kinds.length) {
            int gap = sum[place] - sum[place - 1];
            long hash = ((index - gap * unit) * sum.length + place) * MIX;
            kinds[gap] += (hash ^ hash >>> 29) * MIX * hash;
        }
    }

    /** In the order of a certificate's rows. */
    private static void forEachRest(LowerSums box, int side, Budget budget, Rests action) {
        int heaps = box.top().length;
        int[] sum = new int[heaps + 1];
        int[] ascending = new int[heaps];
        for (int index = 0, rests = (int) Math.pow(side, heaps - 1); index < rests; index++) {
            for (int place = 1, unit = rests / side; place < heaps; place++, unit /= side) {
                sum[place] = sum[place - 1] + index / unit % side;
                ascending[place - 1] = sum[place];
            }
            budget.check();
            action.accept(sum, box.rowOf(ascending), index);
        }
    }

    /** The most heaps of the sums that it covers. */
    public int heaps() {
        return heaps;
    }

    /** The period in each gap. */
    public int period() {
        return period;
    }

    /** The gap from which that period holds. */
    public int preperiod() {
        return preperiod;
    }

    /** Whether the player to move loses. A sum of too many heaps is refused. */
    public boolean isLoss(LargePosition position) {
        if (count(position) > heaps) {
            throw new InputException("This table is for sums of up to " + heaps + " heaps.");
        }
        int index = 0;
        long below = 0;
        for (int kind = 0; kind < position.kinds(); kind++) {
            for (long copy = 0; copy < position.count(kind); copy++) {
                long gap = position.heap(kind) - below;
                below += gap;
                index = index * (preperiod + period)
                        + (int) (gap < preperiod ? gap : preperiod + (gap - preperiod) % period);
            }
        }
        return losses.get(index);
    }

    /** The number of heaps, or more than {@link #MOST_HEAPS}. */
    public static int count(LargePosition position) {
        return IntStream.range(0, position.kinds())
                .map(kind -> (int) Math.min(position.count(kind), MOST_HEAPS + 1))
                .sum();
    }

    /** The table as the checker reads it. */
    public Certificate certificate() {
        StringBuilder text = new StringBuilder("misere-certificate 3\n")
                .append(Certificate.rules(ruleset, convention, 0))
                .append("claim gaps heaps " + heaps + " period " + period + " preperiod " + preperiod + "\ntable");
        int side = preperiod + period;
        for (int index = 0, end = (int) Math.pow(side, heaps); index < end; index++) {
            text.append(index % side == 0 ? "\n" : "").append(losses.get(index) ? 'P' : 'N');
        }
        return new Certificate(text.append("\nend\n").toString(), 2L * text.length());
    }
}
