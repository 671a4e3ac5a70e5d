package misere.internal.root;

import misere.game.Convention;
import misere.internal.diagram.NodeTable;
import misere.internal.diagram.Sets;
import misere.internal.diagram.Space;

/** The sums beside a core that are won with no move on the board. The conventions differ in nothing else. */
public final class Boundary {
    /** Names the boundary of the empty core. Any other core's is named by its Grundy value. */
    public static final int EMPTY_CORE = (1 << 28) - 1;

    private Boundary() {}

    public static int of(int core, Convention convention, Sets sets, int levels) {
        // Every generator has a move, so only the empty board has none.
        return switch (convention) {
            case NORMAL -> NodeTable.NONE;
            case MISERE -> core == EMPTY_CORE ? sets.emptySum(levels) : NodeTable.NONE;
            case PASS ->
                core == EMPTY_CORE
                        ? sets.minus(sets.nimSum(0, levels), sets.emptySum(levels), Space.EXACT)
                        : sets.nimSum(core, levels);
        };
    }
}
