package misere.internal.quotient.monoid;

import java.util.BitSet;
import java.util.List;

/** A way to find a game's quotient for larger and larger heaps. An exception leaves it at the last heap reached. */
public interface QuotientFinder extends AutoCloseable {
    /**
     * A commutative monoid as it acts on itself. Element 0 is the identity.
     *
     * @param times for each of a generating set, the product with each element
     * @param elementOfHeap the pretending function
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    record Action(List<int[]> times, BitSet losses, int[] elementOfHeap, int order) {}

    /** Goes on, or back, to this heap. It returns false, and stays short of the heap, if the diagrams do not close. */
    boolean moveTo(int heap);

    /** The largest heap of the quotient in hand. */
    int reached();

    /** The quotient in hand. While the quotient does not grow, its list of products stays the same object. */
    Action action();

    /** What {@link #resume} needs to come back here quickly. */
    default int[] progress() {
        return new int[0];
    }

    /** Goes to where the progress was taken, but not past {@code last}. It returns false if that did not work. */
    default boolean resume(int[] progress, int last) {
        return false;
    }

    @Override
    void close();
}
