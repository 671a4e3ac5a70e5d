package misere.internal.search.diagram;

import static misere.internal.search.diagram.Space.EXACT;
import static misere.internal.search.diagram.Space.TOO_LONG;

import java.util.function.IntSupplier;
import misere.budget.Budget;
import misere.budget.Limit;

/**
 * The loss set of one core, from the sets that its moves win. A regular diagram is the best result, since other cores
 * can share it. If that is too dear, the set is found only within the core's room, and a like set is taken beyond it.
 * All that is built on it then stays nearly regular.
 */
public final class FullSolve {
    /** The second try gets at least so many times the operations of the first. */
    private static final int MORE = 10;

    /** A try that is less likely to pay gets so many times fewer operations. */
    private static final int LESS = 8;

    private final Space space;
    private final Budget budget;
    private final Losses losses;
    private final int horizon;
    private final int[] wins;
    private final int room;
    private int reachOfWins;
    private int reach;

    public FullSolve(Space space, Budget budget, int horizon, int[] wins, int room) {
        this.space = space;
        this.budget = budget;
        this.horizon = horizon;
        this.wins = wins;
        this.room = room;
        losses = new Losses(space, horizon);
    }

    /**
     * The loss set.
     *
     * @param ragged whether one of the wins is
     * @param like gives a set that is likely to differ little from the answer
     */
    public int lossSet(boolean ragged, IntSupplier like) {
        int set = space.within(budget.limit(Limit.REGULAR_SOLVE) / (ragged ? LESS : 1), this::byDiagrams, EXACT);
        set = set == TOO_LONG ? afterLongerTries(ragged) : set;
        reach = space.reach;
        if (Math.min(reachOfWins, reach) >= horizon) {
            return set;
        }
        reach = room;
        return new Splice(space).of(set, like.getAsInt(), room);
    }

    /** The weight up to which the loss set is that of the wins as they were united. */
    public int consistentTo() {
        return reach;
    }

    /** Whether it is proved only within the room. */
    public boolean isTruncated() {
        return Math.min(reachOfWins, reach) < Space.FAR;
    }

    private int afterLongerTries(boolean ragged) {
        long sums = Enumeration.size(space.weights, room);
        if (sums == Enumeration.TOO_MANY || !budget.tryReserve(sums * Enumeration.BYTES_PER_SUM)) {
            return space.generously(room, ragged, this::byDiagrams);
        }
        try {
            long few = MORE * budget.limit(Limit.REGULAR_SOLVE);
            int set = space.retry(ragged ? sums / LESS : Math.max(few, sums), ragged, this::byDiagrams);
            if (set == TOO_LONG && sums > few) {
                set = space.within(sums / LESS, this::byDiagrams, room);
            }
            return set == TOO_LONG ? new Enumeration(space, losses, room).solve(won(room)) : set;
        } finally {
            budget.release(sums * Enumeration.BYTES_PER_SUM);
        }
    }

    private int byDiagrams(int workRoom) {
        return losses.solve(won(workRoom), space.weights.length - 1, workRoom);
    }

    private int won(int workRoom) {
        Sets sets = new Sets(space);
        int won = NodeTable.NONE;
        reachOfWins = EXACT;
        for (int part : wins) {
            won = sets.union(won, part, workRoom);
            reachOfWins = Math.min(reachOfWins, space.reach);
        }
        return won;
    }
}
