package misere.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import misere.game.InputException;
import misere.game.Position;
import misere.search.Oracle;

/**
 * The losses among the sums of two heaps or of three, by the sizes of the heaps. A heap may be 0.
 *
 * @param heaps the number of heaps in each sum
 * @param largest the largest heap that was tried
 * @param losses each loss once, as its heaps in ascending order; the list is in lexicographic order
 */
public record HeapLosses(int heaps, int largest, List<List<Integer>> losses) {
    private static final int LARGEST_OF_TWO = 1_000;
    private static final int LARGEST_OF_THREE = 200;

    /** Solves each sum of so many heaps up to {@code largest}, beside {@code beside}. */
    public HeapLosses(Oracle game, int heaps, int largest, Position beside) {
        this(heaps, largest, solve(game, heaps, largest, beside));
    }

    private static List<List<Integer>> solve(Oracle game, int heaps, int largest, Position beside) {
        if (heaps < 2 || heaps > 3 || largest < 1 || largest > (heaps == 2 ? LARGEST_OF_TWO : LARGEST_OF_THREE)) {
            throw new InputException("Losses are listed for two heaps up to the limit of " + LARGEST_OF_TWO
                    + ", or for three up to " + LARGEST_OF_THREE + ".");
        }
        List<List<Integer>> losses = new ArrayList<>();
        int[] sizes = IntStream.concat(
                        IntStream.of(0), Arrays.stream(game.ruleset().heapsTo(largest)))
                .toArray();
        List<int[]> starts = new ArrayList<>();
        for (int a = 0; a < sizes.length; a++) {
            if (heaps == 2) {
                starts.add(new int[] {sizes[a]});
                continue;
            }
            for (int b = a; b < sizes.length; b++) {
                starts.add(new int[] {sizes[a], sizes[b]});
            }
        }
        List<BitSet> rows = game.losses(
                starts.stream().map(start -> Position.of(start).plus(beside)).toList(),
                Arrays.stream(sizes).mapToObj(Position::of).toList());
        for (int i = 0; i < rows.size(); i++) {
            int[] start = starts.get(i);
            rows.get(i).stream()
                    .map(index -> sizes[index])
                    .filter(last -> last >= start[start.length - 1])
                    .forEach(last -> losses.add(IntStream.concat(Arrays.stream(start), IntStream.of(last))
                            .boxed()
                            .toList()));
        }
        return Collections.unmodifiableList(losses);
    }
}
