package misere.internal.plan;

import java.util.Optional;
import misere.budget.Budget;
import misere.internal.domain.Domain;
import misere.internal.reduction.Generators;

/**
 * Plans the next table of a run with an automatic cut. The best cut rises with the heaps, and rows should come on the way
 * to a far goal. So a cut is judged on some multiple of the cores that the run has behind it, and is revised later.
 */
public final class NextTable {
    /** A cut is judged on at least so many cores, and on so many times those that the run has solved. */
    private static final long FEWEST_JUDGED = 30_000_000;

    private static final int JUDGED = 8;

    /** A table has room for so many times the cores on which its cut is judged. */
    private static final int ROOM = 40;

    /** Another cut starts from nothing. It is not looked for until the cores ahead are so many times those behind. */
    private static final int WORTH_A_NEW_START = 64;

    private NextTable() {}

    /**
     * A table for the heaps from {@code next} on. Its room goes to the {@code least} heap, and at most to that of the
     * goal, which holds the sums of all nearer heaps too.
     */
    public static Plan after(Optional<Plan> last, Stalls stalls, int next, int least, Workload goal, Budget budget) {
        Generators generators = Plan.reduce(goal, goal.largest(), budget);
        int highest = generators.countTo(stalls.ceiling(goal, next));
        Optional<Integer> kept = last.map(Plan::layout)
                .filter(layout -> !layout.isPlain())
                .map(layout -> generators.countTo(Math.min(layout.cut(), layout.largest())))
                .filter(levels -> levels <= highest);
        try (CoreCounts counts = new CoreCounts(generators, goal, budget)) {
            long done = kept.map(levels -> counts.at(levels, next - 1)).orElse(0L);
            long judged = Math.max(FEWEST_JUDGED, JUDGED * Math.min(done, Domain.MOST_CORES));
            int levels = kept.filter(own -> done > 1 && Math.min(counts.at(own), judged) / WORTH_A_NEW_START <= done)
                    .orElseGet(() ->
                            CutChoice.best(generators, goal, counts, generators.countTo(0), highest, judged, budget));
            Workload room = goal.upTo(counts.furthest(levels, least, Math.min(Domain.MOST_CORES, ROOM * judged)));
            Generators within = Plan.reduce(room, room.largest(), budget);
            return Plan.at(generators.heap(levels), within, room.largest(), room.horizon(within), room);
        }
    }
}
