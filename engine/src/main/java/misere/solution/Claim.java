package misere.solution;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import misere.analysis.Quotient;
import misere.analysis.Quotients;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.quotient.monoid.Span;
import misere.solution.stored.SolveStore;

/** A misère quotient from elsewhere, which is believed only if solving the game from its rules gives the same. */
public final class Claim {
    private final Ruleset ruleset;
    private final List<int[]> products;
    private final BitSet losses = new BitSet();
    private final int[] elementOfHeap;

    private final Span span;

    /** What a sum is in the claim and in truth. */
    private record ElementPair(int claimed, int real) {}

    /**
     * Refuses a table that is malformed.
     *
     * @param ruleset the game
     * @param products for each generator, its product with each element; element 0 is the identity
     * @param pPortion the elements that are losses
     * @param elementOfHeap the pretending function, from heap 0
     */
    public Claim(Ruleset ruleset, List<int[]> products, int[] pPortion, int[] elementOfHeap) {
        this.ruleset = ruleset;
        this.products = products.stream().map(int[]::clone).toList();
        this.elementOfHeap = elementOfHeap.clone();
        int order = products.isEmpty() ? 1 : products.get(0).length;
        require(products.size() <= 1_000, "it is past the limit of 1000 generators");
        require(products.stream().allMatch(row -> row.length == order), "its rows of products differ in length");
        require(
                Stream.concat(products.stream(), Stream.of(pPortion, elementOfHeap))
                        .flatMapToInt(Arrays::stream)
                        .allMatch(x -> x >= 0 && x < order),
                "it names an element that its table lacks");
        require(elementOfHeap.length > 0 && elementOfHeap[0] == 0, "heap 0 is not the identity");
        require(
                largestHeap() <= Quotients.lastHeap(ruleset),
                "it is past the limit of heap " + Quotients.lastHeap(ruleset));
        Arrays.stream(pPortion).forEach(losses::set);
        span = Span.of(this.products, order);
        require(span.members().length == order, "its generators do not give all its elements");
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new InputException("The quotient cannot be right: " + otherwise + ".");
        }
    }

    /** The game. */
    public Ruleset ruleset() {
        return ruleset;
    }

    /** The last heap of the pretending function. */
    public int largestHeap() {
        return elementOfHeap.length - 1;
    }

    /**
     * Solves the game to the claim's last heap, keeping the work in the store, and returns that solution if it is the
     * claimed one but for the numbering. Otherwise an {@link InputException} says where the claim fails.
     */
    public Solution confirm(SolveStore solves, Duration checkpointEvery, Budget budget) {
        requireCommutative(budget);
        try (StoredSolving storedSolving =
                new StoredSolving(ruleset, Convention.MISERE, largestHeap(), solves, checkpointEvery, budget)) {
            Solving solving = storedSolving.solving();
            // A false claim is mostly false early, and its game may be hard later.
            Solution solution = storedSolving.finish(() -> {
                if (solving.reached() % 8 == 0
                        && (solving.reached() < 128 || Integer.bitCount(solving.reached()) == 1)) {
                    compare(solving.soFar(), solving.reached(), budget);
                }
            });
            boolean covered = solution.covers(LargePosition.of(largestHeap()));
            int elements = compare(solution, covered ? largestHeap() : solving.reached(), budget);
            if (!covered) {
                throw new InputException("The quotient is right to heap " + solving.reached()
                        + ", but cannot be confirmed to its heap " + largestHeap() + ": "
                        + solving.limitMet().orElse("the game is " + solution.verdict() + " at the next."));
            }
            require(
                    elements == solution.quotient().order() && elements == span.members().length,
                    "it has " + span.members().length + " elements where the game has "
                            + solution.quotient().order());
            return solution;
        }
    }

    private void requireCommutative(Budget budget) {
        for (int[] first : products) {
            for (int[] second : products) {
                budget.check();
                for (int x = 0; x < first.length; x++) {
                    require(first[second[x]] == second[first[x]], "its products do not commute");
                }
            }
        }
    }

    /** Meets every pair that a sum of heaps up to {@code last} makes, and returns their number. */
    private int compare(Solution solution, int last, Budget budget) {
        Quotient quotient = solution.quotient();
        Elements valuation = solution.elements();
        Map<ElementPair, Integer> heaps = new LinkedHashMap<>();
        for (int heap = 1; heap <= last; heap++) {
            heaps.putIfAbsent(new ElementPair(elementOfHeap[heap], valuation.of(heap)), heap);
        }
        Map<ElementPair, Position> met = new HashMap<>(Map.of(new ElementPair(0, 0), Position.EMPTY));
        for (Deque<ElementPair> queue = new ArrayDeque<>(met.keySet()); !queue.isEmpty(); budget.check()) {
            ElementPair pair = queue.remove();
            Position sum = met.getOrDefault(pair, Position.EMPTY);
            if (losses.get(pair.claimed()) != quotient.isLoss(pair.real())) {
                throw new InputException("The quotient is wrong: it makes " + sum + " a "
                        + (quotient.isLoss(pair.real()) ? "win" : "loss") + " for the player to move in " + ruleset
                        + ", and the rules do not.");
            }
            heaps.forEach((step, heap) -> {
                ElementPair next = new ElementPair(
                        span.times(pair.claimed(), step.claimed()), quotient.times(pair.real(), step.real()));
                if (!met.containsKey(next)) {
                    met.put(next, sum.plus(Position.of(heap)));
                    queue.add(next);
                }
            });
        }
        return met.size();
    }
}
