package misere.game;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import misere.game.internal.Line;
import org.jspecify.annotations.Nullable;

/** A game whose heaps and options are spelled out. */
sealed class ListedRules extends Ruleset permits NamedRules {
    private static final int MAX_OPTION_HEAPS = 50;
    private static final int LONGEST_DESCRIPTION = 80;
    private static final Pattern RULE = Pattern.compile("[\\h,;]*(\\d+)\\h*:.*");
    private static final Pattern BETWEEN_OPTIONS = Pattern.compile("[,;\t]");
    private static final Pattern SPACED_NUMBERS = Pattern.compile("\\d +\\d");

    /** Words above the first rule, but not a rule that is misspelt as {@code heap 1: 0} or {@code one: 0}. */
    private static final Pattern TITLE =
            Pattern.compile("(?![\\W\\p{L}]*+\\d+\\h*:|[^:]*+:[\\h,;]*+0\\b)(?=\\W*+\\p{L}).*\\p{L}{3}.*");

    private static final Pattern QUOTED_OPTIONS =
            Pattern.compile("(?:[^\"]*+\"[^\"]*+\")*?[^\"]*+\"([^\":]*[^\":,;\\h]\\h*[,;]\\h*[^\":,;\\h][^\":]*)\".*");

    private final NavigableMap<Integer, List<Position>> options = new TreeMap<>();

    /** Made when first needed, since the labels of {@link NamedRules} come after this constructor. */
    private volatile @Nullable String definition;

    ListedRules(Map<Integer, List<Position>> listed) {
        if (listed.isEmpty()) {
            throw new InputException("The rules list no heap. Write one a line, as in '2: 0, 1'.");
        }
        listed.forEach((heap, sums) -> options.put(
                heap, sums.stream().distinct().sorted(lightestFirst()).toList()));
    }

    static ListedRules tabulate(int largest, IntFunction<List<Position>> options) {
        requireHeap(largest);
        Map<Integer, List<Position>> listed = new HashMap<>();
        for (int heap = 1; heap <= largest; heap++) {
            listed.put(heap, options.apply(heap));
            requireSmallerListedHeaps(heap, listed);
        }
        return new ListedRules(listed);
    }

    static ListedRules read(String text) {
        List<Line> all = Line.all(text).stream()
                .map(Line::withoutComment)
                .filter(line -> !line.isBlank())
                .toList();
        for (Line line : all) {
            Matcher quoted = QUOTED_OPTIONS.matcher(line.raw());
            if (line.raw().contains(":") && line.raw().contains("\"") && quoted.matches()) {
                throw line.complaint(oneOrSeveral(quoted.group(1)));
            }
        }
        if (NamedRules.fits(all)) {
            return NamedRules.of(all);
        }
        Map<Integer, List<Position>> listed = new HashMap<>();
        Map<Integer, Line> lines = new TreeMap<>();
        for (Line line : all) {
            if (!listed.isEmpty() || !TITLE.matcher(line.text()).matches()) {
                int heap = line.read(() -> add(line, listed));
                Line earlier = lines.put(heap, line);
                if (earlier != null) {
                    throw line.complaint("Heap " + heap + " has its rule already, on line " + earlier.number() + ".");
                }
            }
        }
        lines.forEach((heap, line) -> line.read(() -> requireSmallerListedHeaps(heap, listed)));
        return new ListedRules(listed);
    }

    /** Returns the heap of the line's rule. */
    private static int add(Line line, Map<Integer, List<Position>> listed) {
        Matcher rule = RULE.matcher(line.text());
        if (!rule.matches()) {
            throw new InputException("A rule is a heap, a colon and its options, as in '4: 0, 1, 1+2'."
                    + " The heaps are all numbers, or all names.");
        }
        int heap = requireHeap(PositionSyntax.number(rule.group(1)));
        listed.put(heap, optionCells(line).map(ListedRules::option).toList());
        return heap;
    }

    /** The options of a rule as they are typed, after its colon. */
    static Stream<String> optionCells(Line rule) {
        String text = rule.text();
        return BETWEEN_OPTIONS
                .splitAsStream(text.substring(text.indexOf(':') + 1))
                .filter(cell -> !cell.isBlank())
                .map(String::strip);
    }

    private static Position option(String cell) {
        if (SPACED_NUMBERS.matcher(cell).find()) {
            throw new InputException(oneOrSeveral(cell));
        }
        return PositionSyntax.parse(cell, ListedRules::bareSize).toOption();
    }

    static String oneOrSeveral(String cell) {
        return "'" + Line.quote(cell)
                + "' could be one option or several. Put + inside a sum and commas between options.";
    }

    static Position requireFewHeaps(Position option) {
        if (option.count() > MAX_OPTION_HEAPS) {
            throw new InputException("An option is past the limit of " + MAX_OPTION_HEAPS + " heaps.");
        }
        return option;
    }

    private static long bareSize(@Nullable String game, long size) {
        if (game != null) {
            throw new InputException("A line holds one rule, with one colon.");
        }
        return size;
    }

    static int requireHeap(int heap) {
        if (heap < 1 || heap > MAX_LISTED) {
            throw new InputException("Heaps are numbered from 1 to the limit of " + MAX_LISTED + ", not " + heap + ".");
        }
        return heap;
    }

    private static int requireSmallerListedHeaps(int heap, Map<Integer, List<Position>> listed) {
        for (Position option : listed.getOrDefault(heap, List.of())) {
            for (int part : requireFewHeaps(option).heaps()) {
                if (part >= heap) {
                    throw new InputException("Heap " + heap + " moves to " + option
                            + ", so play could loop. An option holds only smaller heaps.");
                }
                if (!listed.containsKey(part)) {
                    throw new InputException(
                            "Heap " + heap + " moves to " + option + ", but heap " + part + " has no rule.");
                }
            }
        }
        return heap;
    }

    @Override
    public String definition() {
        String text = definition;
        if (text == null) {
            text = options.keySet().stream().map(this::rule).collect(joining());
            definition = text;
        }
        return text;
    }

    private String rule(int heap) {
        return options(heap).stream().map(this::format).collect(joining(", ", label(heap) + ": ", "\n"));
    }

    @Override
    public String name() {
        return "rules-" + shortHash();
    }

    @Override
    public String description() {
        String rules = definition().strip().replace("\n", "; ");
        return name() + " (" + (rules.length() <= LONGEST_DESCRIPTION ? rules : options.size() + " listed heaps") + ")";
    }

    @Override
    public List<Position> options(int heap) {
        return options.getOrDefault(heap, List.of());
    }

    @Override
    long optionCount(int heap) {
        return options(heap).size();
    }

    @Override
    GrundySequence.Mex mex() {
        return (heap, values) -> {
            BitSet reached = new BitSet();
            for (Position option : options(heap)) {
                reached.set(Arrays.stream(option.heaps()).reduce(0, (sum, part) -> sum ^ values[part]));
            }
            return reached.nextClearBit(0);
        };
    }

    @Override
    public int largestHeap() {
        return options.lastKey();
    }

    @Override
    public boolean isListed() {
        return true;
    }

    @Override
    public boolean has(int heap) {
        return options.containsKey(heap);
    }
}
