package misere.form;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import misere.game.InputException;
import misere.internal.search.reduction.CanonicalForms;

/**
 * Conway's way to write a form, in the plain text of CGSuite. A digit is a Nim heap, and a row of games is the game with
 * those options. Suffixes are read from the left: {@code #} makes the game so far the only option, a digit adds that Nim
 * heap, and {@code -2} gives the game that makes it when *2 is added. They stand in brackets unless all are {@code #}.
 */
final class Notation {
    private static final int MAX_LENGTH = 100_000;
    private static final int NONE = -1;

    private record Text(String base, boolean isRow, String suffixes) {
        Text then(String suffix) {
            return new Text(base, isRow, suffixes + suffix);
        }

        String nested() {
            return (isRow ? "(" + base + ")" : base) + (suffixes.matches("#*") ? suffixes : "[" + suffixes + "]");
        }
    }

    /** What orders the options of a form. {@code even} is the simpler of the form and its sum with *1. */
    private record Rank(int even, int grundy, int misereValue, List<Integer> options) {}

    private final Forms forms;
    private final CanonicalForms table;
    private final Map<Integer, Text> texts = new HashMap<>();
    private final Map<Integer, Rank> ranks = new HashMap<>();
    private final Map<List<Integer>, Integer> differences = new HashMap<>();

    Notation(Forms forms) {
        this.forms = forms;
        table = forms.table;
    }

    String of(int form) {
        Text text = text(form);
        return "*[" + (text.suffixes().isEmpty() ? text.base() : text.nested()) + "]";
    }

    private Text text(int form) {
        return Forms.recall(texts, form, () -> write(form));
    }

    private Text write(int form) {
        int[] options = table.options(form);
        int birthday = forms.birthday(form);
        if (options.length == birthday && form == forms.nimHeap(birthday)) {
            return new Text(digit(birthday), false, "");
        }
        int even = even(form);
        for (int size = even == form ? 2 : 3; size < birthday; size += 2) {
            int rest = minus(form, forms.nimHeap(size));
            if (rest != NONE && forms.birthday(rest) < birthday) {
                return text(rest).then(digit(size));
            }
            int whole = table.sum(form, forms.nimHeap(size));
            if (forms.birthday(whole) < birthday) {
                return text(whole).then("-" + digit(size));
            }
        }
        if (even != form) {
            return text(even).then("1");
        }
        if (options.length == 1) {
            return text(options[0]).then("#");
        }
        StringBuilder row = new StringBuilder();
        for (int option : rank(form).options()) {
            row.insert(0, text(option).nested());
            if (row.length() > MAX_LENGTH) {
                throw new InputException("The canonical form is too long to print: it is past the limit of "
                        + MAX_LENGTH + " characters.");
            }
        }
        return new Text(row.toString(), true, "");
    }

    private static String digit(int size) {
        return size < 10 ? Integer.toString(size) : "&" + size + ";";
    }

    private int even(int form) {
        int other = table.sum(form, forms.nimHeap(1));
        return forms.birthday(other) < forms.birthday(form) ? other : form;
    }

    /**
     * The X with X + {@code part} = {@code whole}, which is unique, or none. Either some option of the whole is X and an
     * option of the part, or the options of X are just the differences with one of the two replaced by an option.
     */
    private int minus(int whole, int part) {
        if (part == CanonicalForms.ZERO || part == forms.nimHeap(1)) {
            // Each of these is its own negative.
            return table.sum(whole, part);
        }
        return Forms.recall(differences, List.of(whole, part), () -> findDifference(whole, part));
    }

    private int findDifference(int whole, int part) {
        forms.spend(table.options(whole).length * table.options(part).length);
        for (int option : table.options(whole)) {
            for (int smaller : table.options(part)) {
                int rest = minus(option, smaller);
                if (rest != NONE && table.sum(rest, part) == whole) {
                    return rest;
                }
            }
        }
        int[] options = IntStream.concat(
                        Arrays.stream(table.options(whole)).map(option -> minus(option, part)),
                        Arrays.stream(table.options(part)).map(smaller -> minus(whole, smaller)))
                .takeWhile(option -> option != NONE)
                .toArray();
        if (options.length < table.options(whole).length + table.options(part).length) {
            return NONE;
        }
        int rest = table.of(options);
        return table.sum(rest, part) == whole ? rest : NONE;
    }

    private Rank rank(int form) {
        return Forms.recall(ranks, form, () -> {
            List<Integer> options = new ArrayList<>();
            BitSet normal = new BitSet();
            BitSet misere = new BitSet();
            for (int option : table.options(form)) {
                normal.set(rank(option).grundy());
                misere.set(rank(option).misereValue());
                options.add(option);
            }
            options.sort(this::compare);
            return new Rank(
                    even(form), normal.nextClearBit(0), options.isEmpty() ? 1 : misere.nextClearBit(0), options);
        });
    }

    /** CGSuite's order, so that the two programs print the same text. */
    private int compare(int x, int y) {
        int a = rank(x).even();
        int b = rank(y).even();
        if (a == b) {
            return Integer.compare(forms.birthday(x), forms.birthday(y));
        }
        int order = Arrays.compare(key(a), key(b));
        for (int i = 0; order == 0; i++) {
            order = compare(rank(a).options().get(i), rank(b).options().get(i));
        }
        return order;
    }

    private int[] key(int form) {
        Rank rank = rank(form);
        return new int[] {forms.birthday(form), rank.options().size(), rank.grundy(), rank.misereValue()};
    }
}
