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

    private final Budget budget;
    private final BlockMemory memory;
    private final Consumer<String> damage;

    /** By number. */
    final NavigableMap<Long, Segment> segments = new TreeMap<>();

    private Segment[] largestFirst = {};

    public StoredEntries(BlockSource source, Budget budget, Consumer<String> damage) {
        Opens.ENGINE.require();
        this.source = source;
        this.budget = budget;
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

    /** Checks everything, and visits the intact entries in any order. The budget may stop it. */
    public final void scan(Entries.Sink sink) {
        blocks().forEach(block -> {
            budget.check();
            Payload payload = block.read();
            if (payload != null) {
                payload.forEach(sink);
            }
        });
    }

    /** The number of keys that have an intact entry. An unfinished merge holds some twice. */
    public final long count() {
        if (isEmpty()) {
            return 0;
        }
        SegmentCursor[] cursors = SegmentCursor.over(segments.values().stream(), passed -> budget.check());
        long count = 0;
        for (long last = -1; ; ) {
            SegmentCursor least = SegmentCursor.least(cursors);
            if (least.key == SegmentCursor.END) {
                return count;
            }
            count += least.key == last ? 0 : 1;
            last = least.key;
            least.advance();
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
