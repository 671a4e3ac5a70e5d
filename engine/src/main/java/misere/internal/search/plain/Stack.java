package misere.internal.search.plain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import misere.budget.Budget;
import misere.game.InputException;
import misere.internal.search.memo.Scrambler;

/** One thread's way down from its question. The budget alone limits its depth, and its frames are used again. */
final class Stack implements AutoCloseable {
    private static final int BYTES_PER_FRAME = 96;
    private static final int BYTES_PER_OPTION = 32;

    /** A position with its options. Each has a key, and that key's hash in the memo. */
    static final class Frame {
        long key;
        long hash;
        long[] keys = {};
        long[] hashes = {};
        int count;

        /** The first option that is not yet solved. */
        int cursor;

        /** The rounds of moves that have been begun. */
        int rounds;
    }

    private final Scrambler scrambler;
    private final Budget budget;
    private final List<Frame> frames = new ArrayList<>();
    private int depth;
    private long used;
    private long reserved;

    Stack(Scrambler scrambler, Budget budget) {
        this.scrambler = scrambler;
        this.budget = budget;
    }

    /** The hash of a key. It refuses what did not fit in one. */
    long hash(long key) {
        if (key < 0) {
            throw new InputException("A position is past the limit of what one key holds: too many heaps, or too"
                    + " large. The diagrams with a higher --cut keep more heaps out of the key.");
        }
        return scrambler.hash(key);
    }

    void clear() {
        depth = 0;
    }

    /** A new top frame, with no options yet. */
    Frame push(long key) {
        if (depth == frames.size()) {
            charge(BYTES_PER_FRAME);
            frames.add(new Frame());
        }
        Frame frame = frames.get(depth++);
        frame.key = key;
        frame.hash = hash(key);
        frame.count = 0;
        frame.cursor = 0;
        frame.rounds = 0;
        return frame;
    }

    /** Drops the top frame, which must not be the last, and returns the one below it. */
    Frame pop() {
        return frames.get(--depth - 1);
    }

    void addOption(Frame frame, long key) {
        if (frame.count == frame.keys.length) {
            charge((frame.count + 1L) * BYTES_PER_OPTION);
            frame.keys = Arrays.copyOf(frame.keys, 2 * frame.count + 1);
            frame.hashes = Arrays.copyOf(frame.hashes, frame.keys.length);
        }
        frame.keys[frame.count] = key;
        frame.hashes[frame.count++] = hash(key);
    }

    private void charge(long bytes) {
        used += bytes;
        if (used > reserved) {
            // It reserves ahead, since the caches soon take what is free.
            budget.reserve(2 * used - reserved, "the search's stack");
            reserved = 2 * used;
        }
    }

    @Override
    public void close() {
        budget.release(reserved);
    }
}
