package misere.solution;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import misere.analysis.ArithmeticPeriod;
import misere.budget.Budget;
import misere.game.Code;
import misere.game.GrundySequence;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.game.Ruleset;

/** Normal play with heaps of any size, by a proved period with a saltus. */
record SaltusPlay(ArithmeticPeriod period, GrundySequence values) implements PartialOracle {
    private record Removal(long taken, LargePosition leaves) {}

    @Override
    public boolean covers(LargePosition position) {
        return true;
    }

    @Override
    public BitSet losses(List<LargePosition> positions) {
        return PartialOracle.where(positions, position -> nimSum(position) == 0);
    }

    private long nimSum(LargePosition position) {
        return position.nimSum(heap -> period.value(heap, values));
    }

    /** The lightest moves that leave a loss. */
    Moves winningMoves(Ruleset ruleset, LargePosition position, int most, Budget budget) {
        Code code = ruleset.code().orElseThrow();
        if (code.mostParts(0) > 1) {
            throw new InputException("The winning splits of a heap past " + values.limit()
                    + " are not listed where the values have a saltus. Ask for the outcome alone.");
        }
        List<Removal> moves = new ArrayList<>();
        long nimSum = nimSum(position);
        for (int kind = 0; kind < position.kinds(); kind++) {
            budget.check();
            long heap = position.heap(kind);
            for (long left : heapsOf(nimSum ^ period.value(heap, values))) {
                if (left < heap && code.allows(heap - left, Long.signum(left))) {
                    moves.add(new Removal(heap - left, position.replace(kind, left)));
                }
            }
        }
        moves.sort(Comparator.comparingLong((Removal move) -> -move.taken())
                .thenComparing(Removal::leaves, LargePosition::bySmallestHeaps));
        return Moves.first(moves.stream().map(Removal::leaves).toList(), most);
    }

    /** Each heap of the first period leads to one heap of a given value at most. */
    private long[] heapsOf(long value) {
        return LongStream.range(0, period.start() + period.period())
                .map(heap -> {
                    long periods = heap < period.start() ? 0 : (value - values.of((int) heap)) / period.saltus();
                    return heap
                            + Math.max(0, Math.min(periods, LargePosition.LIMIT / period.period())) * period.period();
                })
                .filter(heap -> period.value(heap, values) == value)
                .toArray();
    }
}
