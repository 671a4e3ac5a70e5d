package misere.rule;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import misere.game.LargePosition;

/**
 * How a position is summarised. Some heaps belong to <i>families</i>, and the few largest of each family, the
 * <i>tops</i>, keep their sizes. Every other heap adds its weight to the <i>counters</i>. A summary is the tops, family by
 * family and largest first, with 0 for one that is missing, and then the counters.
 *
 * @param families the number of families
 * @param keeps the number of tops in each
 * @param period how many of the last progressions repeat for ever
 * @param progressions a progression for each heap from 1, to the end of the first period
 */
public record Weights(int families, int keeps, int period, List<Progression> progressions) {
    /** The family of a heap that is in none. */
    public static final int NO_FAMILY = -1;

    private static final String LETTERS_OF_TOPS = "xyzw";

    /**
     * The weight of one heap and, past the small heaps, of those that are whole periods larger.
     *
     * @param family its family from 0, or {@link #NO_FAMILY}
     * @param base what it adds to each counter
     * @param step what each further period of tokens adds to that
     */
    public record Progression(int family, List<Integer> base, List<Integer> step) {}

    /** The last heap before the progressions repeat. */
    public int small() {
        return progressions.size() - period;
    }

    /** The number of tops. */
    public int tops() {
        return families * keeps;
    }

    /** The number of counters. */
    public int counters() {
        return progressions.get(0).base().size();
    }

    /** A letter for each number of a summary. */
    public List<String> letters() {
        return IntStream.range(0, tops() + counters())
                .mapToObj(i -> Character.toString(i < tops() ? LETTERS_OF_TOPS.charAt(i) : 'a' + i - tops()))
                .toList();
    }

    /** The progression of this heap, which is not 0. */
    public Progression progression(long heap) {
        return progressions.get((int) (heap - 1 - periods(heap) * period));
    }

    private long periods(long heap) {
        return Math.max(0, heap - small() - 1) / period;
    }

    /** Whether each top is 0 or a heap of its family, and no larger than the one before it there. */
    public boolean isSummary(List<BigInteger> numbers) {
        return IntStream.range(0, tops()).allMatch(top -> {
            long heap = numbers.get(top).longValueExact();
            return heap == 0
                    || (progression(heap).family() == top / keeps
                            && (top % keeps == 0 || heap <= numbers.get(top - 1).longValueExact()));
        });
    }

    /** Adds a heap to a summary of ordinary size. */
    void add(long[] summary, long heap) {
        long spare = heap;
        int family = spare == 0 ? NO_FAMILY : progression(spare).family();
        for (int top = family * keeps; family != NO_FAMILY && top < (family + 1) * keeps; top++) {
            long smaller = Math.min(spare, summary[top]);
            summary[top] = Math.max(spare, summary[top]);
            spare = smaller;
        }
        if (spare > 0) {
            Progression progression = progression(spare);
            long periods = periods(spare);
            for (int counter = 0, at = tops(); at < summary.length; counter++, at++) {
                summary[at] += progression.base().get(counter)
                        + periods * progression.step().get(counter);
            }
        }
    }

    /** The summary of a position of any size. */
    public List<BigInteger> summary(LargePosition position) {
        BigInteger[] summary = new BigInteger[tops() + counters()];
        Arrays.fill(summary, BigInteger.ZERO);
        int[] kept = new int[families];
        for (int kind = position.kinds() - 1; kind >= 0; kind--) {
            long count = position.count(kind);
            int family = progression(position.heap(kind)).family();
            for (; family != NO_FAMILY && count > 0 && kept[family] < keeps; count--) {
                summary[family * keeps + kept[family]++] = BigInteger.valueOf(position.heap(kind));
            }
            weigh(summary, position.heap(kind), count);
        }
        return List.of(summary);
    }

    /** The summary once these heaps are added. Its tops are weighed again with them. */
    List<BigInteger> plus(List<BigInteger> summary, long... heaps) {
        LargePosition tops = LargePosition.of(summary.stream()
                .limit(tops())
                .mapToLong(BigInteger::longValueExact)
                .toArray());
        List<BigInteger> front = summary(tops.plus(LargePosition.of(heaps)));
        return IntStream.range(0, summary.size())
                .mapToObj(i -> i < tops() ? front.get(i) : front.get(i).add(summary.get(i)))
                .toList();
    }

    /** The summary of the position without one heap of this kind, given that of the whole. */
    List<BigInteger> without(LargePosition position, int kind, List<BigInteger> whole) {
        if (whole.subList(0, tops()).contains(BigInteger.valueOf(position.heap(kind)))) {
            return summary(position.replace(kind));
        }
        BigInteger[] rest = whole.toArray(BigInteger[]::new);
        weigh(rest, position.heap(kind), -1);
        return List.of(rest);
    }

    private void weigh(BigInteger[] summary, long heap, long count) {
        Progression progression = progression(heap);
        for (int counter = 0; counter < counters(); counter++) {
            BigInteger weight = BigInteger.valueOf(periods(heap))
                    .multiply(BigInteger.valueOf(progression.step().get(counter)))
                    .add(BigInteger.valueOf(progression.base().get(counter)));
            summary[tops() + counter] = summary[tops() + counter].add(weight.multiply(BigInteger.valueOf(count)));
        }
    }
}
