package misere.store.internal.spill;

/** A Bloom filter that sets four bits of one word for each key. Most look-ups miss, and this makes a miss one read. */
final class Filter {
    /** About two misses in a hundred get through. */
    private static final int KEYS_PER_WORD = 6;

    private Filter() {}

    static int words(long keys) {
        return (int) (keys / KEYS_PER_WORD + 1);
    }

    /** The offset in bytes of a key's word. */
    static int offset(long hash, int words) {
        return (int) (((mix(hash) >>> Integer.SIZE) * words) >>> Integer.SIZE) * Long.BYTES;
    }

    static long bits(long hash) {
        long mixed = mix(hash);
        return (1L << (mixed >>> 8)) | (1L << (mixed >>> 14)) | (1L << (mixed >>> 20)) | (1L << (mixed >>> 26));
    }

    /** Keys that lie together share their top bits, and short keys have no low ones. */
    private static long mix(long hash) {
        return (hash ^ (hash >>> 31)) * 0xD6E8FEB86659FD93L;
    }
}
