package misere.store.internal.spill;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import misere.budget.Budget;
import misere.internal.search.memo.Entries;

/**
 * Stored entries that can be added to. Each batch becomes a segment, and segments of like size are merged, so that a
 * look-up has few to try. A merge goes on from batch to batch, at a pace set by their sizes. So the cost of a write
 * follows what is new, however large the table.
 */
public final class SpillTable extends StoredEntries {
    private static final int FEW_SEGMENTS = 3;

    /** Each merge under way writes so many blocks for each new one. */
    private static final int PACE = 4;

    /** No block holds fewer, but for the last of a segment. */
    private static final int FEWEST_ENTRIES_PER_BLOCK = 3_900;

    /**
     * LMDB holds a transaction in RAM, and reuses the pages that one frees only two commits later. So commits are kept
     * to a small share of the table.
     */
    private static final int COMMITS_PER_TABLE = 24;

    private static final int FEWEST_BLOCKS_PER_COMMIT = 8;
    private static final int MOST_BLOCKS_PER_COMMIT = 256;

    /** After a restart, the two ends of an unfinished merge are segments like any others. */
    private static final class Merge {
        final List<Long> inputs;
        final long output;
        long lastKey = -1;

        Merge(List<Long> inputs, long output) {
            this.inputs = inputs;
            this.output = output;
        }
    }

    private final BlockStore store;
    private final List<Merge> merges = new ArrayList<>();
    private final Packer packer = new Packer();
    private long nextNumber;

    public SpillTable(BlockStore store, Budget budget, Consumer<String> damage) {
        super(store, budget, damage);
        this.store = store;
        nextNumber = segments.isEmpty() ? 0 : segments.lastKey() + 1;
    }

    /** Makes room for so many bytes of other records in the store's file. */
    public void reserve(long bytes) {
        if (store.reserve(bytes)) {
            findBlocks();
        }
    }

    private void reserveBlocks(long blocks) {
        reserve(2 * (blocks + 1) * Block.MAX_BYTES);
    }

    /** Drops the segments from this number on, and numbers the next one so. */
    public void dropFrom(long number) {
        List<byte[]> keys = segments.tailMap(number).values().stream()
                .flatMap(segment -> segment.blocks.stream())
                .map(block -> block.key)
                .toList();
        if (!keys.isEmpty()) {
            reserveBlocks(0);
            store.replace(keys, List.of());
            findBlocks();
        }
        nextNumber = number;
    }

    /** Saves a batch. A caller that is {@code inHaste} leaves the merges for later. */
    public void write(Entries batch, boolean inHaste) {
        write(batch, inHaste, number -> {});
    }

    /** The same. Once the batch is safe, and before it is merged, {@code landed} gets the number of the next batch. */
    public void write(Entries batch, boolean inHaste, LongConsumer landed) {
        if (batch.size() == 0) {
            landed.accept(nextNumber);
            return;
        }
        reserveBlocks(batch.size() / FEWEST_ENTRIES_PER_BLOCK);
        Writer writer = new Writer(nextNumber++);
        long ofMerge = nextNumber++;
        batch.forEach(writer);
        writer.finish();
        landed.accept(nextNumber);
        if (!inHaste) {
            startMerge(ofMerge);
            merges.removeIf(merge -> merge(merge, PACE * (writer.written + 1)));
        }
    }

    private void startMerge(long output) {
        List<Segment> idle = segments.values().stream()
                .filter(segment -> merges.stream()
                        .noneMatch(merge -> merge.output == segment.number || merge.inputs.contains(segment.number)))
                .sorted(Comparator.comparingInt(segment -> segment.blocks.size()))
                .toList();
        List<Long> group = new ArrayList<>();
        long blocks = 0;
        for (Segment segment : idle) {
            if (segment.blocks.size() > 2 * blocks) {
                if (group.size() > 1) {
                    break;
                }
                group.clear();
                blocks = 0;
            }
            group.add(segment.number);
            blocks += segment.blocks.size();
        }
        if (group.size() > 1 && segments.size() > FEW_SEGMENTS) {
            merges.add(new Merge(group, output));
        }
    }

    /** Writes at most so many more blocks, and returns whether the merge is done. */
    private boolean merge(Merge merge, int blocks) {
        reserveBlocks(blocks);
        Writer writer = new Writer(merge.output);
        SegmentCursor[] cursors = SegmentCursor.over(
                merge.inputs.stream().flatMap(number -> Stream.ofNullable(segments.get(number))), writer.spent::add);
        while (true) {
            SegmentCursor least = SegmentCursor.least(cursors);
            if (least.key == SegmentCursor.END || (writer.written + 1 >= blocks && packer.isFull())) {
                writer.finish();
                return least.key == SegmentCursor.END;
            }
            if (least.key > merge.lastKey) {
                writer.accept(least.key, least.value);
                merge.lastKey = least.key;
            }
            least.advance();
        }
    }

    /** Adds to a segment. An old block is deleted no sooner than the commit that holds the last of its entries. */
    private final class Writer implements Entries.Sink {
        final List<Block> spent = new ArrayList<>();
        int written;

        private final long segment;
        private final List<BlockStore.Draft> pending = new ArrayList<>();
        private final int blocksPerCommit;

        Writer(long segment) {
            this.segment = segment;
            int blocks = segments.values().stream()
                    .mapToInt(old -> old.blocks.size())
                    .sum();
            blocksPerCommit =
                    Math.max(FEWEST_BLOCKS_PER_COMMIT, Math.min(MOST_BLOCKS_PER_COMMIT, blocks / COMMITS_PER_TABLE));
        }

        @Override
        public void accept(long key, int value) {
            if (packer.isFull()) {
                endBlock();
                // Until something is deleted no page is freed, and larger commits cost nothing.
                if (pending.size() >= (spent.isEmpty() ? MOST_BLOCKS_PER_COMMIT : blocksPerCommit)) {
                    finish();
                }
            }
            packer.add(key, value);
        }

        private void endBlock() {
            if (!packer.isEmpty()) {
                pending.add(packer.finish(segment));
                written++;
            }
        }

        void finish() {
            endBlock();
            List<ByteBuffer> views =
                    store.replace(spent.stream().map(block -> block.key).toList(), pending);
            spent.forEach(Block::forget);
            spent.stream()
                    .collect(Collectors.groupingBy(Block::segment, Collectors.counting()))
                    .forEach((number, count) -> change(
                            number,
                            blocks -> blocks.subList(0, count.intValue()).clear()));
            change(segment, blocks -> {
                for (int i = 0; i < views.size(); i++) {
                    ByteBuffer view = views.get(i);
                    blocks.add(block(pending.get(i).key(), () -> view));
                }
            });
            segmentsChanged();
            spent.clear();
            pending.clear();
        }
    }

    private void change(long number, Consumer<List<Block>> edit) {
        Segment old = segments.remove(number);
        List<Block> blocks = new ArrayList<>(old == null ? List.of() : old.blocks);
        edit.accept(blocks);
        if (!blocks.isEmpty()) {
            segments.put(number, new Segment(blocks));
        }
    }
}
