package misere.game;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import misere.game.internal.Line;
import org.jspecify.annotations.Nullable;

/**
 * A subtraction game, as in {@code {1,4,100}}. A set that a code can spell, with a 3 in each of its places, is read as
 * that code. So each game has one name.
 */
final class SubtractionSet extends Ruleset {
    private static final Pattern SET =
            Pattern.compile("(?i)(s|sub|subtraction|all-?but|)\\h*(?:\\{(?<a>.*)}|\\(\\h*[\\[{](?<b>.*)[]}]\\h*"
                    + "(?<but>,\\h*allbut\\h*=>\\h*true)?\\)|\\((?<c>.*)\\)|\\[(?<d>.*)]|(?<=\\w)-(?<e>\\d[-\\d]*))");
    private static final int LONGEST_NAME = 60;

    private enum SetKind {
        FINITE,
        ALL_BUT,
        /** It goes on past the numbers that are held, so nothing is known of larger heaps. */
        ENDLESS
    }

    private final SetKind kind;
    private final String definition;
    private final Supplier<BitSet> members;
    private volatile int @Nullable [] numbers;
    private volatile @Nullable Code code;

    private SubtractionSet(SetKind kind, String definition, Supplier<BitSet> members) {
        this.kind = kind;
        this.definition = definition;
        this.members = members;
    }

    static Ruleset squares() {
        return new SubtractionSet(SetKind.ENDLESS, "squares", () -> {
            BitSet squares = new BitSet();
            for (int root = 1; root * root <= MAX_LISTED; root++) {
                squares.set(root * root);
            }
            return squares;
        });
    }

    static Ruleset primes() {
        return new SubtractionSet(SetKind.ENDLESS, "primes", () -> {
            BitSet primes = new BitSet();
            primes.set(2, MAX_LISTED + 1);
            for (int prime = 2; prime * prime <= MAX_LISTED; prime = primes.nextSetBit(prime + 1)) {
                for (int multiple = prime * prime; multiple <= MAX_LISTED; multiple += prime) {
                    primes.clear(multiple);
                }
            }
            return primes;
        });
    }

    /** The game, if the text has the shape of a set. */
    static Optional<Ruleset> read(String text) {
        Matcher set = SET.matcher(text);
        if (!set.matches()) {
            return Optional.empty();
        }
        String members = Stream.of("a", "b", "c", "d", "e")
                .map(set::group)
                .filter(Objects::nonNull)
                .collect(Collectors.joining());
        BitSet listed = new BitSet();
        for (String member : members.strip().split(set.group("e") != null ? "-" : "\\h*[,;]\\h*|\\h+", -1)) {
            int number = member.matches("[1-9]\\d{0,6}|10\\^[0-6]") ? PositionSyntax.number(member) : 0;
            if (number < 1 || number > MAX_LISTED) {
                throw new InputException("'" + Line.quote(text) + "' is not a game: a subtraction set lists"
                        + " numbers from 1 to the limit of " + MAX_LISTED + ", as in '{1,3,4}'.");
            }
            listed.set(number);
        }
        boolean allBut = set.group("but") != null || set.group(1).matches("(?i)all.*");
        if (listed.length() - 1 + (allBut ? 1 : 0) <= TakeAndBreak.MAX_DIGITS) {
            String digits = digits(listed, allBut);
            return Optional.of(TakeAndBreak.read("0." + digits + (allBut ? "(3)" : "")));
        }
        String braces = listed.stream().mapToObj(Integer::toString).collect(Collectors.joining(",", "{", "}"));
        return Optional.of(new SubtractionSet(
                allBut ? SetKind.ALL_BUT : SetKind.FINITE, (allBut ? "allbut" : "") + braces, () -> listed));
    }

    private static String digits(BitSet listed, boolean allBut) {
        StringBuilder digits = new StringBuilder();
        for (int place = 1; place < listed.length(); place++) {
            digits.append(listed.get(place) != allBut ? '3' : '0');
        }
        return digits.toString();
    }

    /** Ascending. They are found when first needed, since every command loads the games that have names. */
    private int[] numbers() {
        int[] found = numbers;
        if (found == null) {
            found = members.get().stream().toArray();
            numbers = found;
        }
        return found;
    }

    private int numbersTo(int heap) {
        return Math.abs(Arrays.binarySearch(numbers(), heap) + 1);
    }

    @Override
    public String definition() {
        return definition;
    }

    /** It names folders, so it has nothing that a shell would expand. */
    @Override
    public String name() {
        String name = definition.replaceFirst("^\\{", "sub{").replace("}", "").replaceAll("[{,]", "-");
        return name.length() <= LONGEST_NAME ? name : "set-" + shortHash();
    }

    @Override
    public String description() {
        boolean allBut = kind == SetKind.ALL_BUT;
        if (kind != SetKind.ENDLESS && definition.length() <= LONGEST_NAME) {
            return definition + ": take " + (allBut ? "any number but" : "one of") + " these from one heap";
        }
        int[] all = numbers();
        String first = all[0] + ", " + all[1] + ", " + all[2] + ", " + all[3] + ", ...";
        String last = kind == SetKind.ENDLESS ? "" : ", " + all[all.length - 1] + " (" + all.length + " numbers)";
        return name() + ": take " + (allBut ? "any number but " : "") + first + last + " from one heap";
    }

    @Override
    public List<Position> options(int heap) {
        int[] all = numbers();
        IntStream taken = kind == SetKind.ALL_BUT
                ? IntStream.rangeClosed(1, heap).filter(number -> Arrays.binarySearch(all, number) < 0)
                : Arrays.stream(all, 0, numbersTo(heap));
        return taken.mapToObj(number -> Position.of(heap - number)).toList();
    }

    @Override
    long optionCount(int heap) {
        return kind == SetKind.ALL_BUT ? heap - numbersTo(heap) : numbersTo(heap);
    }

    @Override
    public int lastPlace() {
        return kind == SetKind.FINITE ? numbers()[numbers().length - 1] : -1;
    }

    @Override
    public Optional<Code> code() {
        if (kind != SetKind.ENDLESS && code == null) {
            code = new Code(
                    "0" + digits(members.get(), kind == SetKind.ALL_BUT), kind == SetKind.ALL_BUT ? "3" : "", false);
        }
        return Optional.ofNullable(code);
    }

    @Override
    GrundySequence.Mex mex() {
        return new SubtractionValues(numbers(), kind == SetKind.ALL_BUT);
    }

    @Override
    int largestValued() {
        return kind == SetKind.FINITE ? GrundySequence.MAX_HEAP : MAX_LISTED;
    }
}
