package misere.checker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * Counts the classes of a closure at every heap. A position's outcomes beside the tests make a string of bits, of which
 * the tests up to any heap are a prefix. Once the strings are sorted, those that share a prefix are neighbours.
 */
final class ClassCount {
    /** The first test is the highest bit, so the order of the numbers is that of the strings. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared by equals, or changed.
    private record OutcomeBits(int largest, long[] bits) {}

    private final List<OutcomeBits> strings = new ArrayList<>();

    /** How many outcomes each string shares with the one before it. */
    private final long[] shared;

    ClassCount(SumTable table, int inPosition, int inTest, int lastPlace, LongConsumer work) {
        List<int[]> tests = new ArrayList<>();
        SumTable.forEach(inTest, lastPlace, test -> tests.add(test.clone()));
        SumTable.forEach(inPosition, lastPlace, position -> {
            work.accept(tests.size());
            long[] bits = new long[tests.size() / Long.SIZE + 1];
            for (int test = 0; test < tests.size(); test++) {
                bits[test / Long.SIZE] |= table.isLoss(position, tests.get(test)) ? Long.MIN_VALUE >>> test : 0;
            }
            strings.add(new OutcomeBits(position[inPosition - 1], bits));
        });
        strings.sort((a, b) -> Arrays.compareUnsigned(a.bits, b.bits));
        shared = new long[strings.size()];
        for (int i = 1; i < shared.length; i++) {
            long[] a = strings.get(i - 1).bits;
            long[] b = strings.get(i).bits;
            int at = Arrays.mismatch(a, b);
            shared[i] = at < 0 ? Long.MAX_VALUE : (long) at * Long.SIZE + Long.numberOfLeadingZeros(a[at] ^ b[at]);
        }
    }

    /** Among the positions with no place above this one, against so many of the first tests. */
    int classes(int lastPlace, long tests) {
        int classes = 0;
        long withLast = 0;
        for (int i = 0; i < shared.length; i++) {
            withLast = Math.min(withLast, shared[i]);
            if (strings.get(i).largest <= lastPlace) {
                classes += withLast < tests ? 1 : 0;
                withLast = Long.MAX_VALUE;
            }
        }
        return classes;
    }
}
