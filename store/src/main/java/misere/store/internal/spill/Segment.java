package misere.store.internal.spill;

import java.util.List;
import misere.internal.search.memo.Entries;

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
}
