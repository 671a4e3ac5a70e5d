package misere.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.GrundySequence;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.quotient.monoid.QuotientFinder.Action;
import misere.internal.quotient.monoid.Submonoid;
import org.jspecify.annotations.Nullable;

/**
 * The exact quotient of all sums of a game's heaps up to some size: a finite commutative monoid with its P-portion.
 * Elements are numbered by their shortest words, and 0 is the identity.
 */
public final class Quotient {
    private final Ruleset ruleset;
    private final Convention convention;
    private final int largest;
    private final Presentation presentation;
    private final BitSet losses = new BitSet();
    private final int[] elementOfHeap;

    /** The products as they were found. A later quotient with the very same list has the same presentation. */
    private final List<int[]> products;

    private final Repeats repeats;

    @SuppressWarnings("ReferenceEquality") // See the field.
    Quotient(Ruleset ruleset, Convention convention, Action action, GrundySequence values, @Nullable Quotient earlier) {
        this.ruleset = ruleset;
        this.convention = convention;
        largest = action.elementOfHeap().length - 1;
        products = action.times();
        presentation = earlier != null && earlier.products == products
                ? earlier.presentation
                : new Presentation(products, action.order());
        action.losses().stream().forEach(element -> losses.set(presentation.renumber(element)));
        elementOfHeap = Arrays.stream(action.elementOfHeap())
                .map(presentation::renumber)
                .toArray();
        repeats = repeats(convention, elementOfHeap, values);
    }

    /** Under the held pass two heaps are alike only if their Grundy values agree too. */
    static Repeats repeats(Convention convention, int[] elementOfHeap, GrundySequence values) {
        long[] kinds = new long[elementOfHeap.length];
        for (int heap = 1; heap < kinds.length; heap++) {
            long value = convention == Convention.PASS
                    ? values.extendTo(heap, () -> {}).of(heap)
                    : 0;
            kinds[heap] = (value << Integer.SIZE) | elementOfHeap[heap];
        }
        return new Repeats(kinds);
    }

    /** The quotient of the heaps up to another one: any smaller, or with a proved period any at all. */
    public Quotient at(int heap) {
        if (heap == largest) {
            return this;
        }
        Periodicity period = heap > largest ? periodicity().orElse(null) : null;
        int[] elements = IntStream.rangeClosed(0, heap)
                .map(each -> elementOfHeap(period == null ? each : period.firstLike(each)))
                .toArray();
        long generators =
                generatorHeaps().stream().filter(first -> first <= heap).count();
        List<int[]> rows =
                Arrays.stream(presentation.action()).limit(generators).toList();
        return new Quotient(
                ruleset,
                convention,
                Submonoid.reduced(new Action(rows, losses, elements, order())),
                new GrundySequence(ruleset),
                null);
    }

    /** The game. */
    public Ruleset ruleset() {
        return ruleset;
    }

    /** How the game ends. */
    public Convention convention() {
        return convention;
    }

    /** The largest heap of the sums that it classifies. */
    public int largestHeap() {
        return largest;
    }

    /** For each generator of the presentation, the first heap that is it. */
    public List<Integer> generatorHeaps() {
        List<Integer> heaps = new ArrayList<>();
        int[][] generators = presentation.action();
        for (int heap = 1; heaps.size() < generators.length; heap++) {
            if (elementOfHeap[heap] == generators[heaps.size()][0]) {
                heaps.add(heap);
            }
        }
        return heaps;
    }

    /** The last heap at which the quotient grew, or 0. */
    public int lastGrowth() {
        return generatorHeaps().stream().reduce(0, Math::max);
    }

    /** The number of elements. */
    public int order() {
        return presentation.order();
    }

    /** Generators, relations and the name of each element. */
    public Presentation presentation() {
        return presentation;
    }

    /** The product of two elements. */
    public int times(int x, int y) {
        return presentation.times(x, y);
    }

    /** The pretending function: the element that a sum is. */
    public int elementOf(Position position) {
        int product = 0;
        for (int heap : position.heaps()) {
            product = times(product, elementOfHeap(heap));
        }
        return product;
    }

    /** The same for any number of heaps, and with a proved period for heaps of any size. */
    public int elementOf(LargePosition position) {
        Optional<Periodicity> period = position.largest() > largest ? periodicity() : Optional.empty();
        int product = 0;
        for (int kind = 0; kind < position.kinds(); kind++) {
            long heap = position.heap(kind);
            int square = elementOfHeap(
                    heap > largest && period.isPresent()
                            ? period.get().firstLike(heap)
                            : (int) Math.min(heap, Integer.MAX_VALUE));
            for (long count = position.count(kind); count > 0; count /= 2, square = times(square, square)) {
                product = count % 2 == 1 ? times(product, square) : product;
            }
        }
        return product;
    }

    /** The element that one heap is. */
    public int elementOfHeap(int heap) {
        if (heap < 0 || heap > largest) {
            throw new InputException(
                    "This quotient is of the heaps up to " + largest + ", and has no heap " + heap + ".");
        }
        return elementOfHeap[heap];
    }

    /** The lightest sum of smaller heaps that is the same element as this heap. With none, the quotient grows there. */
    public Optional<Position> olderSum(int heap, Budget budget) {
        int element = elementOfHeap(heap);
        return LightestSum.of(ruleset, heap - 1, this::elementOf, sum -> elementOf(sum) == element, budget);
    }

    /** Whether the sums that are this element are losses for the player to move. */
    public boolean isLoss(int element) {
        return losses.get(element);
    }

    /** The elements that are losses. */
    public List<Integer> pPortion() {
        return losses.stream().boxed().toList();
    }

    /** The elements that are their own squares. */
    public List<Integer> idempotents() {
        return IntStream.range(0, order()).filter(x -> times(x, x) == x).boxed().toList();
    }

    /** The least ideal, a group: what every sum falls into once enough is added. */
    public List<Integer> kernel() {
        int identity = idempotents().stream().reduce(0, this::times);
        return IntStream.range(0, order())
                .map(x -> times(x, identity))
                .distinct()
                .sorted()
                .boxed()
                .toList();
    }

    /** The nim-sums, ascending, of the sums that are losses in the kernel. {@code poll} may throw to end the work. */
    public List<Integer> kernelLossNimSums(Runnable poll) {
        GrundySequence values = new GrundySequence(ruleset).extendTo(largest, poll);
        BitSet[] nimSums = new BitSet[order()];
        Arrays.setAll(nimSums, unused -> new BitSet());
        List<int[]> pending = new ArrayList<>(List.of(new int[] {0, 0}));
        Set<List<Integer>> met = new HashSet<>();
        int[] heaps = IntStream.rangeClosed(1, largest)
                .filter(heap -> met.add(List.of(elementOfHeap[heap], values.of(heap))))
                .toArray();
        while (!pending.isEmpty()) {
            int[] sum = pending.remove(pending.size() - 1);
            if (!nimSums[sum[0]].get(sum[1])) {
                nimSums[sum[0]].set(sum[1]);
                poll.run();
                for (int heap : heaps) {
                    pending.add(new int[] {times(sum[0], elementOfHeap[heap]), sum[1] ^ values.of(heap)});
                }
            }
        }
        BitSet found = new BitSet();
        kernel().stream().filter(this::isLoss).forEach(element -> found.or(nimSums[element]));
        return found.stream().boxed().toList();
    }

    /** Whether this is the misère quotient of Nim up to some heap. Under other conventions it is false. */
    public boolean isTame() {
        if (convention != Convention.MISERE || order() <= 2) {
            return convention == Convention.MISERE;
        }
        // Nim's is {1, a} above a group of exponent two, and its losses are a and that group's identity.
        List<Integer> kernel = kernel();
        int identity = times(kernel.get(0), kernel.get(0));
        return order() == kernel.size() + 2
                && kernel.stream().allMatch(x -> times(x, x) == identity)
                && pPortion().equals(List.of(1, identity))
                && times(1, 1) == 0;
    }

    /**
     * The period of the pretending function, where the periodicity theorem proves one, which takes a finite octal code.
     * This quotient is then that of the whole game. Under the held pass it is also a period of the Grundy values.
     */
    public Optional<Periodicity> periodicity() {
        return repeats.proved(ruleset);
    }

    /**
     * A period that the last heaps show three times or more and that is not proved. Its {@code provedAt} is the heap to
     * which it would have to last. It says how far to go, and nothing about any larger heap.
     */
    public Optional<Periodicity> observedPeriodicity() {
        return repeats.observed(ruleset);
    }
}
