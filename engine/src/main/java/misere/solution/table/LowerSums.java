package misere.solution.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.GrundySequence;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.search.memo.OffHeap;

/**
 * The outcomes of all the sums below a top one, in a game where no move splits a heap. A sum is below another if its
 * largest heap is no larger than the other's, nor is its second largest, and so on. Sums are ascending, and a heap that
 * is gone counts as 0.
 *
 * <p>A <i>rest</i> is a sum below the top without its largest heap. Each has a row, with a bit for every heap that says
 * whether the rest beside it is a loss. Rests are ranked by their largest heaps first, so a move leads to an earlier row.
 */
public final class LowerSums implements AutoCloseable {
    /** The largest table. */
    public static final long MOST_BYTES = 1L << 30;

    private final int[] top;
    private final int largest;
    private final int words;
    private final double[][] before;
    private final int[][] options;
    private final Convention convention;
    private final GrundySequence grundy;

    /** For each heap, the set of those that can move to it. It ends at its last member. */
    private final long[][] movesTo;

    private final OffHeap rows;

    /** Fills the table, from the {@link #listOptions options} of the heaps to the largest of {@code top}. */
    public LowerSums(Ruleset ruleset, Convention convention, List<int[]> options, int[] top, Budget budget) {
        this.top = top;
        this.convention = convention;
        largest = top[top.length - 1];
        words = largest / Long.SIZE + 1;
        before = before(top);
        this.options = options.subList(0, largest + 1).toArray(int[][]::new);
        grundy = new GrundySequence(ruleset).extendTo(largest, budget::check);
        movesTo = movesTo(this.options);
        rows = new OffHeap(budget);
        if (!rows.resize((int) bytes(top))) {
            throw budget.exhausted("a table of all smaller sums");
        }
        try {
            fill(budget);
        } catch (RuntimeException | Error e) {
            rows.close();
            throw e;
        }
    }

    /**
     * Extends {@code options}, which has the heaps that each heap from 0 can become, with 0 for none, to heap {@code
     * largest}. It returns false, and ends the list, at a heap that splits.
     */
    public static boolean listOptions(Ruleset ruleset, int largest, List<int[]> options, Budget budget) {
        for (int heap = options.size(); heap <= largest; heap++) {
            // A finite code also has the heaps that are too large for a search.
            boolean exists = heap > 0 && (ruleset.has(heap) || ruleset.lastPlace() >= 0);
            List<Position> next = exists ? ruleset.options(heap) : List.of();
            if (next.stream().anyMatch(option -> option.count() > 1)) {
                return false;
            }
            options.add(next.stream().mapToInt(Position::largest).toArray());
            budget.check();
        }
        return true;
    }

    /** The least sum that has both of these below it. */
    public static int[] join(int[] first, int[] second) {
        int[] longer = (first.length >= second.length ? first : second).clone();
        int[] shorter = first.length >= second.length ? second : first;
        for (int i = 0, at = longer.length - shorter.length; i < shorter.length; i++, at++) {
            longer[at] = Math.max(longer[at], shorter[i]);
        }
        return longer;
    }

    public static double bytes(int[] top) {
        int largest = top[top.length - 1];
        double rests = top.length == 1 ? 1 : before(top)[top.length - 2][largest + 1];
        return rests * (largest / Long.SIZE + 1) * Long.BYTES;
    }

    /** For each place of a rest and each heap, the ways to fill the places up to that one with smaller heaps. */
    private static double[][] before(int[] top) {
        double[][] before = new double[top.length - 1][top[top.length - 1] + 2];
        for (int place = 0; place < before.length; place++) {
            for (int heap = 0; heap + 1 < before[place].length; heap++) {
                double endingInIt = heap > top[place] ? 0 : place == 0 ? 1 : before[place - 1][heap + 1];
                before[place][heap + 1] = before[place][heap] + endingInIt;
            }
        }
        return before;
    }

    private static long[][] movesTo(int[][] options) {
        BitSet[] sets = new BitSet[options.length];
        for (int heap = 0; heap < sets.length; heap++) {
            sets[heap] = new BitSet();
            for (int option : options[heap]) {
                sets[option].set(heap);
            }
        }
        return Arrays.stream(sets).map(BitSet::toLongArray).toArray(long[][]::new);
    }

    private void fill(Budget budget) {
        int[] rest = new int[top.length - 1];
        long[] won = new long[words];
        do {
            budget.check();
            Arrays.fill(won, 0);
            addWinsByConvention(rest, won);
            for (int place = 0; place < rest.length; place++) {
                if (place == 0 || rest[place] != rest[place - 1]) {
                    addWinsByMoves(rest, place, won);
                }
            }
            writeLosses(won, row(rest, rest.length, 0));
        } while (advance(rest));
    }

    /** Under misère play a player with no move has won. One with a move may pass, to a loss of normal play. */
    private void addWinsByConvention(int[] rest, long[] won) {
        boolean ended = true;
        int nimSum = 0;
        for (int heap : rest) {
            ended &= options[heap].length == 0;
            nimSum ^= grundy.of(heap);
        }
        boolean pass = convention == Convention.PASS;
        for (int heap = 0; heap <= largest && (pass || ended); heap++) {
            boolean over = ended && options[heap].length == 0;
            boolean wins = pass ? !over && grundy.of(heap) == nimSum : over && convention == Convention.MISERE;
            won[heap / Long.SIZE] |= (wins ? 1L : 0) << heap;
        }
    }

    private void addWinsByMoves(int[] rest, int place, long[] won) {
        for (int option : options[rest[place]]) {
            int row = row(rest, place, option);
            for (int word = 0; word < words; word++) {
                won[word] |= rows.getLong(row + word * Long.BYTES);
            }
        }
    }

    /** The first heap that is not yet won is lost, and all that can move to it are won. */
    private void writeLosses(long[] won, int row) {
        for (int word = 0; word < words; word++) {
            long lost = 0;
            long heaps = word < words - 1 ? -1 : (2L << largest) - 1;
            for (long open = heaps & ~won[word]; open != 0; open = heaps & ~(won[word] | lost)) {
                lost |= Long.lowestOneBit(open);
                long[] winners = movesTo[word * Long.SIZE + Long.numberOfTrailingZeros(open)];
                for (int later = word; later < winners.length; later++) {
                    won[later] |= winners[later];
                }
            }
            rows.putLong(row + word * Long.BYTES, lost);
        }
    }

    /** Steps to the rest of the next rank, if there is one. */
    private boolean advance(int[] rest) {
        for (int place = 0; place < rest.length; place++) {
            if (rest[place] < top[place] && (place + 1 == rest.length || rest[place] < rest[place + 1])) {
                rest[place]++;
                Arrays.fill(rest, 0, place, 0);
                return true;
            }
        }
        return false;
    }

    /** The offset of a rest's row, once the heap at a place has become a smaller one. A place past the end is none. */
    private int row(int[] rest, int moved, int smaller) {
        double rank = 0;
        for (int place = 0; place < rest.length; place++) {
            int heap = rest[place];
            if (moved < rest.length && place <= moved && heap > smaller) {
                heap = Math.max(smaller, place == 0 ? 0 : rest[place - 1]);
            }
            rank += before[place][heap];
        }
        return (int) (rank * words * Long.BYTES);
    }

    public int[] top() {
        return top;
    }

    /** The indices of the losses, among positions below the top. */
    public BitSet losses(List<Position> positions) {
        BitSet losses = new BitSet();
        for (int i = 0; i < positions.size(); i++) {
            losses.set(i, isLoss(join(new int[top.length], positions.get(i).heaps())));
        }
        return losses;
    }

    /** Whether a sum below the top, with as many places, is a loss. */
    private boolean isLoss(int[] sum) {
        return isLoss(rowOf(sum), sum[sum.length - 1]);
    }

    /** The row of the rest of such a sum. */
    int rowOf(int[] sum) {
        return row(Arrays.copyOf(sum, sum.length - 1), sum.length, 0);
    }

    boolean isLoss(int row, int heap) {
        return ((rows.getLong(row + heap / Long.SIZE * Long.BYTES) >>> heap) & 1) != 0;
    }

    @Override
    public void close() {
        rows.close();
    }
}
