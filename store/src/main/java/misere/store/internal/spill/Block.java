package misere.store.internal.spill;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import misere.internal.memo.Entries;
import misere.store.internal.lmdb.Checksums;
import org.agrona.concurrent.UnsafeBuffer;

/**
 * A stretch of entries in hash order, as one stored value that is read in place. It stands alone, so any set of blocks is
 * a valid table. Numbers in the key are big-endian, and those in the payload little-endian.
 *
 * <pre>
 *  key      +-----+-----------+--------------+
 *           | 'T' | segment:8 | first hash:8 |
 *           +-----+-----------+--------------+
 *  payload  +---------+---------------------------+--------------------------------+
 *           | count:4 | filter, count/6 + 1 words | count times: hash:8, value:4   |
 *           +---------+---------------------------+--------------------------------+
 * </pre>
 */
final class Block {
    /** As many as fill sixteen pages. */
    static final int MAX_ENTRIES = 4912;

    static final int KEY_LENGTH = 1 + 2 * Long.BYTES;
    private static final int SEGMENT = 1;
    private static final int FIRST_HASH = SEGMENT + Long.BYTES;
    private static final int FILTER = Integer.BYTES;
    private static final int VALUE = Long.BYTES;
    private static final int ENTRY = VALUE + Integer.BYTES;

    /** In LMDB short values share a page that moves at every commit, so they are padded to get a page of their own. */
    private static final int MIN_PAYLOAD = (1 << 14) - 16 - Checksums.PAYLOAD;

    /** The length of a full block, with its checksum. */
    static final int MAX_BYTES = Checksums.PAYLOAD + entry(MAX_ENTRIES, MAX_ENTRIES);

    private static final int UNCHECKED = -1;

    final byte[] key;
    private final ByteBuffer value;
    private final UnsafeBuffer payload;
    private final Consumer<String> damage;

    /** 0 if the block is damaged. Threads that race to check it get the same number. */
    private int count = UNCHECKED;

    Block(byte[] key, ByteBuffer value, Consumer<String> damage) {
        this.key = key;
        this.value = value;
        this.damage = damage;
        payload = new UnsafeBuffer(Checksums.payload(value));
    }

    static byte[] key(long segment, long firstHash) {
        return ByteBuffer.allocate(KEY_LENGTH)
                .put(SpillTable.KIND)
                .putLong(segment)
                .putLong(firstHash)
                .array();
    }

    static ByteBuffer encode(long[] hashes, int[] values, int count) {
        int words = Filter.words(count);
        ByteBuffer bytes =
                ByteBuffer.allocate(Math.max(MIN_PAYLOAD, entry(count, count))).order(LITTLE_ENDIAN);
        bytes.putInt(0, count);
        for (int i = 0, at = entry(0, count); i < count; i++, at += ENTRY) {
            int word = FILTER + Filter.offset(hashes[i], words);
            bytes.putLong(word, bytes.getLong(word) | Filter.bits(hashes[i]));
            bytes.putLong(at, hashes[i]).putInt(at + VALUE, values[i]);
        }
        return bytes;
    }

    private static int entry(int index, int count) {
        return FILTER + Filter.words(count) * Long.BYTES + index * ENTRY;
    }

    long segment() {
        return ByteBuffer.wrap(key).getLong(SEGMENT);
    }

    long firstHash() {
        return ByteBuffer.wrap(key).getLong(FIRST_HASH);
    }

    int bytes() {
        return value.limit();
    }

    /** The number of entries. The first call reads and checks the whole block. */
    int count() {
        int known = count;
        if (known == UNCHECKED) {
            known = Checksums.isIntact(key, value) ? payload.getInt(0, LITTLE_ENDIAN) : 0;
            count = known;
            if (known == 0) {
                damage.accept("a block of the memo fails its checksum");
            }
        }
        return known;
    }

    long hash(int index) {
        return payload.getLong(entry(index, count()), LITTLE_ENDIAN);
    }

    int value(int index) {
        return payload.getInt(entry(index, count()) + VALUE, LITTLE_ENDIAN);
    }

    /** Looks a hash up, given the range that the block covers. */
    int get(long hash, long from, long to) {
        int entries = count();
        long bits = Filter.bits(hash);
        if (entries == 0
                || (payload.getLong(FILTER + Filter.offset(hash, Filter.words(entries)), LITTLE_ENDIAN) & bits)
                        != bits) {
            return Entries.ABSENT;
        }
        // Hashes are uniform, so two interpolations land within a few entries.
        double density = entries / (double) (to - from);
        int at = clamp((hash - from) * density, entries);
        at = clamp(at + (hash - hash(at)) * density, entries);
        while (at > 0 && hash(at) > hash) {
            at--;
        }
        while (at < entries - 1 && hash(at) < hash) {
            at++;
        }
        return hash(at) == hash ? value(at) : Entries.ABSENT;
    }

    private static int clamp(double index, int entries) {
        return Math.max(0, Math.min(entries - 1, (int) index));
    }
}
