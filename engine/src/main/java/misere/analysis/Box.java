package misere.analysis;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import misere.game.InputException;
import misere.game.Position;
import misere.internal.closure.Partition;
import misere.internal.closure.Sums;
import misere.search.Search;

/**
 * The sums with at most {@code size} heaps of each kind, tested against each other.
 *
 * @param size the most heaps of one kind
 * @param classes the number of classes, a floor for the order of the quotient
 */
public record Box(int size, int classes) {
    /** Hands over the boxes from 1 to {@code size} on the heaps up to {@code largest}, each as soon as it is known. */
    public static void sweep(Search search, int largest, int size, Consumer<Box> boxes) {
        if (size < 1 || size > Position.MAX_HEAPS) {
            throw new InputException("A box has a size from 1 to " + Position.MAX_HEAPS + ", not " + size + ".");
        }
        int[] heaps = search.ruleset().heapsTo(largest);
        BigInteger count = BigInteger.valueOf(size + 1L).pow(heaps.length);
        Sums.requireAffordable(count, count);
        Position corner = Position.EMPTY;
        for (int heap : heaps) {
            corner = corner.plus(Position.copies(size, heap));
        }
        search.expect(List.of(corner), List.of(corner));
        try (Partition partition = new Partition(search::losses, search.budget())) {
            for (int next = 0; next <= size; next++) {
                List<Position> shell = Sums.shell(heaps, next);
                partition.addTests(shell);
                partition.addPositions(shell);
                if (next > 0) {
                    boxes.accept(new Box(next, partition.size()));
                }
            }
        }
    }
}
