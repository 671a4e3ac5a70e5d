package misere.checker;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import misere.checker.RuleStatement.StatedCondition;
import misere.checker.RuleStatement.StatedWeight;

/** A rule as its certificate states it: what a summary holds, what each heap weighs, and which summaries are losses. */
final class ClaimedRule {
    /** The variables below this are the proof's own. */
    static final int FIRST_LETTER = 5;

    private static final int MOST_LETTERS = 10;
    private static final int MOST_HEAPS = 100;
    private static final int MOST_FACTOR = 100;
    private static final int MOST_CONSTANT = 10_000;
    private static final int MOST_CONDITIONS = 5_000;
    private static final Pattern TERM = Pattern.compile("([+-])([1-9][0-9]?)?([a-z])");

    final List<List<Integer>> families = new ArrayList<>();
    final List<Integer> counters;

    /** From heap 0, which stands for no heap and weighs nothing. The last {@code period} of them repeat. */
    final List<StatedWeight> weights = new ArrayList<>();

    final int period;
    final List<List<StatedCondition>> losses;
    final List<List<StatedCondition>> normalLosses;

    private final Words words;
    private final List<String> letters = new ArrayList<>();
    private int conditions;
    private int radix = 1;

    ClaimedRule(Words words, boolean heldPass) {
        this.words = words;
        while (words.skip("family")) {
            families.add(newLetters());
        }
        words.expect("counters");
        counters = newLetters();
        List<Integer> zeros = counters.stream().map(counter -> 0).toList();
        weights.add(new StatedWeight(0, 0, 0, zeros, zeros));
        while (words.skip("heap")) {
            words.number(weights.size(), weights.size(), MOST_HEAPS);
            weights.add(new StatedWeight(weights.size(), 0, 0, weight("weight"), zeros));
        }
        period = words.expect("period").number(1, Words.MAX_NUMBER, MOST_HEAPS);
        readEarly(period);
        for (int column = 0; column < period; column++) {
            words.number("heap", weights.size(), weights.size());
            int family = words.skip("family") ? family() : 0;
            weights.add(new StatedWeight(weights.size(), period, family, weight("weight"), weight("step")));
        }
        losses = cases("loss");
        normalLosses = heldPass ? cases("normal-loss") : List.of();
    }

    int variables() {
        return FIRST_LETTER + letters.size() - 1;
    }

    String letter(int variable) {
        return letters.get(variable - FIRST_LETTER);
    }

    int variable(String letter) {
        return FIRST_LETTER + letters.indexOf(letter);
    }

    RuleStatement statement(Rules rules) {
        return new RuleStatement(
                rules.game(),
                rules.play,
                rules.moves(),
                families.stream()
                        .map(family -> family.stream().map(this::letter).toList())
                        .toList(),
                counters.stream().map(this::letter).toList(),
                weights.subList(1, weights.size()),
                losses);
    }

    /** The odd number whose remainders the proof reads first. It changes only the speed. */
    int radix() {
        return radix;
    }

    private void readEarly(int modulus) {
        int odd = modulus / Integer.lowestOneBit(modulus);
        int both = radix
                * odd
                / BigInteger.valueOf(radix).gcd(BigInteger.valueOf(odd)).intValue();
        radix = both <= MOST_HEAPS ? both : radix;
    }

    private List<Integer> newLetters() {
        List<Integer> variables = new ArrayList<>();
        do {
            String letter = words.next();
            if (!letter.matches("[a-z]") || letters.contains(letter)) {
                throw words.unexpected(letter, "a new small letter");
            }
            if (letters.size() == MOST_LETTERS) {
                throw words.pastLimit("a summary is past the limit of " + MOST_LETTERS + " numbers");
            }
            letters.add(letter);
            variables.add(variables());
        } while (words.peek().length() == 1);
        return variables;
    }

    /** Reads the first letter of a family, and gives the family's number, from 1. */
    private int family() {
        String letter = words.next();
        int index = families.stream().map(tops -> letter(tops.get(0))).toList().indexOf(letter);
        if (index < 0) {
            throw words.unexpected(letter, "the first letter of a family");
        }
        return index + 1;
    }

    private List<Integer> weight(String keyword) {
        words.expect(keyword);
        return counters.stream()
                .map(counter -> words.number(0, Words.MAX_NUMBER, MOST_FACTOR))
                .toList();
    }

    private List<List<StatedCondition>> cases(String keyword) {
        List<List<StatedCondition>> cases = new ArrayList<>();
        while (words.skip(keyword)) {
            List<StatedCondition> all = new ArrayList<>();
            do {
                all.add(condition());
            } while (words.skip("and"));
            cases.add(all);
        }
        return cases;
    }

    private StatedCondition condition() {
        if (++conditions > MOST_CONDITIONS) {
            throw words.pastLimit("a rule is past the limit of " + MOST_CONDITIONS + " conditions");
        }
        String form = words.next();
        Map<String, Integer> factors = new TreeMap<>();
        for (String term : (form.startsWith("-") ? form : "+" + form).split("(?=[+-])", -1)) {
            Matcher parts = TERM.matcher(term);
            if (!parts.matches() || !letters.contains(parts.group(3)) || factors.containsKey(parts.group(3))) {
                throw words.unexpected(form, "a sum of different letters of the summary, such as x-3n");
            }
            String digits = parts.group(2) == null ? "1" : parts.group(2);
            factors.put(parts.group(3), Integer.parseInt(parts.group(1) + digits));
        }
        String relation = words.oneOf("<=", ">=", "=");
        int value = words.integer(MOST_CONSTANT);
        int modulus = relation.equals("=") && words.skip("mod") ? words.number(2, Words.MAX_NUMBER, MOST_FACTOR) : 0;
        readEarly(Math.max(1, modulus));
        return new StatedCondition(form, factors, relation, value, modulus);
    }
}
