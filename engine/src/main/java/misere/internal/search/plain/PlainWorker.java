package misere.internal.search.plain;

import static misere.internal.search.memo.Entries.ABSENT;

import misere.budget.Budget;
import misere.game.Convention;
import misere.internal.search.key.Encoding;
import misere.internal.search.key.PartitionPath;
import misere.internal.search.memo.Access;
import misere.internal.search.memo.Scrambler;
import misere.internal.search.plain.Stack.Frame;
import org.jspecify.annotations.Nullable;

/**
 * Searches positions as the rules give them, one bit each. The lowest bit of a key says that the pass is unspent.
 *
 * <p>A position's moves are tried in two rounds: those to the nim-sum that losses mostly have, and then all of them.
 * Grundy values decide nothing but that order.
 */
final class PlainWorker implements AutoCloseable {
    private static final int WIN = 0;
    private static final int LOSS = 1;
    private static final long PASS_HELD = 1;
    private static final int ROUNDS = 2;

    private final HeapOptions[] options;
    private final Convention convention;
    private final Encoding encoding;
    private final @Nullable PartitionPath path;
    final Access access;
    private final Stack stack;
    private final int[] heaps;
    private final long[] places;

    PlainWorker(
            HeapOptions[] options,
            Convention convention,
            Encoding encoding,
            Scrambler scrambler,
            Access access,
            Budget budget) {
        this.access = access;
        stack = new Stack(scrambler, budget);
        heaps = new int[encoding.mostHeaps()];
        places = new long[options.length];
        this.options = options;
        this.convention = convention;
        this.encoding = encoding;
        path = encoding instanceof PartitionPath partitionPath ? partitionPath : null;
    }

    boolean isLoss(int[] position, int[] test) {
        long key = (encoding.encodeSum(position, test, heaps) << 1) | (convention == Convention.PASS ? PASS_HELD : 0);
        access.pollSometimes();
        int known = access.get(key, stack.hash(key));
        return (known != ABSENT ? known : derive(key)) == LOSS;
    }

    /** Solves a key from its options, whatever the memo says of the key itself. */
    int derive(long key) {
        stack.clear();
        Frame question = stack.push(key);
        for (Frame top = question; ; ) {
            int value = advance(top);
            if (value == ABSENT) {
                top = stack.push(top.keys[top.cursor]);
                continue;
            }
            access.put(top.key, top.hash, value);
            // A loss is a winning move for the position below it, whose other moves then need no look.
            if (value == LOSS && top != question) {
                top = stack.pop();
                value = WIN;
                access.put(top.key, top.hash, value);
            }
            if (top == question) {
                return value;
            }
            top = stack.pop();
            top.cursor++;
            access.pollSometimes();
        }
    }

    /** The value of a position, or ABSENT if the move at its cursor is unsolved. */
    private int advance(Frame frame) {
        while (true) {
            for (; frame.cursor < frame.count; frame.cursor++) {
                int option = access.get(frame.keys[frame.cursor], frame.hashes[frame.cursor]);
                if (option != WIN) {
                    return option == LOSS ? WIN : ABSENT;
                }
            }
            if (frame.rounds == ROUNDS) {
                return LOSS;
            }
            if (beginRound(frame)) {
                return WIN;
            }
        }
    }

    /** Fills a frame with the moves of its next round. Returns whether the position is already seen to be won. */
    private boolean beginRound(Frame frame) {
        boolean first = frame.rounds++ == 0;
        long key = frame.key;
        int pass = (int) (key & PASS_HELD);
        int count = encoding.decode(key >>> 1, heaps);
        int nimSum = 0;
        int moves = 0;
        for (int i = 0; i < count; i++) {
            nimSum ^= options[heaps[i]].grundy;
            moves |= options[heaps[i]].all.length;
        }
        frame.cursor = 0;
        frame.count = 0;
        if (moves == 0) {
            return convention == Convention.MISERE;
        }
        if (path != null) {
            PartitionPath.findPlaces(key >>> 1, heaps[count - 1], places);
        }
        for (int i = 0; i < count; i++) {
            if (i == 0 || heaps[i] != heaps[i - 1]) {
                HeapOptions heap = options[heaps[i]];
                addMoves(frame, count, i, first ? heap.withGrundy(nimSum ^ heap.grundy ^ pass) : heap.all);
            }
        }
        if (pass == PASS_HELD && (nimSum == 0) == first) {
            stack.addOption(frame, key - PASS_HELD);
        }
        return dropKnownOptions(frame);
    }

    private void addMoves(Frame frame, int count, int index, int[][] moves) {
        long position = frame.key >>> 1;
        for (int[] option : moves) {
            long next = path != null
                    ? path.move(position, heaps, index, option, places)
                    : encoding.move(position, heaps, count, index, option);
            stack.addOption(frame, (next << 1) | (frame.key & PASS_HELD));
        }
    }

    /** Keeps the options that the hot table lacks, or stops at one that it has as a loss and returns true. */
    private boolean dropKnownOptions(Frame frame) {
        long[] keys = frame.keys;
        long[] hashes = frame.hashes;
        access.prefetch(hashes, frame.count);
        int kept = 0;
        for (int option = 0; option < frame.count; option++) {
            int value = access.peek(hashes[option]);
            if (value == LOSS) {
                return true;
            }
            keys[kept] = keys[option];
            hashes[kept] = hashes[option];
            kept += value == ABSENT ? 1 : 0;
        }
        frame.count = kept;
        return false;
    }

    @Override
    public void close() {
        stack.close();
    }
}
