package misere.internal.quotient.monoid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import misere.game.Convention;
import misere.game.Position;
import org.jspecify.annotations.Nullable;

/**
 * The mex interpolation principle in one quotient. Let S be a sum of generators with element x. A heap whose options
 * have the elements E may pretend to be S if
 *
 * <ol>
 *   <li>every option of S has its element in E;
 *   <li>no e in E has a y with both xy and ey losses; and
 *   <li>where S is empty, the heap has no move, or the play is misère and E holds a loss.
 * </ol>
 *
 * Under the held pass S must also have the heap's Grundy value. Under misère play all values are given here as 0.
 */
final class Interpolation {
    /** A search that gives up only costs a generator. */
    private static final int MOST_PARTIAL_SUMS = 2_000;

    /** A sum of generators, each named by its heap, with the elements of its options. */
    record ValuedSum(Position heaps, int element, int grundy, BitSet options) {}

    /** The start of a sum, with the elements that the rest of it could have. Equal ones go on alike. */
    private record Partial(int element, int grundy, BitSet rests) {}

    private final Monoid monoid;
    private final Convention convention;

    /** By heap, each as the sum of that heap alone. */
    private final NavigableMap<Integer, ValuedSum> generators = new TreeMap<>();

    private final Map<Position, ValuedSum> sums = new LinkedHashMap<>();
    private final @Nullable BitSet[] clashes;

    Interpolation(Monoid monoid, Convention convention) {
        this.monoid = monoid;
        this.convention = convention;
        clashes = new BitSet[monoid.order()];
        sum(Position.EMPTY);
    }

    void addGenerator(int heap, int element, int grundy, BitSet options) {
        generators.put(heap, new ValuedSum(Position.of(heap), element, grundy, options));
    }

    /** From one of the rows that {@link #writtenGenerators} gave. */
    void addGenerator(int[] written) {
        BitSet options = new BitSet();
        Arrays.stream(written).skip(3).forEach(options::set);
        addGenerator(written[0], written[1], written[2], options);
    }

    /** For a resume point: a row for each, with its heap, its element, its value and the elements of its options. */
    List<int[]> writtenGenerators() {
        return generators.values().stream()
                .map(each -> IntStream.concat(
                                IntStream.of(each.heaps().largest(), each.element(), each.grundy()),
                                each.options().stream())
                        .toArray())
                .toList();
    }

    ValuedSum sum(Position heaps) {
        ValuedSum known = sums.get(heaps);
        if (known != null) {
            return known;
        }
        int element = 0;
        int grundy = 0;
        BitSet options = new BitSet();
        for (int heap : heaps.heaps()) {
            ValuedSum generator = Objects.requireNonNull(generators.get(heap));
            BitSet more = times(options, generator.element());
            more.or(times(generator.options(), element));
            options = more;
            element = monoid.times(element, generator.element());
            grundy ^= generator.grundy();
        }
        ValuedSum sum = new ValuedSum(heaps, element, grundy, options);
        sums.put(heaps, sum);
        return sum;
    }

    private BitSet times(BitSet elements, int factor) {
        BitSet products = new BitSet();
        for (int x = elements.nextSetBit(0); x >= 0; x = elements.nextSetBit(x + 1)) {
            products.set(monoid.times(x, factor));
        }
        return products;
    }

    /** Whether a heap with these options and this value may pretend to be the sum. */
    boolean holds(ValuedSum sum, BitSet options, int grundy) {
        if (sum.grundy() != grundy || !allWithin(sum.options(), 0, options)) {
            return false;
        }
        if (sum.heaps().count() == 0
                && !options.isEmpty()
                && !(convention == Convention.MISERE && options.intersects(monoid.losses()))) {
            return false;
        }
        BitSet clashing = clashes[sum.element()];
        if (clashing == null) {
            BitSet alone = new BitSet();
            alone.set(sum.element());
            clashing = monoid.clashes(alone);
            clashes[sum.element()] = clashing;
        }
        return !clashing.intersects(options);
    }

    private boolean allWithin(BitSet elements, int factor, BitSet set) {
        for (int x = elements.nextSetBit(0); x >= 0; x = elements.nextSetBit(x + 1)) {
            if (!set.get(monoid.times(x, factor))) {
                return false;
            }
        }
        return true;
    }

    /** A sum of generators below the heap that it may pretend to be, if one is found. */
    @Nullable
    ValuedSum explain(int heap, BitSet options, int grundy) {
        for (ValuedSum known : sums.values()) {
            if (known.heaps().largest() < heap && holds(known, options, grundy)) {
                return known;
            }
        }
        return search(heap, options, grundy);
    }

    /**
     * Builds sums a generator at a time, shortest first. The whole must not clash with the options, and each generator
     * in it must have beside it an element that takes its own options into them. That leaves few elements for the rest.
     */
    private @Nullable ValuedSum search(int heap, BitSet options, int grundy) {
        BitSet possible = monoid.clashes(options);
        possible.flip(0, monoid.order());
        Map<ValuedSum, BitSet> companies = new LinkedHashMap<>();
        for (ValuedSum generator : generators.headMap(heap).values()) {
            BitSet fitting = companies(generator, possible, options);
            if (!fitting.isEmpty()) {
                companies.put(generator, fitting);
            }
        }
        Map<Partial, Position> met = new HashMap<>();
        List<Partial> queue = new ArrayList<>(List.of(new Partial(0, 0, possible)));
        for (int next = 0; next < Math.min(queue.size(), MOST_PARTIAL_SUMS); next++) {
            Partial start = queue.get(next);
            for (Map.Entry<ValuedSum, BitSet> step : companies.entrySet()) {
                Partial longer = extend(start, step.getKey(), step.getValue());
                if (longer.rests().isEmpty() || met.containsKey(longer)) {
                    continue;
                }
                Position heaps = (next == 0 ? Position.EMPTY : Objects.requireNonNull(met.get(start)))
                        .plus(step.getKey().heaps());
                if (longer.rests().get(0) && holds(sum(heaps), options, grundy)) {
                    return sum(heaps);
                }
                met.put(longer, heaps);
                queue.add(longer);
            }
        }
        return null;
    }

    private BitSet companies(ValuedSum generator, BitSet possible, BitSet options) {
        int[] row = monoid.row(generator.element());
        BitSet fitting = new BitSet();
        for (int company = 0; company < row.length; company++) {
            if (possible.get(row[company]) && allWithin(generator.options(), company, options)) {
                fitting.set(company);
            }
        }
        monoid.spend(row.length);
        return fitting;
    }

    private Partial extend(Partial start, ValuedSum generator, BitSet companies) {
        int[] row = monoid.row(generator.element());
        BitSet rests = new BitSet();
        for (int rest = 0; rest < row.length; rest++) {
            if (start.rests().get(row[rest]) && companies.get(monoid.times(rest, start.element()))) {
                rests.set(rest);
            }
        }
        monoid.spend(row.length);
        return new Partial(row[start.element()], start.grundy() ^ generator.grundy(), rests);
    }
}
