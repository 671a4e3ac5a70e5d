package misere.store.internal.spill;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import misere.internal.memo.Entries;

/**
 * A map from scrambled keys to values, on disk. It may forget and never lies: damage is reported to the listener that
 * it was opened with, and reads as absent. If a key is written twice, either value may be read.
 *
 * <p>Each batch becomes a segment of dense, sorted blocks, so a checkpoint writes only what is new. Segments of like
 * size are merged, so that a look-up has few to try.
 */
public final class SpillTable implements AutoCloseable {
    /** The first byte of the key of every block. */
    public static final byte KIND = 'T';

    private static final int FEW_SEGMENTS = 3;
    private static final int MOST_BYTES_PER_ENTRY = 16;

    /**
     * LMDB holds a transaction in RAM, and reuses the pages that one frees only two commits later. So commits are kept
     * to a small share of the table.
     */
    private static final int COMMITS_PER_TABLE = 24;

    private static final long MIN_COMMIT = 1 << 20;
    private static final long MAX_COMMIT = 16 << 20;

    private final BlockStore store;
    private final Consumer<String> damage;

    /** Newest first. */
    private Segment[] segments = {};

    public SpillTable(BlockStore store, Consumer<String> damage) {
        this.store = store;
        this.damage = damage;
        reload();
    }

    /** Finds the blocks in the map again, after it may have moved. Each is checked anew when it is next read. */
    private void reload() {
        TreeMap<Long, List<Block>> bySegment = new TreeMap<>();
        store.forEach((key, value) -> {
            if (key.length == Block.KEY_LENGTH && value.limit() > Long.BYTES) {
                Block block = new Block(key, value, damage);
                bySegment
                        .computeIfAbsent(block.segment(), unused -> new ArrayList<>())
                        .add(block);
            } else {
                damage.accept("a block of the memo is malformed");
            }
        });
        segments = bySegment.descendingMap().values().stream().map(Segment::new).toArray(Segment[]::new);
    }

    /** The value, or {@link Entries#ABSENT}. Any number of threads may call this, but not during a write. */
    public int get(long hash) {
        for (Segment segment : segments) {
            int value = segment.get(hash);
            if (value != Entries.ABSENT) {
                return value;
            }
        }
        return Entries.ABSENT;
    }

    public void write(Entries batch) {
        // A merge may find no free pages to reuse, and the map must not move under it.
        store.reserve(bytes(segments.length) + 2 * batch.size() * MOST_BYTES_PER_ENTRY);
        try {
            reload();
            Writer writer = new Writer(bytes(segments.length) + batch.size() * MOST_BYTES_PER_ENTRY);
            batch.forEach(writer);
            writer.finish();
            reload();
            int count = 1;
            while (count < segments.length && segments[count].bytes <= 2 * bytes(count)) {
                count++;
            }
            if (count > 1 && segments.length > FEW_SEGMENTS) {
                merge(count);
            }
        } finally {
            reload();
        }
    }

    private long bytes(int newest) {
        long bytes = 0;
        for (int i = 0; i < newest; i++) {
            bytes += segments[i].bytes;
        }
        return bytes;
    }

    private void merge(int newest) {
        Writer writer = new Writer(bytes(segments.length));
        Segment.Cursor[] cursors = new Segment.Cursor[newest];
        for (int i = 0; i < newest; i++) {
            cursors[i] = segments[i].new Cursor();
            cursors[i].advance(writer.spent);
        }
        for (long previous = -1; ; ) {
            Segment.Cursor least = cursors[0];
            for (Segment.Cursor cursor : cursors) {
                least = cursor.hash < least.hash ? cursor : least;
            }
            if (least.hash == Long.MAX_VALUE) {
                break;
            }
            if (least.hash != previous) {
                writer.accept(least.hash, least.value);
            }
            previous = least.hash;
            least.advance(writer.spent);
        }
        writer.finish();
    }

    /** Writes a new segment. An old block is deleted in the commit that holds the last of its entries. */
    private final class Writer implements Entries.Sink {
        final List<Block> spent = new ArrayList<>();
        private final long segment = segments.length == 0 ? 0 : segments[0].number + 1;
        private final long commitBytes;
        private final long[] hashes = new long[Block.MAX_ENTRIES];
        private final int[] values = new int[Block.MAX_ENTRIES];
        private final List<BlockStore.Draft> pending = new ArrayList<>();
        private long pendingBytes;
        private int count;

        Writer(long tableBytes) {
            commitBytes = Math.max(MIN_COMMIT, Math.min(MAX_COMMIT, tableBytes / COMMITS_PER_TABLE));
        }

        @Override
        public void accept(long hash, int value) {
            hashes[count] = hash;
            values[count++] = value;
            if (count == Block.MAX_ENTRIES) {
                endBlock();
                if (pendingBytes >= commitBytes) {
                    finish();
                }
            }
        }

        private void endBlock() {
            if (count > 0) {
                ByteBuffer block = Block.encode(hashes, values, count);
                pending.add(new BlockStore.Draft(Block.key(segment, hashes[0]), block));
                pendingBytes += block.limit();
                count = 0;
            }
        }

        void finish() {
            endBlock();
            store.replace(spent.stream().map(block -> block.key).toList(), pending);
            spent.clear();
            pending.clear();
            pendingBytes = 0;
        }
    }

    /** Checks everything, and visits the intact entries in any order. */
    public void scan(Entries.Sink sink) {
        for (Segment segment : segments) {
            for (Block block : segment.blocks) {
                for (int i = 0; i < block.count(); i++) {
                    sink.accept(block.hash(i), block.value(i));
                }
            }
        }
    }

    @Override
    public void close() {
        segments = new Segment[0];
        store.close();
    }
}
