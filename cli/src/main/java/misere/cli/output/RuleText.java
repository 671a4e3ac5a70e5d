package misere.cli.output;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import misere.checker.Checker;
import misere.checker.RuleStatement;
import misere.checker.RuleStatement.StatedCondition;
import misere.game.Convention;
import misere.rule.Rule;
import org.apache.commons.text.WordUtils;

/**
 * A rule as a theorem, for the terminal, a paper or a page. It is made from what the checker read, so what is
 * printed is what was proved. Formulas stand between dollars until they are set.
 */
public final class RuleText {
    private static final Pattern FORMULA = Pattern.compile("\\$([^$]*)\\$");

    private enum Place {
        BELOW("Where $%s$ is small"),
        ABOVE("Where $%s$ is large"),
        BOTH("Whatever $%s$ is"),
        EXCEPTION("Further losses, with no large heap"),
        NO_LINE("The cases");

        final String heading;

        Place(String heading) {
            this.heading = heading;
        }
    }

    private final RuleStatement rule;

    /** The left-hand sides that set one number against another. */
    private final List<String> slopes;

    public RuleText(Rule rule) {
        this(Checker.ruleOf(rule.certificate().text()).orElseThrow());
    }

    public RuleText(RuleStatement rule) {
        this.rule = rule;
        slopes = rule.cases().stream()
                .flatMap(List::stream)
                .filter(RuleText::isSloping)
                .map(StatedCondition::form)
                .distinct()
                .toList();
    }

    private static boolean isSloping(StatedCondition condition) {
        return condition.modulus() == 0
                && condition.form().chars().filter(Character::isLetter).count() > 1;
    }

    /** For JSON. */
    public Map<String, Object> data() {
        List<List<Map<String, Object>>> losses = rule.cases().stream()
                .map(conditions -> conditions.stream().map(RuleText::data).toList())
                .toList();
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("families", rule.families());
        data.put("counters", rule.counters());
        data.put("heaps", rule.rows().stream().map(RuleText::data).toList());
        data.put("losses", losses);
        return data;
    }

    private static Map<String, Object> data(RuleStatement.StatedWeight row) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("heap", row.heap());
        data.put("period", row.period());
        data.put("family", row.family());
        data.put("weight", row.weight());
        data.put("step", row.step());
        return data;
    }

    private static Map<String, Object> data(StatedCondition condition) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("factors", condition.factors());
        data.put("relation", condition.relation());
        data.put("value", condition.value());
        data.put("modulus", condition.modulus());
        return data;
    }

    /** For a terminal of this width. */
    public List<String> lines(int width) {
        List<String> lines = new ArrayList<>(
                WordUtils.wrap("Theorem. " + plain(sentences()), width).lines().toList());
        lines.add("");
        table().forEach(row -> lines.add(row.stream()
                .map(cell -> "%-9s".formatted(plain(cell)))
                .collect(Collectors.joining("", "  ", ""))
                .stripTrailing()));
        cases().forEach((place, cases) -> {
            lines.addAll(List.of("", plain(heading(place))));
            cases.forEach(each -> lines.add("  - " + plain(each)));
        });
        return lines;
    }

    /** For a paper. It needs no package. */
    public List<String> latex() {
        List<String> lines = new ArrayList<>(List.of(Latex.BEGIN_THEOREM, latex(sentences())));
        lines.add("\\begin{center}\\upshape");
        List<List<String>> table = table();
        new Tabular(
                        Collections.nCopies(table.get(0).size(), "c"),
                        table.stream()
                                .map(row -> row.stream().map(RuleText::latex).toList())
                                .toList())
                .print(lines::add);
        lines.add("\\end{center}");
        cases().forEach((place, cases) -> {
            lines.add(latex(heading(place)));
            lines.add("\\begin{itemize}\\setlength{\\itemsep}{0pt}");
            cases.forEach(each -> lines.add("\\item " + latex(each)));
            lines.add("\\end{itemize}");
        });
        lines.add(Latex.END_THEOREM);
        return lines;
    }

    private String sentences() {
        StringBuilder text = new StringBuilder("Take any sum of heaps of " + rule.game() + " under "
                + Wording.ending(Convention.valueOf(rule.play().toUpperCase(Locale.ROOT)))
                + (rule.play().equals("pass") ? ", with the pass unspent. " : ". ") + rule.moves());
        for (int family = 0; family < rule.families().size(); family++) {
            List<String> tops = rule.families().get(family);
            text.append(" Let $" + String.join(" >= ", tops) + "$ be the sum's ")
                    .append(tops.size() == 1 ? "largest heap" : tops.size() + " largest heaps")
                    .append(" of family " + name(family + 1))
                    .append(tops.size() == 1 ? ", or 0 if it has none." : ", with 0 for any that is missing.");
        }
        return text + " Start "
                + listed(rule.counters().stream()
                        .map(letter -> "$" + letter + "$")
                        .toList())
                + " at 0, and let each other heap add its row of the table, where $t = 0, 1, 2, ...$. Equal heaps count"
                + " separately. The player to move loses exactly when one of the cases below holds.";
    }

    private static String name(int family) {
        return List.of("none", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
                .get(family);
    }

    private List<List<String>> table() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(
                        Stream.of("heap", "family"), rule.counters().stream().map(letter -> "$" + letter + "$"))
                .toList());
        for (RuleStatement.StatedWeight row : rule.rows()) {
            rows.add(Stream.concat(
                            Stream.of(affine(row.heap(), row.period()), name(row.family())),
                            IntStream.range(0, rule.counters().size())
                                    .mapToObj(i -> affine(
                                            row.weight().get(i), row.step().get(i))))
                    .toList());
        }
        return rows;
    }

    private static String affine(int base, int step) {
        return "$" + (step == 0 ? base : (base == 0 ? "" : base + "+") + (step == 1 ? "" : step) + "t") + "$";
    }

    private Map<Place, List<String>> cases() {
        return rule.cases().stream()
                .collect(Collectors.groupingBy(
                        this::place,
                        () -> new EnumMap<>(Place.class),
                        Collectors.mapping(
                                conditions -> listed(conditions.stream()
                                                .map(this::words)
                                                .toList()) + ".",
                                Collectors.toList())));
    }

    private Place place(List<StatedCondition> conditions) {
        if (slopes.size() != 1 || rule.families().size() != 1) {
            return Place.NO_LINE;
        }
        Predicate<StatedCondition> fromAbove =
                each -> each.modulus() == 0 && !each.relation().equals(">=");
        if (conditions.stream()
                .anyMatch(fromAbove.and(
                        each -> each.form().equals(rule.families().get(0).get(0))))) {
            return Place.EXCEPTION;
        }
        return conditions.stream().anyMatch(fromAbove.and(RuleText::isSloping))
                ? Place.BELOW
                : conditions.stream().anyMatch(RuleText::isSloping) ? Place.ABOVE : Place.BOTH;
    }

    private String heading(Place place) {
        return place.heading.formatted(slopes.toArray()) + ":";
    }

    private String words(StatedCondition condition) {
        String form = condition.form();
        return switch (condition.modulus()) {
            case 0 -> "$" + form + " " + condition.relation() + " " + condition.value() + "$";
            case 2 -> "$" + form + "$ is " + (condition.value() % 2 == 0 ? "even" : "odd");
            default -> "$" + form + " = " + condition.value() + " (mod " + condition.modulus() + ")$";
        };
    }

    private static String listed(List<String> items) {
        int last = items.size() - 1;
        return (last == 0 ? "" : String.join(", ", items.subList(0, last)) + " and ") + items.get(last);
    }

    private static String plain(String text) {
        return text.replace("$", "").replace("....", "...");
    }

    private static String latex(String text) {
        return FORMULA.matcher(text.replace("misère", "mis\\`ere"))
                .replaceAll(formula -> Matcher.quoteReplacement(formula.group()
                        .replaceAll("= (-?\\d+) \\(mod (\\d+)\\)", "\\\\equiv $1 \\\\pmod{$2}")
                        .replace("<=", "\\leq")
                        .replace(">=", "\\geq")
                        .replace("...", "\\ldots")));
    }
}
