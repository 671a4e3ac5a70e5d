package misere.internal.search.key;

/**
 * The boundary of the partition's Young diagram: from the lowest bit, a 1 for each heap and a 0 for each step up in
 * size. It takes (largest heap + number of heaps - 1) bits, and a move is a few shifts.
 *
 * <pre>
 *  1+1+3+4    bit  6 5 4 3 2 1 0
 *                  1 0 1 0 0 1 1
 * </pre>
 */
public final class PartitionPath implements Encoding {
    private final int bits;

    public PartitionPath(int bits) {
        this.bits = bits;
    }

    @Override
    public long encode(int[] heaps, int count) {
        if (count > 0 && heaps[count - 1] + count - 1 > bits) {
            return TOO_WIDE;
        }
        long key = 0;
        for (int i = 0; i < count; i++) {
            key |= 1L << (heaps[i] - 1 + i);
        }
        return key;
    }

    @Override
    public int decode(long key, int[] heaps) {
        int count = 0;
        for (long rest = key; rest != 0; rest &= rest - 1) {
            heaps[count] = Long.numberOfTrailingZeros(rest) + 1 - count;
            count++;
        }
        return count;
    }

    @Override
    public long move(long key, int[] heaps, int count, int index, int[] option) {
        long below = (1L << (heaps[index] - 1 + index)) - 1;
        long next = (key & below) | ((key >>> 1) & ~below);
        int smaller = 0;
        for (int i = 0; i < option.length; i++) {
            while (heaps[smaller] < option[i]) {
                smaller++;
            }
            int at = option[i] - 1 + smaller + i;
            if (at >= bits) {
                return TOO_WIDE;
            }
            below = (1L << at) - 1;
            next = (next & below) | (1L << at) | ((next & ~below) << 1);
            if ((next >>> bits) != 0) {
                return TOO_WIDE;
            }
        }
        return next;
    }

    /**
     * Readies many moves from one key. For each size below its {@code largest} heap, {@code places} gets the bits from
     * the place of a new heap of that size upwards. For size 0 it must hold 0.
     */
    public static void findPlaces(long key, int largest, long[] places) {
        long steps = (~key << 1) | 1;
        for (int heap = 1; heap < largest; heap++, steps &= steps - 1) {
            places[heap] = steps | -steps;
        }
    }

    /** The same as the other move, but with no search for a place. The option may start with zeros, which add nothing. */
    public long move(long key, int[] heaps, int index, int[] option, long[] places) {
        long below = (1L << (heaps[index] - 1 + index)) - 1;
        long next = (key & below) | ((key >>> 1) & ~below);
        long everSet = 0;
        // The largest part goes in first, which leaves the places of the others where they were.
        for (int i = option.length - 1; i >= 0; i--) {
            next = insert(next, places[option[i]]);
            everSet |= next;
        }
        return (everSet >>> bits) == 0 ? next : TOO_WIDE;
    }

    /** Adding the upper bits to themselves shifts them, and taking the mask away sets the bit that this frees. */
    private static long insert(long key, long upper) {
        return key + (key & upper) - upper;
    }
}
