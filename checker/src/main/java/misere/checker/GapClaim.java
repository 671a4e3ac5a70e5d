package misere.checker;

import static misere.checker.Refusal.require;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.LongConsumer;

/** That a table, read by the smallest heap and the gaps above it, has the outcome of every sum of so many heaps. The checks are G1 to G3. */
final class GapClaim {
    private static final int MOST_HEAPS = 8;
    private static final int MOST_GAPS = 5_000;
    private static final double MOST_SUMS = 2e9;

    private final Rules rules;
    private final LongConsumer work;
    private final int count;
    private final int period;
    private final int preperiod;
    private final BitSet losses = new BitSet();

    /** The sum in hand, ascending, after a 0. */
    private final int[] heaps;

    private final int[] option;

    GapClaim(Words words, Rules rules, LongConsumer work) {
        this.rules = rules;
        this.work = work;
        count = words.expect("heaps").number(1, Words.MAX_NUMBER, MOST_HEAPS);
        period = words.expect("period").number(1, Words.MAX_NUMBER, MOST_GAPS);
        preperiod = words.expect("preperiod").number(1, Words.MAX_NUMBER, MOST_GAPS);
        int side = preperiod + period;
        if (Math.pow(side + Math.max(0, rules.lastPlace()), count) > MOST_SUMS) {
            throw words.pastLimit("its check is past the limit of 2,000,000,000 sums");
        }
        words.expect("table");
        for (int first = 0; first < Math.pow(side, count); first += side) {
            String row = words.next();
            if (row.length() != side || !row.chars().allMatch(letter -> letter == 'P' || letter == 'N')) {
                throw words.unexpected(row, "a row of " + side + " letters P and N");
            }
            for (int last = row.indexOf('P'); last >= 0; last = row.indexOf('P', last + 1)) {
                losses.set(first + last);
            }
        }
        heaps = new int[count + 1];
        option = new int[count + 1];
    }

    String prove() {
        require(
                rules.isFinite() && rules.mostParts() <= 1,
                "G1",
                () -> "gaps need a code with finitely many digits, all below 4");
        for (int heap = preperiod; heap <= preperiod + rules.lastPlace(); heap++) {
            int at = heap;
            work.accept(rules.places.length);
            require(
                    rules.value(at) == rules.value(at + period),
                    "G2",
                    () -> "the Grundy values do not have the period, at heap " + at);
        }
        requireRules(1);
        return "Proved: the certificate's table has the outcome of every sum of up to " + count
                + " heaps, of any sizes, of "
                + rules.name()
                + ". It depends only on the smallest heap and the gaps between the others, each of which has period "
                + period + " from " + preperiod + " on.";
    }

    private void requireRules(int next) {
        if (next > count) {
            boolean loss = isLoss(heaps);
            require(
                    loss != isWon(),
                    "G3",
                    () -> rules.spell(Arrays.stream(heaps).filter(heap -> heap > 0))
                            + (loss
                                    ? " is called a loss, and can be won"
                                    : " is called a win, and has no winning move"));
            return;
        }
        int gaps = preperiod + period + rules.lastPlace();
        work.accept(next == count ? (long) gaps * rules.places.length : 0);
        for (int gap = 0; gap < gaps; gap++) {
            heaps[next] = heaps[next - 1] + gap;
            requireRules(next + 1);
        }
    }

    private boolean isWon() {
        boolean hasMove = false;
        int nimSum = 0;
        for (int moved = 1; moved <= count; moved++) {
            nimSum ^= rules.value(heaps[moved]);
            for (int taken : rules.places) {
                int left = heaps[moved] - taken;
                if (left >= 0 && (rules.digit(taken) & (left == 0 ? 1 : 2)) != 0) {
                    hasMove = true;
                    if (isLoss(with(moved, left))) {
                        return true;
                    }
                }
            }
        }
        return rules.winsOutright(hasMove, nimSum);
    }

    private int[] with(int moved, int left) {
        System.arraycopy(heaps, 0, option, 0, heaps.length);
        int at = moved;
        for (; option[at - 1] > left; at--) {
            option[at] = option[at - 1];
        }
        option[at] = left;
        return option;
    }

    private boolean isLoss(int[] sum) {
        int index = 0;
        for (int i = 1; i <= count; i++) {
            int gap = sum[i] - sum[i - 1];
            index = index * (preperiod + period)
                    + (gap < preperiod + period ? gap : preperiod + (gap - preperiod) % period);
        }
        return losses.get(index);
    }
}
