package misere.checker;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;

/**
 * Sets of whole numbers that addition and order define. Each variable takes the place of a heap's count in an {@link
 * Automaton}. A number r + radix q is read as the few digits of r and then those of q, because an automaton that knows
 * remainders early is far smaller. Every set depends on the numbers alone, whichever r they are written with.
 */
final class Arithmetic {
    /** The variable that holds a number for a moment. No finished set depends on it. */
    static final int SCRATCH = 1;

    final Automaton nothing;

    private final int radix;
    private final int earlyRounds;

    Arithmetic(int variables, int radix, LongConsumer work) {
        this.radix = radix;
        earlyRounds = Integer.SIZE - Integer.numberOfLeadingZeros(radix - 1);
        nothing = new Automaton(new int[variables + 1][], new boolean[variables + 1][], work).constant(false);
    }

    /** Where the variables times their factors add up to at most the bound. A state is 64 x what is left, plus the round. */
    Automaton atMost(Map<Integer, Integer> factors, long bound) {
        Automaton.Transition transition = (variable, state, digit) -> {
            int round = (int) (state & 63);
            long place = round < earlyRounds ? 1L << round : 1;
            long left = (state >> 6) - place * digit * factors.getOrDefault(variable, 0);
            if (variable > 1) {
                return 64 * left + round;
            }
            int divisor = round == earlyRounds ? 2 : round + 1 == earlyRounds ? radix : 1;
            return 64 * Math.floorDiv(left, divisor) + Math.min(round + 1, earlyRounds);
        };
        return nothing.build(64 * bound, transition, (variable, state) -> state >= 0);
    }

    Automaton atLeast(Map<Integer, Integer> factors, long bound) {
        return atMost(factors, bound - 1).not();
    }

    Automaton equal(Map<Integer, Integer> factors, long value) {
        return atMost(factors, value).and(atLeast(factors, value));
    }

    Automaton is(int variable, int value) {
        return equal(Map.of(variable, 1), value);
    }

    Automaton notAbove(int x, int y) {
        return atMost(Map.of(x, 1, y, -1), 0);
    }

    /** Where the sum is the first value, or is above it by a multiple of the step. */
    Automaton progression(Map<Integer, Integer> factors, int first, int step) {
        Map<Integer, Integer> all = new HashMap<>(factors);
        all.put(SCRATCH, -step);
        return equal(all, first).withAnyCount(SCRATCH);
    }

    Automaton congruent(Map<Integer, Integer> factors, int value, int modulus) {
        Map<Integer, Integer> positive = new HashMap<>(factors);
        positive.replaceAll((variable, factor) -> Math.floorMod(factor, modulus));
        return progression(positive, Math.floorMod(value, modulus), modulus);
    }

    /** The value of a variable, from the digits of an {@link Automaton#example}. */
    BigInteger value(int variable, List<int[]> digits) {
        BigInteger value = BigInteger.ZERO;
        for (int round = 0; round < digits.size(); round++) {
            BigInteger place = round < earlyRounds
                    ? BigInteger.ONE.shiftLeft(round)
                    : BigInteger.valueOf(radix).shiftLeft(round - earlyRounds);
            value = digits.get(round)[variable] == 0 ? value : value.add(place);
        }
        return value;
    }
}
