package misere.checker;

import static misere.checker.Arithmetic.SCRATCH;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import misere.checker.RuleStatement.StatedCondition;
import misere.checker.RuleStatement.StatedWeight;

/** Sets of a rule's summaries, and what adding a heap does to them. Every other argument names a variable. */
final class Summaries {
    /** Each family's heaps are in it or are 0, and stand largest first. Every sum has such a summary. */
    final Automaton valid;

    final Automaton zero;

    private final ClaimedRule rule;
    private final Arithmetic numbers;
    private final Map<List<Integer>, Automaton> additions = new HashMap<>();

    Summaries(ClaimedRule rule, Arithmetic numbers) {
        this.rule = rule;
        this.numbers = numbers;
        Automaton sorted = numbers.nothing.not();
        for (List<Integer> family : rule.families) {
            for (int top : family) {
                sorted = sorted.and(numbers.is(top, 0).or(inFamily(top, family)));
                sorted = top == family.get(0) ? sorted : sorted.and(numbers.notAbove(top, top - 1));
            }
        }
        valid = sorted;
        Map<Integer, Integer> all = new HashMap<>();
        for (int variable = ClaimedRule.FIRST_LETTER; variable <= rule.variables(); variable++) {
            all.put(variable, 1);
        }
        zero = numbers.atMost(all, 0);
    }

    /** The valid summaries that meet every condition of some case. */
    Automaton meeting(List<List<StatedCondition>> cases) {
        Automaton any = numbers.nothing;
        for (List<StatedCondition> conditions : cases) {
            any = any.or(conditions.stream().map(this::meeting).reduce(valid, Automaton::and));
        }
        return any;
    }

    private Automaton meeting(StatedCondition condition) {
        Map<Integer, Integer> factors = new HashMap<>();
        condition.factors().forEach((letter, factor) -> factors.put(rule.variable(letter), factor));
        return switch (condition.modulus() > 0 ? "mod" : condition.relation()) {
            case "mod" -> numbers.congruent(factors, condition.value(), condition.modulus());
            case "<=" -> numbers.atMost(factors, condition.value());
            case ">=" -> numbers.atLeast(factors, condition.value());
            default -> numbers.equal(factors, condition.value());
        };
    }

    /** The heaps that one row of weights speaks of. */
    private Automaton inRow(int heap, StatedWeight row) {
        return numbers.progression(Map.of(heap, 1), row.heap(), row.period());
    }

    Automaton inFamily(int heap, List<Integer> family) {
        return inRowsOf(heap, rule.families.indexOf(family) + 1);
    }

    Automaton inNoFamily(int heap) {
        return inRowsOf(heap, 0);
    }

    private Automaton inRowsOf(int heap, int familyNumber) {
        Automaton heaps = numbers.nothing;
        for (StatedWeight row : rule.weights) {
            heaps = row.family() == familyNumber ? heaps.or(inRow(heap, row)) : heaps;
        }
        return heaps;
    }

    /** Where the scratch variable is a counter plus or minus the heap's weight in it. */
    private Automaton addition(int heap, int counter, int sign) {
        return additions.computeIfAbsent(List.of(heap, counter, sign), unused -> {
            Automaton all = numbers.nothing;
            int p = rule.period;
            for (StatedWeight row : rule.weights) {
                int base = sign * row.weight().get(rule.counters.indexOf(counter));
                int step = sign * row.step().get(rule.counters.indexOf(counter));
                Map<Integer, Integer> change = Map.of(SCRATCH, p, counter, -p, heap, -step);
                all = all.or(inRow(heap, row).and(numbers.equal(change, (long) p * base - (long) step * row.heap())));
            }
            return all;
        });
    }

    /** The heaps whose weight in this counter is not 0. */
    Automaton weighing(int heap, int counter) {
        Automaton grows = addition(heap, counter, 1)
                .and(numbers.notAbove(SCRATCH, counter).not());
        return grows.withAnyCount(SCRATCH).withAnyCount(counter);
    }

    /** The summaries that are in the set once the heap's weight is added to their counters, or taken from them. */
    Automaton weighed(Automaton set, int heap, int sign) {
        Automaton before = set;
        for (int counter : rule.counters) {
            before = before.swapped(counter, SCRATCH)
                    .and(addition(heap, counter, sign))
                    .withAnyCount(SCRATCH);
        }
        return before;
    }

    /**
     * The summaries that are in the set once the heap is added. It changes places with each smaller heap of its family
     * in turn, and what is left is weighed. These steps are undone here, last first.
     */
    Automaton beside(Automaton set, int heap) {
        Automaton before = weighed(set, heap, 1);
        for (List<Integer> family : rule.families) {
            for (int top = family.get(family.size() - 1); top >= family.get(0); top--) {
                Automaton larger =
                        inFamily(heap, family).and(numbers.notAbove(heap, top).not());
                before = larger.and(before.swapped(heap, top)).or(larger.not().and(before));
            }
        }
        return before.and(valid);
    }
}
