package misere.solution;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import misere.game.LargePosition;
import misere.game.Position;
import misere.search.Company;
import misere.search.Valuation;

/** What a {@link Method} has learnt: who wins the positions that it covers. */
interface PartialOracle {
    boolean covers(LargePosition position);

    /** The indices of the losses among positions that it covers. */
    BitSet losses(List<LargePosition> positions);

    /** For each kind of heap, the position without one heap of that kind, if it knows those as wholes. */
    default Optional<IntFunction<Company>> companies(LargePosition position) {
        return Optional.empty();
    }

    /** A finite monoid for the heaps up to this one, if it has one. */
    default Optional<Valuation> valuation(int largest) {
        return Optional.empty();
    }

    /** The partial oracle of a method that takes positions one at a time. */
    static PartialOracle of(Predicate<LargePosition> covers, Predicate<LargePosition> isLoss) {
        return new PartialOracle() {
            @Override
            public boolean covers(LargePosition position) {
                return covers.test(position);
            }

            @Override
            public BitSet losses(List<LargePosition> positions) {
                return where(positions, isLoss);
            }
        };
    }

    /** The partial oracle of a method that takes ordinary positions, a batch at a time. */
    static PartialOracle ofBatches(Function<List<Position>, BitSet> losses) {
        return new PartialOracle() {
            @Override
            public boolean covers(LargePosition position) {
                return position.isOrdinary();
            }

            @Override
            public BitSet losses(List<LargePosition> positions) {
                return losses.apply(
                        positions.stream().map(LargePosition::toPosition).toList());
            }
        };
    }

    /** The indices of the positions that pass a test. */
    static BitSet where(List<LargePosition> positions, Predicate<LargePosition> test) {
        BitSet found = new BitSet();
        for (int i = 0; i < positions.size(); i++) {
            found.set(i, test.test(positions.get(i)));
        }
        return found;
    }
}
