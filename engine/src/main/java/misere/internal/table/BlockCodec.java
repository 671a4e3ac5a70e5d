package misere.internal.table;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.agrona.UnsafeApi;

/**
 * Packs and unpacks blocks, for one thread. A block is deflated from this form, in which nearly all entries take a byte.
 *
 * <pre>
 *  +----------------------------------------------------+-------------------------------------------+
 *  | for each entry: its code, or 255 if that is larger | each entry that has a 255, in seven bits  |
 *  | or the entry is truncated                          | a byte, lowest first                      |
 *  +----------------------------------------------------+-------------------------------------------+
 * </pre>
 */
final class BlockCodec {
    static final ThreadLocal<BlockCodec> OF_THREAD = ThreadLocal.withInitial(BlockCodec::new);

    private static final int ESCAPE = 0xFF;
    private static final int MORE = 0x80;
    private static final int MOST_BYTES = 6 * BlockCache.MOST_ENTRIES;
    private static final int LEVEL = Integer.getInteger("level", 4);

    private final Deflater deflater = new Deflater(LEVEL, true);
    private final Inflater inflater = new Inflater(true);
    private final byte[] plain = new byte[MOST_BYTES];
    private final byte[] packed = new byte[2 * MOST_BYTES];

    private BlockCodec() {}

    /** Packs the entries at an address. */
    PackedBlock pack(long address, int length) {
        int end = length;
        int solved = 0;
        for (int i = 0; i < length; i++) {
            int entry = UnsafeApi.getInt(address + (long) i * Integer.BYTES);
            solved += entry == Entry.HOLE ? 0 : 1;
            if (Entry.isTruncated(entry) || Entry.code(entry) >= ESCAPE) {
                plain[i] = (byte) ESCAPE;
                for (; entry >= MORE; entry >>>= 7) {
                    plain[end++] = (byte) (entry | MORE);
                }
                plain[end++] = (byte) entry;
            } else {
                plain[i] = (byte) Entry.code(entry);
            }
        }
        deflater.reset();
        deflater.setInput(plain, 0, end);
        deflater.finish();
        return new PackedBlock(Arrays.copyOf(packed, deflater.deflate(packed)), solved);
    }

    /** The bytes must have passed their checksum. */
    void unpack(ByteBuffer bytes, long address, int length) {
        inflater.reset();
        inflater.setInput(bytes);
        try {
            inflater.inflate(plain);
        } catch (DataFormatException e) {
            throw new IllegalStateException("An intact block cannot be unpacked.", e);
        }
        byte[] codes = plain;
        for (int i = 0, escaped = length; i < length; i++) {
            int entry = Entry.of(codes[i] & ESCAPE, false);
            if (codes[i] == (byte) ESCAPE) {
                entry = 0;
                for (int shift = 0, part = MORE; (part & MORE) != 0; shift += 7) {
                    part = codes[escaped++];
                    entry |= (part & (MORE - 1)) << shift;
                }
            }
            UnsafeApi.putInt(address + (long) i * Integer.BYTES, entry);
        }
    }
}
