package misere.store.internal.spill;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import misere.budget.Budget;
import misere.internal.search.memo.Entries;
import misere.internal.search.memo.Opens;

/**
 * A map from keys to values, on disk. It may forget and never lies: damage is reported to the listener that it was
 * opened with, and reads as absent. If a key was written twice, either value may be read.
 */
public class StoredEntries implements AutoCloseable {
    private final BlockSource source;

    private final BlockMemory memory;
    private final Consumer<String> damage;

    /** By number. */
    final NavigableMap<Long, Segment> segments = new TreeMap<>();

    private Segment[] largestFirst = {};

    public StoredEntries(BlockSource source, Budget budget, Consumer<String> damage) {
        Opens.ENGINE.require();
        this.source = source;
        this.damage = damage;
        memory = new BlockMemory(budget);
        findBlocks();
    }

    /** Lists the blocks anew, as is needed once the store has moved them. */
    final void findBlocks() {
        forgetBlocks();
        Map<byte[], Block> found = new TreeMap<>(Arrays::compareUnsigned);
        source.forEach((key, value) -> {
            if (key.length != Block.KEY_LENGTH || !Block.isKind(key[0])) {
                damage.accept("a block of the memo is malformed");
            } else if (key[0] == Block.PACKED) {
                found.put(key, block(key, value));
            }
        });
        found.values().stream()
                .collect(Collectors.groupingBy(Block::segment))
                .forEach((number, blocks) -> segments.put(number, new Segment(blocks)));
        segmentsChanged();
    }

    final Block block(byte[] key, Supplier<ByteBuffer> value) {
        return new Block(key, value, memory, damage);
    }

    final void segmentsChanged() {
        largestFirst = segments.values().stream()
                .sorted(Comparator.comparingInt(segment -> -segment.blocks.size()))
                .toArray(Segment[]::new);
    }

    public final boolean isEmpty() {
        return segments.isEmpty();
    }

    /** The value, or {@link Entries#ABSENT}. Any number of threads may call this, but not during a write. */
    public final int get(long key) {
        int value = Entries.ABSENT;
        for (int i = 0; i < largestFirst.length && value == Entries.ABSENT; i++) {
            value = largestFirst[i].get(key);
        }
        return value;
    }

    /** Checks everything, and visits the intact entries in any order. {@code poll} runs at each block, and may throw. */
    public final void scan(Entries.Sink sink, Runnable poll) {
        blocks().forEach(block -> {
            poll.run();
            Payload payload = block.read();
            if (payload != null) {
                payload.forEach(sink);
            }
        });
    }

    /** The number of keys that have an intact entry. An unfinished merge holds some twice. */
    public final long count(Runnable poll) {
        Consumer<Block> passed = block -> poll.run();
        Segment.SegmentReader[] cursors = segments.values().stream()
                .map(segment -> segment.new SegmentReader())
                .toArray(Segment.SegmentReader[]::new);
        Arrays.stream(cursors).forEach(cursor -> cursor.advance(passed));
        for (long count = 0; ; count++) {
            long least = Segment.SegmentReader.END;
            for (Segment.SegmentReader cursor : cursors) {
                least = Math.min(least, cursor.key);
            }
            if (least == Segment.SegmentReader.END) {
                return count;
            }
            for (Segment.SegmentReader cursor : cursors) {
                if (cursor.key == least) {
                    cursor.advance(passed);
                }
            }
        }
    }

    private Stream<Block> blocks() {
        return segments.values().stream().flatMap(segment -> segment.blocks.stream());
    }

    private void forgetBlocks() {
        blocks().forEach(Block::forget);
        segments.clear();

        segmentsChanged();
    }

    @Override
    public final void close() {
        forgetBlocks();
        source.close();
    }
}
