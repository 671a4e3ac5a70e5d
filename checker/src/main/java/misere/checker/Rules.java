package misere.checker;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A game and its ending. Every option of a heap is a sum of smaller heaps, so play always ends. */
final class Rules {
    private static final int MOST_LISTED = 10_000;
    private static final int MOST_DIGITS = 99;
    private static final int MOST_PARTS = 50;
    private static final Pattern CODE = Pattern.compile("([048C]\\.[0-9A-F]*)(?:\\(([0-9A-F]+)\\))?");

    final int version;
    final String play;
    final boolean heldPass;

    /** The places of the head whose digits are not 0: the numbers of tokens that a finite code may take, ascending. */
    final int[] places;

    private final String game;
    private final List<String> labels = new ArrayList<>();
    private final List<List<int[]>> listed = new ArrayList<>();
    private final List<Integer> grundyValues = new ArrayList<>(List.of(0));

    /** A code's digits from place 0, and those that then repeat for ever. */
    private String head = "";

    private String cycle = "0";

    Rules(Words words, int version) {
        this.version = version;
        game = words.expect("game").next();
        Matcher code = CODE.matcher(game);
        if (code.matches()) {
            head = code.group(1).replace(".", "");
            cycle = code.group(2) == null || code.group(2).matches("0+") ? "0" : code.group(2);
            if (Math.max(code.group(1).length() - "0.".length(), cycle.length()) > MOST_DIGITS) {
                throw words.pastLimit("a code is past the limit of " + MOST_DIGITS + " digits");
            }
        } else if (game.equals("subtract")) {
            StringBuilder digits = new StringBuilder("0");
            do {
                int taken = words.number(digits.length(), Words.MAX_NUMBER);
                digits.append("0".repeat(taken - digits.length())).append('3');
            } while (words.isAtDigit());
            head = digits.toString();
        } else if (game.equals("listed")) {
            Set<String> names = new HashSet<>();
            for (int heap = 1, last = words.number(0, Words.MAX_NUMBER, MOST_LISTED); heap <= last; heap++) {
                words.number("heap", heap, heap);
                labels.add(version >= 3 && words.skip("named") ? name(words, names) : "" + heap);
                words.expect("to");
                listed.add(new ArrayList<>());
                while (words.isAtDigit()) {
                    listed.get(heap - 1).add(words.sum(heap - 1, MOST_PARTS));
                }
            }
        } else if (!game.equals("nim") && !game.equals("grundy")) {
            throw words.unexpected(game, "a code, 'nim', 'grundy', 'subtract' or 'listed'");
        }
        places = IntStream.range(0, head.length())
                .filter(place -> digit(place) != 0)
                .toArray();
        play = words.expect("play").oneOf("misere", "normal", "pass");
        heldPass = play.equals("pass");
    }

    /** A name must not pass for a number, or for another heap. */
    private static String name(Words words, Set<String> taken) {
        String name = words.next();
        if (!name.matches("(?!\\d+$)[!-~&&[^+]]+") || !taken.add(name)) {
            throw words.unexpected(name, "a new name that is no number");
        }
        return name;
    }

    int largestHeap() {
        return game.equals("listed") ? listed.size() : Words.MAX_NUMBER;
    }

    String label(int heap) {
        return heap <= labels.size() ? labels.get(heap - 1) : Integer.toString(heap);
    }

    /** A sum of these heaps, as in {@code 24+2x29}. */
    String spell(IntStream heaps) {
        Map<Integer, BigInteger> counts = new TreeMap<>();
        heaps.forEach(heap -> counts.merge(heap, BigInteger.ONE, BigInteger::add));
        return spell(counts);
    }

    String spell(Map<Integer, BigInteger> counts) {
        StringJoiner sum = new StringJoiner("+").setEmptyValue("0");
        counts.forEach((heap, count) -> sum.add((count.equals(BigInteger.ONE) ? "" : count + "x") + label(heap)));
        return sum.toString();
    }

    /** The listed rules as they were read, for the end of a theorem. A game with a name needs none. */
    String listing() {
        StringJoiner all = new StringJoiner("; ", " The listed moves are: ", ".").setEmptyValue("");
        for (int heap = 1; heap <= listed.size(); heap++) {
            StringJoiner sums = new StringJoiner(", ", " to ", "").setEmptyValue(" has none");
            for (int[] option : listed.get(heap - 1)) {
                StringJoiner sum = new StringJoiner("+").setEmptyValue("0");
                Arrays.stream(option).forEach(part -> sum.add(label(part)));
                sums.add(sum.toString());
            }
            all.add("heap " + label(heap) + sums);
        }
        return all.toString();
    }

    /** The sums that one move turns this heap into. */
    List<int[]> options(int heap) {
        List<int[]> options = new ArrayList<>();
        switch (game) {
            case "listed" -> options.addAll(listed.get(heap - 1));
            case "nim" -> {
                options.add(new int[0]);
                IntStream.range(1, heap).forEach(left -> options.add(new int[] {left}));
            }
            case "grundy" -> {
                for (int a = 1; a < heap - a; a++) {
                    options.add(new int[] {a, heap - a});
                }
            }
            default -> {
                for (int i = 0; i < places.length && places[i] <= heap; i++) {
                    leave(heap - places[i], digit(places[i]), options);
                }
                for (int taken = head.length(); taken <= heap && !cycle.equals("0"); taken++) {
                    leave(heap - taken, digit(taken), options);
                }
            }
        }
        return options;
    }

    int digit(int place) {
        int past = place - head.length();
        return Character.digit(past < 0 ? head.charAt(place) : cycle.charAt(past % cycle.length()), 16);
    }

    /** The bits 1, 2, 4 and 8 of a digit allow what is left to stand as no heap, one, two and three. */
    private static void leave(int left, int digit, List<int[]> options) {
        if ((digit & 1) != 0 && left == 0) {
            options.add(new int[0]);
        }
        if ((digit & 2) != 0 && left > 0) {
            options.add(new int[] {left});
        }
        for (int a = 1; (digit & 4) != 0 && a <= left - a; a++) {
            options.add(new int[] {a, left - a});
        }
        for (int a = 1; (digit & 8) != 0 && 3 * a <= left; a++) {
            for (int b = a; b <= left - a - b; b++) {
                options.add(new int[] {a, b, left - a - b});
            }
        }
    }

    /** Whether the game is a code with finitely many digits. */
    boolean isFinite() {
        return !head.isEmpty() && cycle.equals("0");
    }

    /** The most heaps that a move of a finite code leaves. */
    int mostParts() {
        return Integer.SIZE
                - 1
                - Integer.numberOfLeadingZeros(
                        Arrays.stream(places).map(this::digit).reduce(1, Math::max));
    }

    /** The moves of a finite code, as a sentence. */
    String moves() {
        StringJoiner moves =
                new StringJoiner("; or ", "A move takes from one heap ", ".").setEmptyValue("There is no move.");
        for (int taken : places) {
            StringJoiner left = new StringJoiner(" or ");
            IntStream.rangeClosed(0, 3)
                    .filter(parts -> (digit(taken) >> parts & 1) != 0)
                    .forEach(parts -> left.add("" + parts));
            moves.add(taken + (taken == 1 ? " token" : " tokens") + ", and leaves the rest as " + left + " heaps");
        }
        return moves.toString();
    }

    /** No move of a finite code takes more tokens. */
    int lastPlace() {
        return head.length() - 1;
    }

    /** The heap's Grundy value under the held pass. The other endings do not depend on it, and get 0. */
    int value(int heap) {
        while (heldPass && grundyValues.size() <= heap) {
            BitSet reached = new BitSet();
            for (int[] option : options(grundyValues.size())) {
                reached.set(Arrays.stream(option).map(grundyValues::get).reduce(0, (a, b) -> a ^ b));
            }
            grundyValues.add(reached.nextClearBit(0));
        }
        return heldPass ? grundyValues.get(heap) : 0;
    }

    /** Whether the player to move wins with no move on the board: by having none in misere play, or by the pass. */
    boolean winsOutright(boolean hasMove, int nimSum) {
        return switch (play) {
            case "misere" -> !hasMove;
            case "pass" -> hasMove && nimSum == 0;
            default -> false;
        };
    }

    /** As in "the quotient of 0.137 under misere play". */
    String quotient() {
        return "the quotient of " + name();
    }

    String name() {
        return game() + " under " + (heldPass ? "the held pass" : play + " play");
    }

    String game() {
        String set = "the subtraction game "
                + Arrays.toString(places).replace('[', '{').replace(']', '}');
        if (isFinite() && head.matches("0[03]*3")) {
            return game.equals("subtract") ? set : game + " (" + set + ")";
        }
        return Map.of("listed", "the game that the certificate lists", "nim", "Nim", "grundy", "Grundy's game")
                .getOrDefault(game, game);
    }
}
