package misere.form;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import misere.internal.search.reduction.CanonicalForms;
import org.agrona.collections.Long2LongHashMap;

/**
 * Builds a company that tells two different forms apart, as in Conway's proof that canonical forms are unique. Two games
 * are <em>linked</em> if both are losses beside one company. Forms are linked exactly if neither is an option of the other.
 */
final class Distinction {
    private static final int LAST_EARLY_DAY = 4;

    private final Forms forms;
    private final CanonicalForms table;
    private final Long2LongHashMap losses = new Long2LongHashMap(-1);
    private final Map<List<Integer>, Integer> companies = new HashMap<>();
    private final Map<Integer, Integer> mates = new HashMap<>();
    private List<Integer> early = List.of();

    Distinction(Forms forms) {
        this.forms = forms;
        table = forms.table;
    }

    /** By play on the pair, which is far cheaper than the form of the sum. */
    boolean isLoss(int a, int b) {
        if (a == CanonicalForms.ZERO || b == CanonicalForms.ZERO) {
            return table.isLoss(a + b);
        }
        long pair = ((long) a << Integer.SIZE) | b;
        if (!losses.containsKey(pair)) {
            forms.spend(table.options(a).length + table.options(b).length);
            boolean wins = false;
            for (int i = 0; !wins && i < table.options(a).length; i++) {
                wins = isLoss(table.options(a)[i], b);
            }
            for (int i = 0; !wins && i < table.options(b).length; i++) {
                wins = isLoss(a, table.options(b)[i]);
            }
            losses.put(pair, wins ? 0 : 1);
        }
        return losses.get(pair) == 1;
    }

    int company(int a, int b) {
        return Forms.recall(companies, List.of(Math.min(a, b), Math.max(a, b)), () -> {
            int company = find(a, b);
            if (isLoss(a, company) == isLoss(b, company)) {
                throw new IllegalStateException("The company does not tell the forms apart.");
            }
            return company;
        });
    }

    private int find(int a, int b) {
        for (int company : early()) {
            if (isLoss(a, company) != isLoss(b, company)) {
                return company;
            }
        }
        // Beside what links one game to an option of the other, the first is a loss and the second a win.
        return linkToAnOption(a, b).orElseGet(() -> linkToAnOption(b, a).orElseThrow());
    }

    private OptionalInt linkToAnOption(int form, int other) {
        for (int option : table.options(other)) {
            if (!table.hasOption(form, option) && !table.hasOption(option, form)) {
                return OptionalInt.of(link(form, option));
            }
        }
        return OptionalInt.empty();
    }

    private int link(int a, int b) {
        for (int company : early()) {
            if (isLoss(a, company) && isLoss(b, company)) {
                return company;
            }
        }
        return table.of(IntStream.concat(
                        Arrays.stream(table.options(a)).map(option -> losingOnly(option, b)),
                        Arrays.stream(table.options(b)).map(option -> losingOnly(option, a)))
                .toArray());
    }

    /** A company beside which the first is a loss and the second a win. */
    private int losingOnly(int loser, int winner) {
        for (int company : early()) {
            if (isLoss(loser, company) && !isLoss(winner, company)) {
                return company;
            }
        }
        int company = company(loser, winner);
        return isLoss(loser, company)
                ? company
                : table.of(IntStream.concat(Arrays.stream(table.options(loser)).map(this::mate), IntStream.of(company))
                        .toArray());
    }

    /** The game with *1 for each end of play. A game beside its mate is a loss. */
    private int mate(int form) {
        if (form == CanonicalForms.ZERO) {
            return forms.nimHeap(1);
        }
        return Forms.recall(
                mates,
                form,
                () -> table.of(
                        Arrays.stream(table.options(form)).map(this::mate).toArray()));
    }

    /** The 22 games born by day 4, the earliest first. Trying them first keeps a company short. */
    private List<Integer> early() {
        if (early.isEmpty()) {
            Set<Integer> born = new LinkedHashSet<>(List.of(CanonicalForms.ZERO));
            for (int day = 1; day <= LAST_EARLY_DAY; day++) {
                List<Integer> before = List.copyOf(born);
                for (long subset = 1; subset < 1L << before.size(); subset++) {
                    born.add(table.of(BitSet.valueOf(new long[] {subset}).stream()
                            .map(before::get)
                            .toArray()));
                }
            }
            early = List.copyOf(born);
        }
        return early;
    }
}
