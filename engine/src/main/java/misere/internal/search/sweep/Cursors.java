package misere.internal.search.sweep;

import static misere.internal.search.domain.Domain.follow;
import static misere.internal.search.memo.Unchecked.get;
import static misere.internal.search.memo.Unchecked.set;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import misere.internal.search.lossset.Codes;
import misere.internal.search.lossset.Options;
import misere.internal.search.reduction.Split;

/**
 * A cursor for each option of the heaps chosen so far, for one thread. A cursor follows the option's own path through the
 * domain, and holds back its smallest large heaps, since the core may yet get larger ones. To add a heap, it follows the
 * largest of those and the new one, and holds the rest. All cursors here hold back as many heaps, of which some may be 0.
 */
final class Cursors {
    /**
     * The moves of each large generator that leave so many large heaps.
     *
     * @param leaves those heaps, largest first, for move after move
     * @param kinds as {@link Options#move} gives them
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    record CoreMoves(int width, int[][] leaves, int[][] kinds) {
        /** The moves that leave at most one large heap, those that leave two, and so on. */
        static List<CoreMoves> byWidth(Split split) {
            return IntStream.rangeClosed(1, split.largeCount())
                    .flatMap(large -> Arrays.stream(split.moves(large)).mapToInt(CoreMoves::width))
                    .distinct()
                    .mapToObj(width -> of(split, width))
                    .toList();
        }

        private static int width(Split.CoreMove move) {
            return Math.max(1, move.large().length);
        }

        private static CoreMoves of(Split split, int width) {
            CoreMoves all = new CoreMoves(width, new int[split.largeCount() + 1][], new int[split.largeCount() + 1][]);
            for (int large = 0; large <= split.largeCount(); large++) {
                List<Split.CoreMove> moves = Arrays.stream(split.moves(large))
                        .filter(move -> width(move) == width)
                        .toList();
                all.leaves[large] = new int[moves.size() * width];
                all.kinds[large] = new int[moves.size()];
                for (int i = 0; i < moves.size(); i++) {
                    int[] left = moves.get(i).large();
                    for (int j = 0; j < left.length; j++) {
                        all.leaves[large][i * width + j] = left[left.length - 1 - j];
                    }
                    int change = Codes.classOf(split.grundyOfCore(left) ^ split.grundyOfCore(large));
                    all.kinds[large][i] = Options.move(moves.get(i).group(), change);
                }
            }
            return all;
        }
    }

    private final CoreMoves moves;
    private final int width;

    /** By depth. The cursors of one depth are those of the depth before, and then the moves in the heap that it adds. */
    private int[] counts = new int[1];

    private long[][] cursors = {{}};
    private int[][] held = {{}};
    private int[] kinds = {};

    /** Where the cursors of the last depth end, once they have followed the heaps that they hold. */
    private long[] ends = {};

    Cursors(CoreMoves moves) {
        this.moves = moves;
        width = moves.width;
    }

    /**
     * Makes the cursors of a depth from those before it.
     *
     * @param parent the cursor of the core without the new heap
     * @param repeats whether the last heap was the same, so that its moves are there already
     */
    void advance(long[] edges, int depth, int heap, long parent, boolean repeats) {
        int old = counts[depth - 1];
        int mover = repeats ? 0 : heap;
        int count = old + moves.kinds[mover].length;
        if (depth == counts.length || count > cursors[depth].length) {
            makeRoom(depth, count);
        }
        counts[depth] = count;
        if (width == 1) {
            followHoldingOne(edges, cursors[depth - 1], held[depth - 1], cursors[depth], held[depth], old, heap);
        } else if (width == 2) {
            followHoldingTwo(edges, cursors[depth - 1], held[depth - 1], cursors[depth], held[depth], old, heap);
        } else {
            followHoldingMore(edges, cursors[depth - 1], held[depth - 1], cursors[depth], held[depth], old, heap);
        }
        start(edges, moves.leaves[mover], moves.kinds[mover], cursors[depth], held[depth], old, parent);
    }

    void addTo(Options options, int depth) {
        options.add(ends, kinds, counts[depth]);
    }

    private void makeRoom(int depth, int count) {
        if (depth == counts.length) {
            counts = Arrays.copyOf(counts, depth + 1);
            cursors = Arrays.copyOf(cursors, depth + 1);
            held = Arrays.copyOf(held, depth + 1);
        }
        cursors[depth] = new long[2 * count];
        held[depth] = new int[2 * count * width];
        kinds = Arrays.copyOf(kinds, Math.max(kinds.length, 2 * count));
        ends = new long[kinds.length];
    }

    private void followHoldingOne(long[] edges, long[] from, int[] had, long[] to, int[] holds, int count, int heap) {
        long[] out = ends;
        for (int i = 0; i < count; i++) {
            int smaller = Math.min(get(had, i), heap);
            long cursor = follow(edges, get(from, i), Math.max(get(had, i), heap));
            set(to, i, cursor);
            set(holds, i, smaller);
            set(out, i, follow(edges, cursor, smaller));
        }
    }

    private void followHoldingTwo(long[] edges, long[] from, int[] had, long[] to, int[] holds, int count, int heap) {
        long[] out = ends;
        for (int i = 0; i < count; i++) {
            int first = get(had, 2L * i);
            int second = get(had, 2L * i + 1);
            int middle = Math.max(Math.min(first, heap), second);
            int smallest = Math.min(second, heap);
            long cursor = follow(edges, get(from, i), Math.max(first, heap));
            set(to, i, cursor);
            set(holds, 2L * i, middle);
            set(holds, 2L * i + 1, smallest);
            set(out, i, follow(edges, follow(edges, cursor, middle), smallest));
        }
    }

    private void followHoldingMore(long[] edges, long[] from, int[] had, long[] to, int[] holds, int count, int heap) {
        for (int i = 0, at = 0; i < count; i++) {
            long cursor = follow(edges, from[i], Math.max(had[at], heap));
            to[i] = cursor;
            for (int last = at + width - 1; at <= last; at++) {
                holds[at] = Math.max(Math.min(had[at], heap), at < last ? had[at + 1] : 0);
                cursor = follow(edges, cursor, holds[at]);
            }
            ends[i] = cursor;
        }
    }

    /** The moves in the new heap start from the core without it. */
    private void start(long[] edges, int[] leaves, int[] added, long[] to, int[] holds, int old, long parent) {
        long[] out = ends;
        int[] all = kinds;
        int each = width;
        for (int i = 0, at = 0; i < added.length; i++) {
            long cursor = parent;
            int next = at + each;
            do {
                set(holds, (long) old * each + at, get(leaves, at));
                cursor = follow(edges, cursor, get(leaves, at));
            } while (++at != next);
            set(to, old + i, parent);
            set(all, old + i, get(added, i));
            set(out, old + i, cursor);
        }
    }
}
