package misere.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import misere.game.internal.Line;
import org.jspecify.annotations.Nullable;

/**
 * A game given by a code. Bit {@code b} of the digit in place {@code t} allows taking t tokens and leaving b heaps. A
 * digit that is followed by {@code !} leaves no two heaps equal.
 */
final class TakeAndBreak extends Ruleset {
    static final int MAX_DIGITS = 64;

    private static final Pattern CODE =
            Pattern.compile("0?([0-9A-V]?)\\.([0-9A-V]*)(?:\\(([0-9A-V]+)\\)|\\[([0-9A-V]+)])?");
    private static final Pattern MARKED = Pattern.compile("([0-9A-F])!");

    /** Digits are held in base 32, with this bit for the mark. */
    static final int UNEQUAL = 16;

    private static final int BASE = 2 * UNEQUAL;

    /** The digits from place 0, before any that repeat. */
    private final String head;

    private final String cycle;

    /** Null if some digit has the mark. */
    private final @Nullable Code code;

    private TakeAndBreak(String head, String cycle) {
        this.head = head;
        this.cycle = cycle;
        code = spell(head + cycle).contains("!") ? null : new Code(head, cycle, false);
    }

    static TakeAndBreak read(String typed) {
        String text = typed.replace('·', '.').toUpperCase(Locale.ROOT);
        String stray = text.replaceAll("[0-9A-F.()\\[\\]!]", "");
        if (!stray.isEmpty()) {
            throw notAGame(
                    typed,
                    "'" + Line.quote(stray.substring(0, 1)) + "' cannot stand in a take-and-break code"
                            + (stray.matches("[?=*{&].*") ? ". Of CGSuite's marks only ! and [] are read" : ""));
        }
        Matcher code = CODE.matcher(MARKED.matcher(text).replaceAll(digit -> marked(digit.group(1))));
        if (!code.matches() || text.equals(".")) {
            throw notAGame(
                    typed,
                    "a code has one digit or none, a point, then digits"
                            + (text.matches("\\d\\d?") ? ". A subtraction set needs quotes in a shell" : ""));
        }
        String head = (code.group(1).isEmpty() ? "0" : code.group(1)) + code.group(2);
        String cycle = Objects.requireNonNullElse(code.group(3), Objects.requireNonNullElse(code.group(4), ""));
        if (Character.digit(head.charAt(0), BASE) % 4 != 0) {
            throw notAGame(typed, "a move that takes nothing must split the heap, so a code starts with 0, 4, 8 or C");
        }
        if (head.length() - 1 + cycle.length() > MAX_DIGITS) {
            throw notAGame(typed, "the limit is " + MAX_DIGITS + " digits");
        }
        return canonical(head, cycle.isEmpty() ? "0" : cycle);
    }

    /** The mark means nothing on a digit that never splits. */
    private static String marked(String digit) {
        int value = Integer.parseInt(digit, UNEQUAL);
        return Integer.toString(value < 4 ? value : value + UNEQUAL, BASE).toUpperCase(Locale.ROOT);
    }

    private static String spell(String digits) {
        StringBuilder text = new StringBuilder();
        digits.chars()
                .map(digit -> Character.digit(digit, BASE))
                .forEach(value -> text.append(Integer.toHexString(value % UNEQUAL) + (value < UNEQUAL ? "" : "!")));
        return text.toString().toUpperCase(Locale.ROOT);
    }

    /** One spelling for each game, so that 0.1370 and 0.137 share their runs. */
    private static TakeAndBreak canonical(String digits, String repeating) {
        String head = digits;
        String cycle = repeating.substring(0, (repeating + repeating).indexOf(repeating, 1));
        while (head.length() > 1 && head.endsWith(cycle.substring(cycle.length() - 1))) {
            cycle = head.charAt(head.length() - 1) + cycle.substring(0, cycle.length() - 1);
            head = head.substring(0, head.length() - 1);
        }
        return new TakeAndBreak(head, cycle.equals("0") ? "" : cycle);
    }

    private static InputException notAGame(String typed, String reason) {
        return new InputException("'" + Line.quote(typed) + "' is not a game: " + reason
                + ". Examples: 0.137, 0.3[12], '{1,3,4}', kayles.");
    }

    int digit(int place) {
        if (place < head.length()) {
            return Character.digit(head.charAt(place), BASE);
        }
        return cycle.isEmpty() ? 0 : Character.digit(cycle.charAt((place - head.length()) % cycle.length()), BASE);
    }

    @Override
    public List<Position> options(int heap) {
        List<Position> options = new ArrayList<>();
        for (int taken = 0; taken <= mostTaken(heap); taken++) {
            for (int parts = 0; parts <= Code.MOST_PARTS; parts++) {
                if (((digit(taken) >> parts) & 1) != 0) {
                    addPartitions(new int[parts], 0, heap - taken, digit(taken) / UNEQUAL, options);
                }
            }
        }
        return options;
    }

    /** Each part is at least {@code gap} larger than the one before. */
    private static void addPartitions(int[] parts, int filled, int left, int gap, List<Position> options) {
        int open = parts.length - filled;
        if (open == 0) {
            if (left == 0) {
                options.add(Position.of(parts));
            }
            return;
        }
        int least = filled == 0 ? 1 : parts[filled - 1] + gap;
        for (int part = open == 1 ? Math.max(least, left) : least; part * open <= left; part++) {
            parts[filled] = part;
            addPartitions(parts, filled + 1, left - part, gap, options);
        }
    }

    @Override
    long optionCount(int heap) {
        long count = 0;
        for (int taken = 0; taken <= mostTaken(heap); taken++) {
            int digit = digit(taken);
            for (int parts = 0; parts <= Code.MOST_PARTS; parts++) {
                // Taking 0, 1 and 2 tokens from unequal parts, in order, leaves any parts.
                int left = heap - taken - digit / UNEQUAL * parts * (parts - 1) / 2;
                count += ((digit >> parts) & 1) == 0 ? 0 : partitions(left, parts);
            }
        }
        return count;
    }

    private int mostTaken(int heap) {
        return cycle.isEmpty() ? Math.min(heap, head.length() - 1) : heap;
    }

    private static long partitions(long tokens, int parts) {
        if (tokens < parts) {
            return 0;
        }
        return switch (parts) {
            case 0 -> tokens == 0 ? 1 : 0;
            case 1 -> 1;
            case 2 -> tokens / 2;
            default -> (tokens * tokens + 6) / 12;
        };
    }

    @Override
    GrundySequence.Mex mex() {
        return code != null ? super.mex() : new MarkedValues(this);
    }

    @Override
    public int lastPlace() {
        return cycle.isEmpty() && code != null ? head.length() - 1 : -1;
    }

    @Override
    public String definition() {
        String tail = spell(head.substring(1)) + (cycle.isEmpty() ? "" : "(" + spell(cycle) + ")");
        return spell(head.substring(0, 1)) + "." + (tail.isEmpty() ? "0" : tail);
    }

    @Override
    public Optional<Code> code() {
        return Optional.ofNullable(code);
    }

    @Override
    public String description() {
        StringJoiner moves = new StringJoiner("; ").setEmptyValue("no moves");
        for (int taken = 0; taken < head.length() + cycle.length(); taken++) {
            StringJoiner left = new StringJoiner("/");
            for (int parts = 0; parts <= Code.MOST_PARTS; parts++) {
                if (((digit(taken) >> parts) & 1) != 0) {
                    left.add(Integer.toString(parts));
                }
            }
            if (left.length() > 0) {
                String again = taken < head.length() ? "" : ", " + (taken + cycle.length()) + ", ...";
                moves.add("take " + taken + again + " leaving " + left + (digit(taken) < UNEQUAL ? "" : " unequal")
                        + " heaps");
            }
        }
        return GameNames.title(this) + ": " + moves;
    }
}
