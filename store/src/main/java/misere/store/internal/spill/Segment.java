package misere.store.internal.spill;

import java.util.List;
import misere.internal.memo.Entries;
import misere.internal.memo.Scrambler;

/** Blocks that were written together, in hash order and without overlap. */
final class Segment {
    private static final long END = 1L << Scrambler.HASH_BITS;

    final long number;
    final List<Block> blocks;
    final long bytes;

    /** The first hash of each block, and one past them all. */
    private final long[] fences;

    Segment(List<Block> blocks) {
        this.blocks = blocks;
        number = blocks.get(0).segment();
        bytes = blocks.stream().mapToLong(Block::bytes).sum();
        fences = new long[blocks.size() + 1];
        for (int i = 0; i < blocks.size(); i++) {
            fences[i] = blocks.get(i).firstHash();
        }
        fences[blocks.size()] = END;
    }

    int get(long hash) {
        if (hash < fences[0]) {
            return Entries.ABSENT;
        }
        // A segment that a crash left half merged starts late, and the guess allows for that.
        int at = (int) Math.min(blocks.size() - 1, (hash - fences[0]) / (double) (END - fences[0]) * blocks.size());
        while (fences[at] > hash) {
            at--;
        }
        while (fences[at + 1] <= hash) {
            at++;
        }
        return blocks.get(at).get(hash, fences[at], fences[at + 1]);
    }

    /** Walks the intact entries in order. */
    final class Cursor {
        private int block;
        private int index = -1;

        /** {@link Long#MAX_VALUE} once the entries are spent. */
        long hash;

        int value;

        /** Steps to the next entry, and adds any block that it leaves behind to {@code spent}. */
        void advance(List<Block> spent) {
            index++;
            while (block < blocks.size() && index >= blocks.get(block).count()) {
                spent.add(blocks.get(block++));
                index = 0;
            }
            hash = block < blocks.size() ? blocks.get(block).hash(index) : Long.MAX_VALUE;
            value = block < blocks.size() ? blocks.get(block).value(index) : Entries.ABSENT;
        }
    }
}
