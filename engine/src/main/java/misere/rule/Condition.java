package misere.rule;

import java.math.BigInteger;
import java.util.List;

/**
 * A linear condition on a summary, such as x - 3b &le; 9, or a + b &equiv; 1 (mod 2).
 *
 * @param factors the factor of each number of the summary
 * @param operator how the sum compares with the value
 * @param value the right-hand side
 * @param modulus that of a congruence, whose operator is {@code EQUAL}, and otherwise 0
 */
public record Condition(List<Integer> factors, Operator operator, int value, int modulus) {
    /** How two numbers compare. */
    public enum Operator {
        /** At most. */
        AT_MOST("<="),
        /** Equal, or congruent. */
        EQUAL("="),
        /** At least. */
        AT_LEAST(">=");

        private final String sign;

        Operator(String sign) {
            this.sign = sign;
        }

        boolean allows(int comparison) {
            return comparison == 0 || this == (comparison < 0 ? AT_MOST : AT_LEAST);
        }

        @Override
        public String toString() {
            return sign;
        }
    }

    /** The left-hand side less the value. */
    private BigInteger excess(List<BigInteger> summary) {
        BigInteger sum = BigInteger.valueOf(-value);
        for (int i = 0; i < factors.size(); i++) {
            sum = sum.add(summary.get(i).multiply(BigInteger.valueOf(factors.get(i))));
        }
        return sum;
    }

    boolean holds(List<BigInteger> summary) {
        BigInteger excess = excess(summary);
        return operator.allows((modulus > 0 ? excess.mod(BigInteger.valueOf(modulus)) : excess).signum());
    }

    /** The first of the steps, each like that from one summary to the next, at which it can hold. */
    BigInteger start(List<BigInteger> summary, List<BigInteger> next) {
        BigInteger gap = excess(summary).abs();
        BigInteger rate = excess(next).subtract(excess(summary)).abs();
        return holds(summary) || rate.signum() == 0
                ? BigInteger.ZERO
                : gap.add(rate).subtract(BigInteger.ONE).divide(rate);
    }

    /** Whether it sets one number of the summary against another. */
    public boolean isSloping() {
        return modulus == 0 && factors.stream().filter(factor -> factor != 0).count() > 1;
    }

    boolean holds(long[] summary) {
        long excess = -value;
        for (int i = 0; i < summary.length; i++) {
            excess += summary[i] * factors.get(i);
        }
        return operator.allows(Long.signum(modulus > 0 ? excess % modulus : excess));
    }

    /** A left-hand side, as in {@code x-3b}. */
    public static String form(List<Integer> factors, List<String> letters) {
        StringBuilder form = new StringBuilder();
        for (int i = 0; i < factors.size(); i++) {
            int factor = factors.get(i);
            if (factor != 0) {
                form.append(factor < 0 ? "-" : form.isEmpty() ? "" : "+")
                        .append(Math.abs(factor) == 1 ? "" : Math.abs(factor))
                        .append(letters.get(i));
            }
        }
        return form.toString();
    }

    /** As a certificate has it. */
    public String format(List<String> letters) {
        return form(factors, letters) + " " + operator + " " + value + (modulus > 0 ? " mod " + modulus : "");
    }
}
