package misere.rule;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import misere.game.Convention;
import misere.game.Ruleset;
import misere.rule.Condition.Operator;

/**
 * A rule as it is stored. A list is its length and then its items.
 *
 * <pre>
 *  rule:         families  keeps  period  [progression]  [[condition]] of losses  [[condition]] of normal losses
 *  progression:  family  [base]  [step]
 *  condition:    [factor]  operator  value  modulus
 * </pre>
 */
public final class RuleNumbers {
    private static final List<Operator> OPERATORS = List.of(Operator.AT_MOST, Operator.EQUAL, Operator.AT_LEAST);

    private RuleNumbers() {}

    /** What {@link #read} takes. */
    public static int[] of(Rule rule) {
        Weights weights = rule.weights();
        List<Integer> out = new ArrayList<>(List.of(weights.families(), weights.keeps(), weights.period()));
        put(out, weights.progressions(), progression -> {
            out.add(progression.family());
            put(out, progression.base(), out::add);
            put(out, progression.step(), out::add);
        });
        for (Cases cases : List.of(rule.losses(), rule.normalLosses())) {
            put(
                    out,
                    cases.all(),
                    conditions -> put(out, conditions, each -> {
                        put(out, each.factors(), out::add);
                        out.addAll(List.of(OPERATORS.indexOf(each.operator()), each.value(), each.modulus()));
                    }));
        }
        return out.stream().mapToInt(Integer::intValue).toArray();
    }

    /** The rule, which is not proved again. */
    public static Rule read(Ruleset ruleset, Convention convention, int[] numbers) {
        IntBuffer in = IntBuffer.wrap(numbers);
        Supplier<Weights.Progression> progression =
                () -> new Weights.Progression(in.get(), take(in, in::get), take(in, in::get));
        Supplier<Condition> condition =
                () -> new Condition(take(in, in::get), OPERATORS.get(in.get()), in.get(), in.get());
        Supplier<Cases> cases = () -> new Cases(take(in, () -> take(in, condition)));
        Weights weights = new Weights(in.get(), in.get(), in.get(), take(in, progression));
        return new Rule(ruleset, convention, weights, cases.get(), cases.get());
    }

    private static <T> void put(List<Integer> out, List<T> items, Consumer<T> put) {
        out.add(items.size());
        items.forEach(put);
    }

    private static <T> List<T> take(IntBuffer in, Supplier<T> take) {
        return Stream.generate(take).limit(in.get()).toList();
    }
}
