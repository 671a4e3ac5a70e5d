package misere.store.internal.spill;

import static misere.store.internal.spill.Payload.GROUP;
import static misere.store.internal.spill.Payload.GROUP_BYTES;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import misere.store.internal.disk.Checksums;

/** Fills one {@link Payload} after another. */
final class Packer {
    /** A long gap, a large value, a new group and one more word of filter. */
    private static final int MOST_BYTES_PER_ENTRY = 9 + 5 + GROUP_BYTES + Long.BYTES;

    private static final int CAPACITY = Block.MAX_BYTES - Checksums.PAYLOAD;

    private final long[] keys = new long[CAPACITY / 2];
    private final int[] starts = new int[Payload.groups(keys.length)];
    private final byte[] stream = new byte[CAPACITY];
    private int count;
    private int length;

    boolean isEmpty() {
        return count == 0;
    }

    boolean isFull() {
        return Payload.stream(count) + length + MOST_BYTES_PER_ENTRY > CAPACITY;
    }

    /** Keys must rise. */
    void add(long key, int value) {
        if (count % GROUP == 0) {
            starts[count / GROUP] = length;
        } else {
            write(key - keys[count - 1]);
        }
        write(value);
        keys[count++] = key;
    }

    private void write(long number) {
        long rest = number;
        for (; rest > 0x7F; rest >>>= 7) {
            stream[length++] = (byte) (rest | 0x80);
        }
        stream[length++] = (byte) rest;
    }

    /** The entries so far, as a block of this segment. The packer is then empty. */
    BlockStore.Draft finish(long segment) {
        ByteBuffer bytes = ByteBuffer.allocate(Math.max(Block.MIN_PAYLOAD, Payload.stream(count) + length))
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(0, count);
        for (int i = 0, words = Filter.words(count); i < count; i++) {
            int word = Payload.FILTER + Filter.offset(keys[i], words);
            bytes.putLong(word, bytes.getLong(word) | Filter.bits(keys[i]));
        }
        for (int group = 0, at = Payload.body(count); group * GROUP < count; group++, at += GROUP_BYTES) {
            bytes.putLong(at, keys[group * GROUP]).putShort(at + Payload.START, (short) starts[group]);
        }
        bytes.put(Payload.stream(count), stream, 0, length);
        count = 0;
        length = 0;
        return new BlockStore.Draft(Block.key(Block.PACKED, segment, keys[0]), bytes);
    }
}
