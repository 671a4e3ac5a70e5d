package misere.internal.search.memo;

import org.agrona.UnsafeApi;

/** Arrays without their bounds checks, which double the time of the sweep's short loops. Tests run with the assertions. */
public final class Unchecked {
    private static final long LONGS = UnsafeApi.arrayBaseOffset(long[].class);
    private static final long INTS = UnsafeApi.arrayBaseOffset(int[].class);

    private Unchecked() {}

    public static long get(long[] array, long index) {
        return UnsafeApi.getLong(array, LONGS + within(array.length, index) * Long.BYTES);
    }

    public static void set(long[] array, long index, long value) {
        UnsafeApi.putLong(array, LONGS + within(array.length, index) * Long.BYTES, value);
    }

    public static int get(int[] array, long index) {
        return UnsafeApi.getInt(array, INTS + within(array.length, index) * Integer.BYTES);
    }

    public static void set(int[] array, long index, int value) {
        UnsafeApi.putInt(array, INTS + within(array.length, index) * Integer.BYTES, value);
    }

    /** Apart, so that the others are short enough for the compiler always to inline them. */
    private static long within(int length, long index) {
        assert index >= 0 && index < length;
        return index;
    }
}
