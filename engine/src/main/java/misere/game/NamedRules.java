package misere.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import misere.game.internal.Line;

/**
 * Listed rules whose heaps have names, such as the drawings of boards. The heaps are numbered by the length of their
 * longest play and then by name, so an option holds only earlier heaps and the order of the lines does not matter.
 */
final class NamedRules extends ListedRules {
    private static final Pattern RULE = Pattern.compile("[\\h,;]*+([\\w./][\\w./-]*+)\\h*+:([^:]*+)");
    private static final Pattern NUMBERED_RULE = Pattern.compile("[\\h,;]*+\\d++(\\.0++)?\\h*+:.*");
    private static final Pattern COPIES = Pattern.compile("(" + PositionSyntax.NUMBER + ")[xX×](.+)");
    private static final Pattern BETWEEN_HEAPS = Pattern.compile("\\h*+\\+\\h*+|[\\h,;]++");

    private final List<String> names;
    private final Map<String, Integer> numbers;

    private NamedRules(List<String> names, Map<Integer, List<Position>> listed) {
        super(listed);
        this.names = names;
        numbers = numbers(names);
    }

    /** Whether these lines give rules to names, and none to a number. */
    static boolean fits(List<Line> lines) {
        return lines.stream()
                        .noneMatch(line -> NUMBERED_RULE.matcher(line.text()).matches())
                && lines.stream().anyMatch(line -> RULE.matcher(line.text()).matches());
    }

    static NamedRules of(List<Line> lines) {
        Map<String, Line> rules = new LinkedHashMap<>();
        for (Line line : lines) {
            if (rules.isEmpty() && isTitle(line, lines)) {
                continue;
            }
            Matcher rule = RULE.matcher(line.text());
            if (!rule.matches() || rule.group(1).equals("passed")) {
                throw line.complaint(
                        "A rule is a name, a colon and its options, as in 'c: 0, a, a+b'. A name has letters A to Z,"
                                + " digits and . _ / -, does not start with -, and is not 'passed'.");
            }
            Line earlier = rules.put(rule.group(1), line);
            if (earlier != null) {
                throw line.complaint(
                        Line.quote(rule.group(1)) + " has its rule already, on line " + earlier.number() + ".");
            }
        }
        requireHeap(rules.size());
        rules.forEach((name, line) -> {
            Matcher copies = COPIES.matcher(name);
            if (copies.matches() && rules.containsKey(copies.group(2))) {
                throw line.complaint(Line.quote(name) + " could be one heap, or copies of "
                        + Line.quote(copies.group(2)) + ". Rename it.");
            }
        });
        List<String> names = shortestPlayFirst(rules);
        return new NamedRules(names, options(rules, names));
    }

    /** Words that name no heap, as a rule that has lost its colon would. */
    private static boolean isTitle(Line line, List<Line> all) {
        List<String> words = List.of(line.text().strip().split("[\\h,;+]+", -1));
        return line.startsWithLetter()
                && !line.text().contains(":")
                && !words.contains("0")
                && all.stream()
                        .map(other -> RULE.matcher(other.text()))
                        .noneMatch(rule -> rule.matches() && words.contains(rule.group(1)))
                && all.stream()
                        .filter(other -> other.text().contains(":"))
                        .noneMatch(rule ->
                                List.of(rule.text().split("[\\h,;+:]+", -1)).contains(words.get(0)));
    }

    private static Map<String, Integer> numbers(List<String> names) {
        return IntStream.range(0, names.size()).boxed().collect(Collectors.toMap(names::get, index -> index + 1));
    }

    /** The options of each heap, where the heaps are numbered in this order. */
    private static Map<Integer, List<Position>> options(Map<String, Line> rules, List<String> order) {
        Map<String, Integer> numbers = numbers(order);
        Map<Integer, List<Position>> listed = new HashMap<>();
        rules.forEach((name, line) -> listed.put(
                numbers.get(name),
                line.read(() ->
                        optionCells(line).map(cell -> option(cell, numbers)).toList())));
        return listed;
    }

    private static Position option(String cell, Map<String, Integer> numbers) {
        if (cell.matches(".*[^ +] +[^ +].*")) {
            throw new InputException(oneOrSeveral(cell));
        }
        return requireFewHeaps(sum(cell, numbers).toOption());
    }

    /** Takes the names in rounds, each of those whose options hold only heaps of the rounds before. */
    private static List<String> shortestPlayFirst(Map<String, Line> rules) {
        List<String> typed = List.copyOf(rules.keySet());
        int[] waiting = new int[typed.size() + 1];
        Map<Integer, List<Integer>> leadingTo = new HashMap<>();
        options(rules, typed).forEach((heap, sums) -> {
            for (Position sum : sums) {
                for (int part : sum.heaps()) {
                    waiting[heap]++;
                    leadingTo.computeIfAbsent(part, unused -> new ArrayList<>()).add(heap);
                }
            }
        });
        List<String> order = new ArrayList<>();
        List<Integer> round = IntStream.range(1, waiting.length)
                .filter(heap -> waiting[heap] == 0)
                .boxed()
                .toList();
        while (!round.isEmpty()) {
            round.stream().map(heap -> typed.get(heap - 1)).sorted().forEach(order::add);
            List<Integer> next = new ArrayList<>();
            for (int done : round) {
                for (int heap : leadingTo.getOrDefault(done, List.of())) {
                    if (--waiting[heap] == 0) {
                        next.add(heap);
                    }
                }
            }
            round = next;
        }
        int heap = 0;
        for (Map.Entry<String, Line> rule : rules.entrySet()) {
            if (waiting[++heap] > 0) {
                throw rule.getValue()
                        .complaint("Play from " + Line.quote(rule.getKey()) + " can loop, and so need not end.");
            }
        }
        return order;
    }

    private static LargePosition sum(String typed, Map<String, Integer> numbers) {
        Map<Long, Long> counts = new TreeMap<>();
        for (String term : BETWEEN_HEAPS.split(PositionSyntax.unbracket(typed.strip()), -1)) {
            Matcher copies = COPIES.matcher(term);
            boolean several = !numbers.containsKey(term) && copies.matches();
            Integer heap = numbers.get(several ? copies.group(2) : term);
            if (heap != null) {
                LargePosition.add(counts, several ? PositionSyntax.large(copies.group(1)) : 1, heap);
            } else if (!term.equals("0")) {
                throw new InputException(
                        "'" + Line.quote(term.isEmpty() ? typed : term) + "' has no rule. The heaps go by name, as in "
                                + Line.quote(numbers.keySet().iterator().next()) + ", and 0 is the empty board.");
            }
        }
        return LargePosition.of(counts);
    }

    @Override
    public Position parse(String position) {
        return parseLarge(position).toPosition();
    }

    @Override
    public LargePosition parseLarge(String position) {
        return sum(position, numbers);
    }

    @Override
    public String label(int heap) {
        return has(heap) ? names.get(heap - 1) : Integer.toString(heap);
    }
}
