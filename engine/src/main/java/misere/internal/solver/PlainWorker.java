package misere.internal.solver;

import static misere.internal.memo.Entries.ABSENT;

import misere.budget.Budget;
import misere.game.Convention;
import misere.internal.key.Encoding;
import misere.internal.memo.Memo;

/** Searches positions as the rules give them, one bit each. The lowest bit of a key says that the pass is unspent. */
final class PlainWorker extends Worker {
    static final int WIN = 0;
    static final int LOSS = 1;
    private static final long PASS_HELD = 1;

    private final int[][][] options;
    private final Convention convention;
    private final Encoding encoding;

    PlainWorker(int number, int[][][] options, Convention convention, Encoding encoding, Memo memo, Budget budget) {
        super(number, memo, budget);
        this.options = options;
        this.convention = convention;
        this.encoding = encoding;
    }

    boolean isLoss(int[] position, int[] test) {
        pose((encodeSum(encoding, position, test, heaps) << 1) | (convention == Convention.PASS ? PASS_HELD : 0));
        access.poll();
        int known = access.get(hashes[0]);
        return (known != ABSENT ? known : search()) == LOSS;
    }

    /** Solves a key from its options, whatever the memo says of the key itself. */
    int rederive(long key) {
        pose(key);
        return search();
    }

    private int search() {
        int last = expand(keys[0]);
        while (true) {
            // The value of the option at the cursor has just been found, or the frame is new and says ABSENT.
            int value = last == LOSS ? WIN : ends[depth] == ends[depth - 1] ? terminalValue() : ABSENT;
            int at = last == ABSENT ? cursors[depth] : cursors[depth] + 1;
            if (value == ABSENT && at < ends[depth]) {
                cursors[depth] = at;
                last = access.get(hashes[at]);
                last = last != ABSENT ? last : expand(keys[at]);
                continue;
            }
            last = value == ABSENT ? LOSS : value;
            access.put(hashes[cursors[--depth]], last);
            if (depth == 0) {
                return last;
            }
            access.poll();
        }
    }

    private int terminalValue() {
        return convention == Convention.MISERE ? WIN : LOSS;
    }

    /** Opens the frame of a position. Returns LOSS if some option is a loss that RAM already knows, else ABSENT. */
    private int expand(long key) {
        long pass = key & PASS_HELD;
        int count = encoding.decode(key >>> 1, heaps);
        int start = ends[depth];
        int end = start;
        // Small heaps first and splits first: of the orders tried, this one visits the fewest positions.
        for (int i = 0; i < count; i++) {
            if (i == 0 || heaps[i] != heaps[i - 1]) {
                int[][] moves = options[heaps[i]];
                reserve(end + moves.length + 1);
                for (int m = moves.length - 1; m >= 0; m--) {
                    setOption(end++, (encoding.move(key >>> 1, heaps, count, i, moves[m]) << 1) | pass);
                }
            }
        }
        if (pass == PASS_HELD && end > start) {
            setOption(end++, key - PASS_HELD);
        }
        openFrame(end);
        for (int i = start; i < end; i++) {
            if (access.peek(hashes[i]) == LOSS) {
                return LOSS;
            }
        }
        return ABSENT;
    }
}
