package misere.game;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The ways in which people type a sum of heaps. */
final class PositionSyntax {
    /** Turns a typed heap into its number, or refuses it. */
    interface Heaps {
        int number(@Nullable String game, int size);
    }

    private static final Pattern TERM = Pattern.compile("[\\h,;]*+(?:(?<count>\\d++)\\h*+[xX×]\\h*+)?"
            + "(?:(?<game>[^\\h,;+:]++):)?(?<size>\\d++)(?:\\.0{1,2}+)?(?:\\h*+\\+(?=\\h*+[^\\h,;+])|[\\h,;]++|$)");
    private static final int LONGEST_QUOTE = 40;

    private PositionSyntax() {}

    static Position parse(String typed, Heaps heaps) {
        String text = unbracket(typed.strip());
        if (typed.isBlank()) {
            throw new InputException("The position is blank. The empty board is written 0.");
        }
        IntStream.Builder sum = IntStream.builder();
        Matcher term = TERM.matcher(text);
        long total = 0;
        for (int at = 0; at < text.length(); at = term.end()) {
            if (!term.region(at, text.length()).lookingAt()) {
                throw new InputException("'" + quote(typed) + "' is not a position: cannot read '"
                        + quote(text.substring(at)) + "'. Write heaps as 3+13+20 or 5x2+2x4.");
            }
            int count = term.group("count") == null ? 1 : number(term.group("count"));
            int heap = heaps.number(term.group("game"), number(term.group("size")));
            total += count;
            if (total > Position.MAX_HEAPS) {
                throw new InputException("The position is past the limit of " + Position.MAX_HEAPS + " heaps.");
            }
            for (int i = 0; i < count; i++) {
                sum.add(heap);
            }
        }
        return Position.of(sum.build().toArray());
    }

    static int number(String digits) {
        if (digits.length() == 3 && digits.startsWith("0")) {
            throw new InputException(
                    "'" + digits + "' looks like part of a larger number. Write 1000 with no separator.");
        }
        try {
            return Integer.parseInt(digits);
        } catch (NumberFormatException e) {
            throw new InputException(quote(digits) + " is past the limits: a heap has at most " + Ruleset.MAX_HEAP
                    + " tokens, and a position at most " + Position.MAX_HEAPS + " heaps.");
        }
    }

    private static String unbracket(String text) {
        int end = text.length();
        while (end > 0 && " \t,;".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        boolean bracketed = end >= 2 && "()[]{}".indexOf("" + text.charAt(0) + text.charAt(end - 1)) % 2 == 0;
        return bracketed ? text.substring(1, end - 1).strip() : text;
    }

    private static String quote(String text) {
        String shown = text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
        return shown.replaceAll("\\p{Cntrl}", "?");
    }
}
