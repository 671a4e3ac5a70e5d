package misere.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.GrundyValues;
import misere.game.Position;
import misere.game.Ruleset;
import misere.search.Search;
import misere.search.Strategy;
import org.agrona.collections.Long2LongHashMap;

/** Tests a quotient without diagrams: against the plain search on light sums, and against the rules on heavy ones. */
final class QuotientCheck implements AutoCloseable {
    private static final int SAMPLES = 100;
    private static final int MOST_HEAPS = 8;

    /** No follower of a light sum has more tokens, which keeps the plain search instant. */
    private static final int LIGHT = 25;

    private final Ruleset ruleset;
    private final Convention convention;
    private final GrundyValues values;
    private final Search plain;

    /** The most tokens that each heap can turn into, capped just past {@link #LIGHT}. */
    private final int[] potential;

    QuotientCheck(Ruleset ruleset, Convention convention, int largest, Budget budget) {
        this.ruleset = ruleset;
        this.convention = convention;
        values = new GrundyValues(ruleset, largest);
        plain = new Search(ruleset, convention, Strategy.PLAIN, budget);
        potential = new int[largest + 1];
        for (int heap : ruleset.heapsTo(largest)) {
            int most = ruleset.options(heap).stream().mapToInt(this::potential).reduce(ruleset.tokens(heap), Math::max);
            potential[heap] = Math.min(LIGHT + 1, most);
        }
    }

    private int potential(Position position) {
        return Arrays.stream(position.heaps()).map(heap -> potential[heap]).sum();
    }

    void require(Quotient quotient, int largest) {
        if (distinguishable(quotient) != quotient.order()) {
            throw failure(largest, "two of its elements are indistinguishable");
        }
        int[] heaps = ruleset.heapsTo(largest);
        Random random = new Random(largest);
        List<Position> light = new ArrayList<>();
        for (int sample = 0; sample < SAMPLES && heaps.length > 0; sample++) {
            Position heavy = Position.of(random.ints(random.nextInt(MOST_HEAPS + 1), 0, heaps.length)
                    .map(i -> heaps[i])
                    .toArray());
            if (predicts(quotient, heavy) != followsFromOptions(quotient, heavy)) {
                throw failure(largest, "it breaks the rules at " + ruleset.format(heavy));
            }
            light.add(lightSum(heaps, random));
        }
        BitSet losses = plain.losses(light);
        for (int i = 0; i < light.size(); i++) {
            if (predicts(quotient, light.get(i)) != losses.get(i)) {
                throw failure(largest, "the plain search disagrees at " + ruleset.format(light.get(i)));
            }
        }
    }

    private Position lightSum(int[] heaps, Random random) {
        Position sum = Position.EMPTY;
        for (int tries = random.nextInt(2 * MOST_HEAPS); tries > 0; tries--) {
            Position more = sum.plus(Position.of(heaps[random.nextInt(Math.min(LIGHT, heaps.length))]));
            sum = potential(more) <= LIGHT ? more : sum;
        }
        return sum;
    }

    private static boolean predicts(Quotient quotient, Position position) {
        return quotient.isLoss(quotient.elementOf(position));
    }

    private boolean followsFromOptions(Quotient quotient, Position position) {
        List<Position> moves = ruleset.moves(position);
        if (moves.isEmpty()) {
            return convention != Convention.MISERE;
        }
        return moves.stream().noneMatch(move -> predicts(quotient, move))
                && !(convention == Convention.PASS && values.of(position) == 0);
    }

    /** Moore's refinement: the number of classes that multiplying and then asking who wins can tell apart. */
    private static int distinguishable(Quotient quotient) {
        int[] block = IntStream.range(0, quotient.order())
                .map(x -> quotient.isLoss(x) ? 1 : 0)
                .toArray();
        int blocks = 1;
        for (int before = 0; before != blocks; ) {
            before = blocks;
            for (int[] times : quotient.presentation().action()) {
                Long2LongHashMap numbers = new Long2LongHashMap(-1);
                int[] old = block.clone();
                Arrays.setAll(block, x -> (int)
                        numbers.computeIfAbsent(((long) old[x] << 32) | old[times[x]], (long pair) -> numbers.size()));
                blocks = numbers.size();
            }
        }
        return blocks;
    }

    private IllegalStateException failure(int largest, String reason) {
        return new IllegalStateException(
                "The quotient of " + ruleset + " at heap " + largest + " failed its check: " + reason + ".");
    }

    @Override
    public void close() {
        plain.close();
    }
}
