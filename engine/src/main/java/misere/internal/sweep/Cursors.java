package misere.internal.sweep;

import static misere.internal.domain.Domain.RANK;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import misere.internal.diagram.GrundyClasses;
import misere.internal.domain.Domain;
import misere.internal.lossset.Options;
import misere.internal.reduction.Split;
import misere.internal.table.CoreTable;
import misere.internal.table.Entry;

/**
 * A cursor for each option of the heaps chosen so far, for one thread. A cursor follows the option's own path through the
 * domain, and holds back its smallest large heaps, since the core may yet get larger ones. To add a heap, it follows the
 * largest of those and the new one, and holds the rest. All cursors here hold back as many heaps, some of which may be 0.
 */
final class Cursors {
    /** What to read in place of a hole. */
    interface Holes {
        int entry(long rank, int grundyClass);
    }

    /**
     * The moves of one width. For each large generator: the heaps that each move leaves, largest first; its group of
     * small parts; and how it changes the Grundy class of the core.
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    record Moves(int width, int[][] leaves, int[][] groups, int[][] changes) {
        /** The moves that leave at most one large heap, those that leave two, and so on. */
        static List<Moves> byWidth(Split split) {
            return IntStream.rangeClosed(1, split.largeCount())
                    .flatMap(large -> Arrays.stream(split.moves(large)).mapToInt(Moves::width))
                    .distinct()
                    .mapToObj(width -> of(split, width))
                    .toList();
        }

        private static int width(Split.Move move) {
            return Math.max(1, move.large().length);
        }

        private static Moves of(Split split, int width) {
            int count = split.largeCount() + 1;
            Moves all = new Moves(width, new int[count][], new int[count][], new int[count][]);
            for (int large = 1; large < count; large++) {
                List<Split.Move> moves = Arrays.stream(split.moves(large))
                        .filter(move -> width(move) == width)
                        .toList();
                all.leaves[large] = new int[moves.size() * width];
                all.groups[large] = new int[moves.size()];
                all.changes[large] = new int[moves.size()];
                for (int i = 0; i < moves.size(); i++) {
                    int[] left = moves.get(i).large();
                    for (int j = 0; j < left.length; j++) {
                        all.leaves[large][i * width + j] = left[left.length - 1 - j];
                    }
                    all.groups[large][i] = moves.get(i).group();
                    all.changes[large][i] = GrundyClasses.of(split.grundyOfCore(left) ^ split.grundyOfCore(large));
                }
            }
            return all;
        }
    }

    private final Moves moves;
    private final int width;

    /** By depth. The cursors of one depth are those of the depth before, and then the moves in the heap that it adds. */
    private int[] counts = new int[1];

    private long[][] cursors = {{}};
    private int[][] held = {{}};
    private int[] groups = {};
    private int[] changes = {};

    Cursors(Moves moves) {
        this.moves = moves;
        width = moves.width;
    }

    int count(int depth) {
        return counts[depth];
    }

    /**
     * Makes the cursors of a depth from those before it.
     *
     * @param parent the cursor of the core without the new heap
     * @param repeats whether the last heap was the same, so that its moves are there already
     */
    void advance(long[] edges, int depth, int heap, long parent, boolean repeats) {
        int old = counts[depth - 1];
        int added = repeats ? 0 : moves.groups[heap].length;
        if (depth == counts.length || old + added > cursors[depth].length) {
            makeRoom(depth, old + added);
        }
        counts[depth] = old + added;
        long[] from = cursors[depth - 1];
        long[] to = cursors[depth];
        int[] heldBefore = held[depth - 1];
        int[] heldNow = held[depth];
        if (width == 1) {
            for (int i = 0; i < old; i++) {
                int own = heldBefore[i];
                to[i] = (from[i] & RANK) + edges[Domain.state(from[i]) + Math.max(own, heap)];
                heldNow[i] = Math.min(own, heap);
            }
        } else {
            for (int i = 0, at = 0; i < old; i++) {
                to[i] = (from[i] & RANK) + edges[Domain.state(from[i]) + Math.max(heldBefore[at], heap)];
                int passed = Math.min(heldBefore[at], heap);
                for (int last = at + width - 1; at < last; at++) {
                    heldNow[at] = Math.max(passed, heldBefore[at + 1]);
                    passed = Math.min(passed, heldBefore[at + 1]);
                }
                heldNow[at++] = passed;
            }
        }
        if (added > 0) {
            Arrays.fill(to, old, old + added, parent);
            System.arraycopy(moves.leaves[heap], 0, heldNow, old * width, added * width);
            System.arraycopy(moves.groups[heap], 0, groups, old, added);
            System.arraycopy(moves.changes[heap], 0, changes, old, added);
        }
    }

    private void makeRoom(int depth, int count) {
        if (depth == counts.length) {
            counts = Arrays.copyOf(counts, depth + 1);
            cursors = Arrays.copyOf(cursors, depth + 1);
            held = Arrays.copyOf(held, depth + 1);
        }
        cursors[depth] = new long[2 * count];
        held[depth] = new int[2 * count * width];
        groups = Arrays.copyOf(groups, Math.max(groups.length, 2 * count));
        changes = Arrays.copyOf(changes, groups.length);
    }

    /** Adds the options of the core that ends at a depth. */
    void read(CoreTable table, int depth, int grundyClass, Holes holes, Options options) {
        long[] edges = table.domain.edges;
        long[] from = cursors[depth];
        int[] heldNow = held[depth];
        int[] changed = changes;
        int[] targets = options.targets;
        int first = options.count;
        int count = counts[depth];
        int entryBits = 0;
        for (int i = 0, at = 0; i < count; i++) {
            long cursor = from[i];
            for (int last = at + width - 1; at < last; at++) {
                cursor = (cursor & RANK) + edges[Domain.state(cursor) + heldNow[at]];
            }
            long rank = (cursor + edges[Domain.state(cursor) + heldNow[at++]]) & RANK;
            int entry = table.peek(rank);
            if (entry == Entry.HOLE) {
                entry = holes.entry(rank, grundyClass ^ changed[i]);
            }
            entryBits |= entry;
            targets[first + i] = Options.target(Entry.code(entry), grundyClass ^ changed[i]);
        }
        System.arraycopy(groups, 0, options.groups, first, count);
        options.count += count;
        options.entryBits |= entryBits;
    }
}
