package misere.store.internal.spill;

import java.io.Reader;
import java.util.List;
import java.util.function.Consumer;
import misere.internal.search.memo.Entries;
import org.jspecify.annotations.Nullable;

/** Blocks that were written together, in the order of their keys and without overlap. There is at least one. */
final class Segment {
    final long number;
    final List<Block> blocks;

    /** The first key of each block. */
    private final long[] fences;

    Segment(List<Block> blocks) {
        this.blocks = List.copyOf(blocks);
        number = blocks.get(0).segment();
        fences = blocks.stream().mapToLong(Block::firstKey).toArray();
    }

    int get(long key) {
        int at = 0;
        for (int span = fences.length; span > 1; span -= span / 2) {
            at = fences[at + span / 2] <= key ? at + span / 2 : at;
        }
        return key < fences[0] ? Entries.ABSENT : blocks.get(at).get(key);
    }

    /** Walks the intact entries in order. */
    final class SegmentReader {
        static final long END = Long.MAX_VALUE;

        /** {@link #END} once the entries are spent. */
        long key;

        int value;
        private int block = -1;
        private Payload.@Nullable Reader reader;

        /** Steps to the next entry, and hands over any block that it leaves behind. */
        void advance(Consumer<Block> spent) {
            while (reader == null || !reader.hasNext()) {
                if (block >= 0) {
                    spent.accept(blocks.get(block));
                }
                if (++block == blocks.size()) {
                    key = END;
                    return;
                }
                Payload payload = blocks.get(block).read();
                reader = payload == null ? null : payload.new Reader(0);
            }
            reader.next();
            key = reader.key;
            value = reader.value;
        }
    }
}
