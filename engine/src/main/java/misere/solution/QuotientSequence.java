package misere.solution;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import misere.analysis.Quotient;
import misere.budget.SearchStopped;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.solution.stored.Attempt;
import misere.solution.stored.SolveStore;
import misere.solution.stored.Summary;

/**
 * A game's quotient heap by heap, as a view of its solve.
 *
 * @param solution it holds the last finite quotient
 * @param summary the verdict, which says what lies past that quotient
 */
public record QuotientSequence(Solution solution, Summary summary) {
    /** Presenting a quotient costs more than most heaps do. */
    private static final long NANOS_BETWEEN_NEWS = 1_000_000_000L;

    /**
     * The size of the quotient at one heap.
     *
     * @param heap the largest heap
     * @param order the number of elements
     * @param pPortion the number of those that are losses
     */
    public record Order(int heap, int order, int pPortion) {}

    private QuotientSequence(Solution solution) {
        this(solution, solution.summary());
    }

    static QuotientSequence of(
            Game game, SolveStore solves, int last, Duration checkpointEvery, Consumer<QuotientSequence> soFar) {
        Optional<Attempt> ended =
                solves.read(game.ruleset()).filter(attempt -> attempt.stoppedClosing() && attempt.settles(last));
        int end = ended.map(Attempt::reached).orElse(last);
        try (StoredSolving storedSolving =
                new StoredSolving(game.ruleset(), game.convention(), end, solves, checkpointEvery, game.budget())) {
            Solving solving = storedSolving.solving();
            long[] told = {System.nanoTime()};
            try {
                storedSolving.finishBriefly(() -> {
                    if (System.nanoTime() - told[0] > NANOS_BETWEEN_NEWS) {
                        soFar.accept(new QuotientSequence(solving.soFar()));
                        told[0] = System.nanoTime();
                    }
                });
                if (solving.limitMet().isPresent()) {
                    throw new InputException(solving.limitMet().get());
                }
            } catch (SearchStopped | InputException e) {
                soFar.accept(new QuotientSequence(solving.soFar()));
                throw e;
            }
            return ended.filter(stored -> solving.reached() == end)
                    .map(stored -> new QuotientSequence(solving.soFar(), stored.summary()))
                    .orElseGet(() -> new QuotientSequence(solving.soFar()));
        }
    }

    /** Whether the quotient of the heaps up to this one is known to be finite. */
    public boolean covers(int heap) {
        return solution.covers(LargePosition.of(heap));
    }

    /** Whether going on to this heap would add nothing. */
    boolean settles(int heap) {
        return covers(heap) || summary.verdict() == Summary.Verdict.INFINITE;
    }

    /** The orders at the heaps after one and up to another, as far as they are known to be finite. */
    public List<Order> orders(int after, int last) {
        return orders(solution.quotient(), after, last);
    }

    /** The same from a quotient, which gives its own heaps, and all heaps if it has a period. */
    public static List<Order> orders(Quotient whole, int after, int last) {
        List<Integer> generators = whole.generatorHeaps();
        List<Order> orders = new ArrayList<>();
        Quotient part = null;
        for (int heap :
                whole.ruleset().heapsTo(whole.periodicity().isPresent() ? last : Math.min(last, whole.largestHeap()))) {
            if (heap > after) {
                // Any other heap is a sum of earlier ones, and changes nothing.
                part = part == null || generators.contains(heap) ? whole.at(heap) : part;
                orders.add(new Order(heap, part.order(), part.pPortion().size()));
            }
        }
        return orders;
    }
}
