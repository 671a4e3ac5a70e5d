package misere.store.internal.spill;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import misere.store.internal.disk.Checksums;
import misere.store.internal.disk.Disk;
import misere.store.internal.disk.Faults;
import org.agrona.CloseHelper;

/**
 * Finds the blocks in Chronicle's files without Chronicle, and so without a lock or a write. An entry there is a key
 * and, straight after it, a value that starts with the checksum of both. Nothing else can pass for that.
 */
public final class ChronicleScan implements BlockSource {
    private static final int ENTRY = Block.KEY_LENGTH + Block.MAX_BYTES;
    private static final int WINDOW = 1 << 20;

    private final List<FileChannel> channels = new ArrayList<>();
    private final Runnable poll;

    /** {@code poll} runs now and then during a scan, and may throw. */
    public ChronicleScan(ChronicleFiles files, Runnable poll) {
        this.poll = poll;
        try {
            for (int number : files.numbers()) {
                channels.add(FileChannel.open(Path.of(files.stem(number) + ChronicleGeneration.MAP)));
            }
        } catch (IOException e) {
            close();
            throw Faults.cannotRead(files.folder(), e);
        }
    }

    @Override
    public void forEach(BlockVisitor visitor) {
        channels.forEach(channel -> scan(channel, visitor));
    }

    private void scan(FileChannel channel, BlockVisitor visitor) {
        long start = 0;
        for (ByteBuffer window = Disk.read(channel, 0, WINDOW);
                window.limit() >= ENTRY;
                window = Disk.read(channel, start, WINDOW)) {
            poll.run();
            int at = 0;
            while (at + ENTRY <= window.limit()) {
                // No segment's number has its high bytes set.
                if (Block.isKind(window.get(at)) && window.getInt(at + 1) == 0) {
                    byte[] key = new byte[Block.KEY_LENGTH];
                    window.get(at, key);
                    if (Checksums.isIntact(key, window.slice(at + Block.KEY_LENGTH, Block.MAX_BYTES))) {
                        long value = start + at + Block.KEY_LENGTH;
                        visitor.accept(key, () -> Disk.read(channel, value, Block.MAX_BYTES));
                        at += ENTRY - 1;
                    }
                }
                at++;
            }
            start += at;
        }
    }

    @Override
    public void close() {
        CloseHelper.closeAll(channels);
    }
}
