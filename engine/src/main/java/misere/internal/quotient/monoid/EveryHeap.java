package misere.internal.quotient.monoid;

import misere.budget.Budget;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.search.diagram.Losses;
import misere.internal.search.diagram.OutOfNodes;
import misere.internal.search.diagram.Space;
import misere.internal.search.reduction.Generators;
import org.jspecify.annotations.Nullable;

/**
 * Quotients with no pretence: every heap that is not proved equal to a sum of smaller ones is a generator. One space
 * serves many heaps, so each reuses the work of those before.
 */
public final class EveryHeap implements QuotientFinder {
    private static final int BYTES_PER_ELEMENT = 400;

    /** The diagrams for the heaps up to {@code last}. */
    private record HeapDiagrams(int last, Generators generators, Space space) {}

    private final Ruleset ruleset;
    private final Convention convention;
    private final int largest;
    private final Budget budget;
    private @Nullable HeapDiagrams diagrams;
    private Action action;

    public EveryHeap(Ruleset ruleset, Convention convention, int largest, Budget budget) {
        this.ruleset = ruleset;
        this.convention = convention;
        this.largest = largest;
        this.budget = budget;
        action = Monoid.trivial(convention, budget).action(new int[1]);
    }

    @Override
    public boolean moveTo(int heap) {
        return moveTo(heap, Long.MAX_VALUE);
    }

    /** Gives up if some list finds no period, or none in about so many operations. */
    boolean moveTo(int heap, long operations) {
        if (heap > ruleset.largestSearched()) {
            throw new InputException(
                    "With every heap as a generator, the limit is heap " + ruleset.largestSearched() + ".");
        }
        if (diagrams == null || heap > diagrams.last()) {
            close();
            // The reduction is paid for at once, so a far goal is approached in stages.
            int last = Math.min(Math.min(largest, ruleset.largestSearched()), heap + 64);
            Generators generators = new Generators(ruleset, convention, last, false);
            diagrams = new HeapDiagrams(
                    last, generators, new Space(generators, budget, budget.memory() / 4 * 3, 64 << 20, budget::check));
        }
        Space space = diagrams.space();
        Generators generators = diagrams.generators();
        OutOfNodes failure = new OutOfNodes();
        for (int attempt = 0; attempt < 2; attempt++) {
            space.allowOperations(operations);
            try {
                action = solve(heap, generators, space);
                return true;
            } catch (Losses.NoPeriod e) {
                return false;
            } catch (OutOfNodes e) {
                if (space.isOutOfOperations()) {
                    return false;
                }
                failure = e;
                space.clear();
            }
        }
        throw failure.explain(budget, "the diagram of the quotient at heap " + ruleset.label(heap));
    }

    private Action solve(int last, Generators generators, Space space) {
        Shifts shifts = new Shifts(space, convention, generators.countTo(last));
        int[] elementOfHeap = new int[last + 1];
        for (int heap : ruleset.heapsTo(last)) {
            int[] sum = generators.reduce(Position.of(heap)).generators();
            long largestOrder = (budget.memory() - budget.used()) / BYTES_PER_ELEMENT + 1;
            if (shifts.elementOf(sum) == Shifts.NEW && !shifts.addLetter(sum, largestOrder)) {
                throw budget.exhausted("a quotient of more than " + shifts.order() + " elements");
            }
            elementOfHeap[heap] = shifts.elementOf(sum);
        }
        return new Action(shifts.letters, shifts.losses(), elementOfHeap, shifts.order());
    }

    @Override
    public int reached() {
        return action.elementOfHeap().length - 1;
    }

    @Override
    public Action action() {
        return action;
    }

    /** Frees the diagrams. They are made again if they are needed. */
    @Override
    public void close() {
        if (diagrams != null) {
            diagrams.space().close();
            diagrams = null;
        }
    }
}
