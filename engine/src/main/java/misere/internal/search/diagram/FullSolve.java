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

    private static final int LEAST_FOR_A_SPLICE = 200_000;

    private final Space space;
    private final Budget budget;
    private final Losses losses;
    private final int horizon;
    private final int[] wins;
    private final int room;
    private final long operationsBefore;
    private int reachOfWins;
    private int reach;

    public FullSolve(Space space, Budget budget, int horizon, int[] wins, int room) {
        this.space = space;
        this.budget = budget;
        this.horizon = horizon;
        this.wins = wins;
        this.room = room;
        losses = new Losses(space, horizon);
        operationsBefore = space.operations();
    }

    /**
     * The loss set.
     *
     * @param ragged whether one of the wins is
     * @param like gives a set that is likely to differ little from the answer
     */
    public int lossSet(boolean ragged, IntSupplier like) {
        int set = space.within(budget.limit(Limit.REGULAR_SOLVE) / (ragged ? LESS : 1), this::byDiagrams, EXACT);
        return spliced(set == TOO_LONG ? afterLongerTries(ragged) : set, like);
    }

    /** The same with no try at a regular diagram, whose nodes would be in the way if it failed. */
    public int lossSetWithinRoom(IntSupplier like) {
        return spliced(enumerated(sumsToEnumerate()), like);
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
        long sums = sumsToEnumerate();
        if (sums == Enumeration.TOO_MANY) {
            return space.generously(room, ragged, this::byDiagrams);
        }
        int set = space.retry(ragged ? sums / LESS : Math.max(fewOperations(), sums), ragged, this::byDiagrams);
        if (set == TOO_LONG && sums > fewOperations()) {
            set = space.within(sums / LESS, this::byDiagrams, room);
        }
        return set == TOO_LONG ? enumerated(sums) : set;
    }

    private long fewOperations() {
        return MORE * budget.limit(Limit.REGULAR_SOLVE);
    }

    /** An enumeration leaves most of the free memory to the nodes and to other threads. */
    private long sumsToEnumerate() {
        long sums = Enumeration.size(space.weights, room);
        return sums <= (budget.memory() - budget.used()) / 4 / Enumeration.BYTES_PER_SUM ? sums : Enumeration.TOO_MANY;
    }

    /** It falls back on diagrams if the sums cannot be held. */
    private int enumerated(long sums) {
        if (sums == Enumeration.TOO_MANY || !budget.tryReserve(sums * Enumeration.BYTES_PER_SUM)) {
            return byDiagrams(room);
        }
        try {
            return new Enumeration(space, losses, room).solve(won(room));
        } finally {
            budget.release(sums * Enumeration.BYTES_PER_SUM);
        }
    }

    /** A splice unrolls every list to the room. Where that costs far more than the solve did, the set stays as it is. */
    private int spliced(int set, IntSupplier like) {
        reach = space.reach;
        if (Math.min(reachOfWins, reach) >= horizon) {
            return set;
        }
        long most = LEAST_FOR_A_SPLICE + space.operations() - operationsBefore;
        int beyond = like.getAsInt();
        int spliced = space.within(most, weight -> new Splice(space).of(set, beyond, weight), room);
        reach = spliced == TOO_LONG ? reach : room;
        return spliced == TOO_LONG ? set : spliced;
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
