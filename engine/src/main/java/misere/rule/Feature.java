package misere.rule;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A number read off a summary, on which a case may put a condition.
 *
 * @param modulus what the linear form is taken modulo, or 0
 * @param cap the value past which the sample can't tell values apart
 */
record Feature(List<Integer> factors, int modulus, int cap) {
    private static final int MOST_FORMS = 64;

    int of(long[] summary) {
        long sum = 0;
        for (int i = 0; i < summary.length; i++) {
            sum += summary[i] * factors.get(i);
        }
        return (int) (modulus > 0 ? sum % modulus : Math.min(sum, cap));
    }

    int terms() {
        return (int) factors.stream().filter(factor -> factor != 0).count();
    }

    /** Each number, the differences of like numbers, and each top against each counter at the rate that it is weighed. */
    static List<Feature> linear(Weights weights, List<Counter> counters) {
        int tops = weights.tops();
        int size = tops + counters.size();
        Set<Feature> features = new LinkedHashSet<>();
        for (int i = 0; i < size; i++) {
            boolean repeats = i >= tops && counters.get(i - tops).cycle() > 0;
            features.add(new Feature(
                    form(size, i, 1, i, 1), 0, repeats ? counters.get(i - tops).repeatsFrom() : Integer.MAX_VALUE));
            for (int j = i + 1; j < size && !repeats; j++) {
                if (j < tops || (i >= tops && counters.get(j - tops).cycle() == 0)) {
                    features.add(new Feature(form(size, i, 1, j, -1), 0, Integer.MAX_VALUE));
                } else if (counters.get(j - tops).cycle() == 0) {
                    for (Weights.Progression progression : weights.progressions()) {
                        int step = progression.step().get(j - tops);
                        int common = BigInteger.valueOf(step)
                                .gcd(BigInteger.valueOf(weights.period()))
                                .intValue();
                        if (step > 0) {
                            List<Integer> form = form(size, i, step / common, j, -weights.period() / common);
                            features.add(new Feature(form, 0, Integer.MAX_VALUE));
                        }
                    }
                }
            }
        }
        return List.copyOf(features);
    }

    private static List<Integer> form(int size, int i, int first, int j, int second) {
        return IntStream.range(0, size)
                .mapToObj(place -> place == i ? first : place == j ? second : 0)
                .toList();
    }

    /** Sums of the numbers modulo each prime power that divides the modulus: all of them if they are few. */
    static List<Feature> remainders(Weights weights, List<Counter> counters, int modulus) {
        List<Feature> features = new ArrayList<>();
        int tops = weights.tops();
        int all = counters.stream()
                .mapToInt(counter -> Math.max(1, counter.cycle()))
                .reduce(modulus, Cases::lcm);
        for (int each = 2; each <= all; each++) {
            int power = each;
            if (all % power != 0 || !isPrimePower(power)) {
                continue;
            }
            List<int[]> forms = List.of(new int[tops + counters.size()]);
            for (int place = 0; place < tops + counters.size(); place++) {
                // A top whose family has one remainder tells nothing by it, and a counter that repeats has its cycle.
                int cycle = place < tops ? 0 : counters.get(place - tops).cycle();
                if ((cycle == 0 ? modulus : cycle) % power != 0
                        || (place < tops && weights.families() > 1 && weights.period() % power == 0)) {
                    continue;
                }
                List<int[]> more = new ArrayList<>(forms);
                for (int[] form : forms) {
                    boolean leads = Arrays.stream(form).allMatch(factor -> factor == 0);
                    for (int factor = 1;
                            factor < (leads ? 2 : power) && (leads || more.size() < MOST_FORMS);
                            factor++) {
                        more.add(form.clone());
                        more.get(more.size() - 1)[place] = factor;
                    }
                }
                forms = more;
            }
            forms.stream()
                    .skip(1)
                    .forEach(form ->
                            features.add(new Feature(Arrays.stream(form).boxed().toList(), power, 0)));
        }
        return features;
    }

    private static boolean isPrimePower(int number) {
        int prime = IntStream.rangeClosed(2, number)
                .filter(d -> number % d == 0)
                .min()
                .orElseThrow();
        return IntStream.rangeClosed(2, number).allMatch(d -> number % d != 0 || d % prime == 0);
    }
}
