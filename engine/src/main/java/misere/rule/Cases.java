package misere.rule;

import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A set of summaries: those that meet every condition of at least one case.
 *
 * @param all the cases
 */
public record Cases(List<List<Condition>> all) {
    static final Cases NONE = new Cases(List.of());

    /** Whether the set holds this summary. */
    public boolean hold(List<BigInteger> summary) {
        return all.stream().anyMatch(conditions -> conditions.stream().allMatch(each -> each.holds(summary)));
    }

    boolean hold(long[] summary) {
        for (List<Condition> conditions : all) {
            int met = 0;
            while (met < conditions.size() && conditions.get(met).holds(summary)) {
                met++;
            }
            if (met == conditions.size()) {
                return true;
            }
        }
        return false;
    }

    /** The fewest steps, each like that from one summary to the next, that end in the set, or more than {@code most}. */
    long firstMet(List<BigInteger> summary, List<BigInteger> next, long most) {
        BigInteger first = BigInteger.valueOf(most + 1);
        for (List<Condition> conditions : all) {
            // Each inequality holds from some step on, or up to some step. So all first hold at the latest start.
            BigInteger steps = conditions.stream()
                    .filter(each -> each.modulus() == 0)
                    .map(each -> each.start(summary, next))
                    .reduce(BigInteger.ZERO, BigInteger::max);
            List<BigInteger> there = IntStream.range(0, summary.size())
                    .mapToObj(i ->
                            next.get(i).subtract(summary.get(i)).multiply(steps).add(summary.get(i)))
                    .toList();
            first = conditions.stream().allMatch(each -> each.holds(there)) ? first.min(steps) : first;
        }
        return first.longValueExact();
    }

    /** The left-hand sides of its sloping conditions, the commonest first. */
    public List<List<Integer>> slopes() {
        List<List<Integer>> forms = bounds().stream()
                .filter(Condition::isSloping)
                .map(Condition::factors)
                .toList();
        return forms.stream()
                .distinct()
                .sorted(Comparator.comparingInt(form -> -Collections.frequency(forms, form)))
                .toList();
    }

    /** The conditions that are no congruences. */
    List<Condition> bounds() {
        return all.stream()
                .flatMap(List::stream)
                .filter(each -> each.modulus() == 0)
                .toList();
    }

    /** The least number that every modulus divides. */
    public int modulus() {
        return all.stream()
                .flatMap(List::stream)
                .mapToInt(condition -> Math.max(1, condition.modulus()))
                .reduce(1, Cases::lcm);
    }

    static int lcm(int a, int b) {
        return a / BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).intValue() * b;
    }
}
