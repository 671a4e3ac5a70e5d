package misere.internal.search.reduction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.agrona.collections.Long2LongHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Conway's misère canonical forms, numbered as they appear, so that a form comes after its options. Two games are equal
 * in every misère sum exactly if they share one.
 */
public final class CanonicalForms {
    public static final int ZERO = 0;

    /**
     * Forms grow very fast, and heaps stop coinciding long before this many exist. Where the reduction ends is part of
     * the fingerprint of a stored table.
     */
    private static final int FORMS_IN_A_REDUCTION = 2_500;

    private static final int SUMS_IN_A_REDUCTION = 20_000;

    /** There would be more forms, or more sums, than were allowed. */
    public static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1;

        TooLarge() {
            super(null, null, false, false);
        }
    }

    /** A set of forms, ascending. */
    @SuppressWarnings("ArrayRecordComponent") // Compared by its members.
    private record OptionSet(int[] forms) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof OptionSet that && Arrays.equals(forms, that.forms);
        }

        @Override
        public int hashCode() {
            int hash = 0;
            for (int form : forms) {
                hash = (hash + form + 1) * 0x9E3779B1;
            }
            return hash;
        }
    }

    private final int mostForms;
    private final int mostSums;
    private final IntConsumer work;
    private final List<int[]> options = new ArrayList<>(List.of(new int[0]));
    private final BitSet losses = new BitSet();
    private final Map<OptionSet, Integer> numbers = new HashMap<>(Map.of(new OptionSet(new int[0]), ZERO));
    private final Long2LongHashMap sums = new Long2LongHashMap(-1);

    CanonicalForms() {
        this(FORMS_IN_A_REDUCTION, SUMS_IN_A_REDUCTION, moves -> {});
    }

    /** {@code work} is told the number of moves of each game that is simplified, and may throw. */
    public CanonicalForms(int mostForms, int mostSums, IntConsumer work) {
        this.mostForms = mostForms;
        this.mostSums = mostSums;
        this.work = work;
    }

    /** The options of a form, ascending. The array is not to be changed. */
    public int[] options(int form) {
        return options.get(form);
    }

    public boolean hasOption(int form, int option) {
        return Arrays.binarySearch(options(form), option) >= 0;
    }

    public boolean isLoss(int form) {
        return losses.get(form);
    }

    /** The form of the game with these options, in any order and with any repeats. It reorders the array. */
    public int of(int... unsorted) {
        work.accept(unsorted.length);
        OptionSet moves = new OptionSet(distinct(unsorted));
        Integer known = numbers.get(moves);
        if (known != null) {
            return known;
        }
        boolean wins = Arrays.stream(moves.forms).anyMatch(losses::get);
        // A move that reverses to a form is later than that form's options, so the last move is one that does.
        for (int simpler : options(moves.forms[moves.forms.length - 1])) {
            if ((simpler != ZERO || wins) && prunesTo(moves.forms, simpler)) {
                return simpler;
            }
        }
        if (options.size() == mostForms) {
            throw new TooLarge();
        }
        losses.set(options.size(), !wins);
        numbers.put(moves, options.size());
        options.add(moves.forms);
        return options.size() - 1;
    }

    private static int[] distinct(int[] forms) {
        Arrays.sort(forms);
        int kept = 0;
        for (int form : forms) {
            if (kept == 0 || form != forms[kept - 1]) {
                forms[kept++] = form;
            }
        }
        return Arrays.copyOf(forms, kept);
    }

    /** Whether the moves are those of {@code simpler} and others that reverse to it. */
    private boolean prunesTo(int[] moves, int simpler) {
        int[] kept = options(simpler);
        int met = 0;
        for (int move : moves) {
            if (met < kept.length && kept[met] == move) {
                met++;
            } else if (!hasOption(move, simpler)) {
                return false;
            }
        }
        return met == kept.length;
    }

    public int sum(int a, int b) {
        if (a == ZERO || b == ZERO) {
            return a + b;
        }
        long pair = (long) Math.min(a, b) * mostForms + Math.max(a, b);
        long known = sums.get(pair);
        if (known >= 0) {
            return (int) known;
        }
        if (sums.size() >= mostSums) {
            throw new TooLarge();
        }
        int[] moves = new int[options(a).length + options(b).length];
        int next = 0;
        for (int move : options(a)) {
            moves[next++] = sum(move, b);
        }
        for (int move : options(b)) {
            moves[next++] = sum(a, move);
        }
        int form = of(moves);
        sums.put(pair, form);
        return form;
    }
}
