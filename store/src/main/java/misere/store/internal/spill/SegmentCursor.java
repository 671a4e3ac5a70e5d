package misere.store.internal.spill;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks the intact entries of a segment in the order of their keys. */
final class SegmentCursor {
    static final long END = Long.MAX_VALUE;

    /** {@link #END} once the entries are spent. */
    long key;

    int value;

    private final Segment segment;
    private final Consumer<Block> spent;
    private int block = -1;
    private Payload.@Nullable Reader reader;

    private SegmentCursor(Segment segment, Consumer<Block> spent) {
        this.segment = segment;
        this.spent = spent;
        advance();
    }

    /** A cursor at the first entry of each segment. {@code spent} is given every block that one leaves behind. */
    static SegmentCursor[] over(Stream<Segment> segments, Consumer<Block> spent) {
        return segments.map(segment -> new SegmentCursor(segment, spent)).toArray(SegmentCursor[]::new);
    }

    /** The first of those with the least key. */
    static SegmentCursor least(SegmentCursor[] cursors) {
        SegmentCursor least = cursors[0];
        for (SegmentCursor cursor : cursors) {
            least = cursor.key < least.key ? cursor : least;
        }
        return least;
    }

    void advance() {
        while (reader == null || !reader.hasNext()) {
            if (block >= 0) {
                spent.accept(segment.blocks.get(block));
            }
            if (++block == segment.blocks.size()) {
                key = END;
                return;
            }
            Payload payload = segment.blocks.get(block).read();
            reader = payload == null ? null : payload.new Reader(0);
        }
        reader.next();
        key = reader.key;
        value = reader.value;
    }
}
