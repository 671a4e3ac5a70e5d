package misere.checker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import misere.checker.RuleStatement.StatedCondition;
import misere.checker.RuleStatement.StatedWeight;

/** Plays out every sum of a few tokens, and compares a certificate's rule with the result. A sum lists its largest heap first. */
final class SmallSums {
    private static final int TOKENS = 18;

    private final Rules rules;
    private final ClaimedRule rule;
    private final Map<List<Integer>, Boolean> losses = new HashMap<>();

    SmallSums(String certificate) {
        Words words = new Words(certificate);
        words.number("misere-certificate", 2, 2);
        rules = new Rules(words, Checker.LAST_VERSION);
        rule = new ClaimedRule(words.expect("claim").expect("rule"), rules.heldPass);
    }

    List<List<Integer>> misjudged() {
        List<List<Integer>> sums = new ArrayList<>(List.of(List.of()));
        for (int i = 0; i < sums.size(); i++) {
            List<Integer> sum = sums.get(i);
            int room = TOKENS - sum.stream().mapToInt(heap -> heap).sum();
            for (int heap = sum.isEmpty() ? room : Math.min(room, sum.get(sum.size() - 1)); heap > 0; heap--) {
                sums.add(plus(sum, heap));
            }
        }
        return sums.stream().filter(sum -> loses(sum) != losesByRule(sum)).toList();
    }

    private static List<Integer> plus(List<Integer> sum, int... heaps) {
        List<Integer> more = new ArrayList<>(sum);
        Arrays.stream(heaps).forEach(more::add);
        more.sort(Comparator.reverseOrder());
        return more;
    }

    private boolean loses(List<Integer> sum) {
        if (!losses.containsKey(sum)) {
            boolean hasMove = false;
            boolean wins = false;
            int nimSum = 0;
            for (Integer heap : sum) {
                List<Integer> rest = new ArrayList<>(sum);
                rest.remove(heap);
                nimSum ^= rules.value(heap);
                for (int[] option : rules.options(heap)) {
                    hasMove = true;
                    wins = wins || loses(plus(rest, option));
                }
            }
            losses.put(sum, !wins && !rules.winsOutright(hasMove, nimSum));
        }
        return losses.get(sum);
    }

    private boolean losesByRule(List<Integer> sum) {
        int[] values = new int[rule.variables() + 1];
        int start = rule.weights.size() - rule.period;
        for (int heap : sum) {
            int t = Math.max(0, heap - start) / rule.period;
            StatedWeight weight = rule.weights.get(heap - t * rule.period);
            int top = rule.families.stream()
                    .filter(family -> rule.families.indexOf(family) + 1 == weight.family())
                    .flatMap(List::stream)
                    .filter(letter -> values[letter] == 0)
                    .findFirst()
                    .orElse(0);
            values[top] = heap;
            for (int c = 0; top == 0 && c < rule.counters.size(); c++) {
                values[rule.counters.get(c)] +=
                        weight.weight().get(c) + t * weight.step().get(c);
            }
        }
        return rule.losses.stream().anyMatch(all -> all.stream().allMatch(condition -> holds(condition, values)));
    }

    private boolean holds(StatedCondition condition, int[] values) {
        int excess = -condition.value();
        for (Map.Entry<String, Integer> term : condition.factors().entrySet()) {
            excess += term.getValue() * values[rule.variable(term.getKey())];
        }
        return switch (condition.relation()) {
            case "<=" -> excess <= 0;
            case ">=" -> excess >= 0;
            default -> condition.modulus() == 0 ? excess == 0 : excess % condition.modulus() == 0;
        };
    }
}
