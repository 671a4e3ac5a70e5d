package misere.game;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import misere.game.internal.Line;
import org.jspecify.annotations.Nullable;

/** The ways in which people type a sum of heaps. */
final class PositionSyntax {
    /** Turns a typed heap into its number, or refuses it. */
    interface Heaps {
        long number(@Nullable String game, long size);
    }

    /** The pattern of what {@link #large} reads. */
    static final String NUMBER = "(?:10\\^)?+\\d++";

    private static final Pattern TERM = Pattern.compile("[\\h,;]*+(?:(?<count>" + NUMBER + ")\\h*+[xX×]\\h*+)?"
            + "(?:(?<game>\\p{L}*+\\{[\\d,\\h]*+}|[^\\h,;+:]++):)?(?<size>" + NUMBER + ")"
            + "(?:\\.0{1,2}+)?(?:\\h*+\\+(?=\\h*+[^\\h,;+])|[\\h,;]++|$)");
    private static final Pattern SCIENTIFIC =
            Pattern.compile("(?<![\\w.^])\\d(\\.\\d{1,30}+)?+[eE]\\+?(\\d\\d?)(?![\\w.:])");

    /** Digits in threes, as in 1,200, unless the same mark goes on to part other numbers or brackets make it a list. */
    private static final String THOUSANDS = "(?<![\\d.^]|\\d_)[1-9]\\d{0,2}+(?:_\\d{3})++(?!_?\\d|[\\d,\\h]*+[)\\]}])";

    private static final Pattern BY_COMMAS = Pattern.compile(THOUSANDS.replace('_', ','));
    private static final Pattern BY_COMMAS_OR_SPACES = Pattern.compile(BY_COMMAS + "|" + THOUSANDS.replace('_', ' '));
    private static final int LARGEST_POWER = 18;

    private PositionSyntax() {}

    static LargePosition parse(String typed, Heaps heaps) {
        Optional<LargePosition> plain = plainSum(typed, heaps);
        if (plain.isPresent()) {
            return plain.get();
        }
        refuseThousands(BY_COMMAS.matcher(typed));
        String text = unbracket(withoutExponents(typed.strip()));
        if (typed.isBlank()) {
            throw new InputException("The position is blank. The empty board is written 0.");
        }
        Map<Long, Long> counts = new TreeMap<>();
        Matcher term = TERM.matcher(text);
        for (int at = 0; at < text.length(); at = term.end()) {
            if (!term.region(at, text.length()).lookingAt()) {
                throw new InputException("'" + Line.quote(typed) + "' is not a position: cannot read '"
                        + Line.quote(text.substring(at)) + "'. Write heaps as 3+13+20 or 5x2+2x4.");
            }
            long count = term.group("count") == null ? 1 : large(term.group("count"));
            LargePosition.add(counts, count, heaps.number(term.group("game"), large(term.group("size"))));
        }
        return LargePosition.of(counts);
    }

    /** For text from a file, where a space may part thousands too. On a command line it parts words. */
    static void requireNoThousands(String text) {
        refuseThousands(BY_COMMAS_OR_SPACES.matcher(text));
    }

    private static void refuseThousands(Matcher digits) {
        if (digits.find()) {
            String found = Line.quote(digits.group());
            throw new InputException("'" + found + "' could be one number or several. Write "
                    + found.replaceAll("[, ]", "") + " or " + found.replaceAll("[, ]", "+") + ".");
        }
    }

    /** Most lines of a large file are like {@code 3+13+20}, and the patterns would be a third of its time. */
    private static Optional<LargePosition> plainSum(String text, Heaps heaps) {
        Map<Long, Long> counts = new TreeMap<>();
        long size = 0;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : '+';
            if (c == '+' && size > 0) {
                LargePosition.add(counts, 1, heaps.number(null, size));
                size = 0;
            } else if (c >= (size == 0 ? '1' : '0') && c <= '9' && size < Integer.MAX_VALUE) {
                size = 10 * size + (c - '0');
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(LargePosition.of(counts));
    }

    /** As NumPy writes whole numbers. A spreadsheet rounds a large one in this way, so that must show all its digits. */
    private static String withoutExponents(String text) {
        if (text.indexOf('e') < 0 && text.indexOf('E') < 0) {
            return text;
        }
        return SCIENTIFIC.matcher(text).replaceAll(found -> {
            BigDecimal number = new BigDecimal(found.group());
            if (number.scale() < 0 && Integer.parseInt(found.group(2)) > 2) {
                throw new InputException("'" + found.group()
                        + "' may have been rounded. Write all its digits, or a power such as 10^18.");
            }
            return number.stripTrailingZeros().toPlainString();
        });
    }

    static int number(String digits) {
        return ordinary(large(digits));
    }

    static int ordinary(long number) {
        if (number > Integer.MAX_VALUE) {
            throw new InputException(number + " is past the limits: a heap has at most " + Ruleset.MAX_HEAP
                    + " tokens, and a position at most " + Position.MAX_HEAPS + " heaps.");
        }
        return (int) number;
    }

    static long large(String digits) {
        if (digits.length() == 3 && digits.startsWith("0")) {
            throw new InputException(
                    "'" + digits + "' looks like part of a larger number. Write 1000 with no separator.");
        }
        try {
            if (!digits.startsWith("10^")) {
                return Long.parseLong(digits);
            }
            int power = Integer.parseInt(digits.substring("10^".length()));
            return Long.parseLong("1" + "0".repeat(Math.min(power, LARGEST_POWER + 1)));
        } catch (NumberFormatException e) {
            throw new InputException(Line.quote(digits) + " is past the limit of 10^18 for any number.");
        }
    }

    static String unbracket(String text) {
        int end = text.length();
        while (end > 0 && " \t,;".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        boolean bracketed = end >= 2 && "()[]{}".indexOf("" + text.charAt(0) + text.charAt(end - 1)) % 2 == 0;
        return bracketed ? text.substring(1, end - 1).strip() : text;
    }
}
