package misere.search;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Position;
import misere.game.Ruleset;

/**
 * Who wins the sums of one game: all that an analysis asks. Give it a {@code Game}, which uses all that is known, or for
 * a second opinion a bare {@link Search}. Any method may throw {@link misere.budget.SearchStopped}.
 */
public interface Oracle {
    /** The rules. */
    Ruleset ruleset();

    /** How the game ends. */
    Convention convention();

    /** What the answers may use. */
    Budget budget();

    /** Whether the player to move loses: a P-position. */
    boolean isLoss(Position position);

    /** The indices of the positions that are losses. */
    BitSet losses(List<Position> positions);

    /** For each position, the indices of the tests beside which it is a loss. The rows are the caller's own. */
    List<BitSet> losses(List<Position> positions, List<Position> tests);

    /** Prepares for any of these positions beside any of these tests, and for whatever they can move to. */
    void expect(List<Position> positions, List<Position> tests);

    /**
     * For each position, its misère values beside 0, 1, 2, ... Nim heaps of two, the last two of which alternate for
     * ever. A misère value is the Nim heap beside which a sum is a misère loss, whatever the convention here.
     */
    List<int[]> misereValues(List<Position> positions);

    /** The value of a position under normal play. */
    int grundyValue(Position position);

    /** A valuation of all the heaps up to this one, if one is known or soon found. */
    default Optional<Valuation> valuation(int largest) {
        return Optional.empty();
    }

    /** Refuses a heap that the rules lack, or that is too large for a search. */
    default void requireHeap(long heap) {
        if (heap > ruleset().largestHeap() || !ruleset().has((int) heap)) {
            throw new InputException("The game " + ruleset() + " has no heap " + heap + ".");
        }
    }

    /** The same for each heap of a position. */
    default void requireHeaps(Position position) {
        for (int heap : position.heaps()) {
            requireHeap(heap);
        }
    }

    /** Whether it answers by one search alone, so that an analysis should bring no method of its own. */
    default boolean isSecondOpinion() {
        return true;
    }
}
