package misere.internal.reduction;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Conway's misère canonical forms, numbered as they appear. Two games are equal in every misère sum if they share one. */
final class CanonicalForms {
    static final int ZERO = 0;

    /** Forms grow very fast, and heaps stop coinciding long before this many exist. */
    private static final int MAX_FORMS = 2_500;

    private static final int MAX_SUMS = 20_000;

    /** Ends the reduction for this heap and all later ones. */
    static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1;

        TooLarge() {
            super(null, null, false, false);
        }
    }

    private final List<BitSet> options = new ArrayList<>(List.of(new BitSet()));
    private final BitSet losses = new BitSet();
    private final Map<BitSet, Integer> numbers = new HashMap<>(Map.of(new BitSet(), ZERO));
    private final Map<Integer, Integer> sums = new HashMap<>();

    /** The form of the game with these options. */
    int of(BitSet moves) {
        Integer known = numbers.get(moves);
        if (known != null) {
            return known;
        }
        BitSet twoMovesAway = new BitSet();
        moves.stream().forEach(move -> twoMovesAway.or(options.get(move)));
        for (int simpler = twoMovesAway.nextSetBit(0); simpler >= 0; simpler = twoMovesAway.nextSetBit(simpler + 1)) {
            if (prunesTo(moves, simpler)) {
                return simpler;
            }
        }
        if (options.size() == MAX_FORMS) {
            throw new TooLarge();
        }
        losses.set(options.size(), !moves.intersects(losses));
        numbers.put(moves, options.size());
        options.add(moves);
        return options.size() - 1;
    }

    /** Whether the moves are those of {@code simpler} and others that reverse to it, with the proviso for zero. */
    private boolean prunesTo(BitSet moves, int simpler) {
        BitSet kept = options.get(simpler);
        for (int move = kept.nextSetBit(0); move >= 0; move = kept.nextSetBit(move + 1)) {
            if (!moves.get(move)) {
                return false;
            }
        }
        return moves.stream()
                        .allMatch(move -> kept.get(move) || options.get(move).get(simpler))
                && (simpler != ZERO || moves.intersects(losses));
    }

    int sum(int a, int b) {
        if (a == ZERO || b == ZERO) {
            return a + b;
        }
        int pair = Math.min(a, b) * MAX_FORMS + Math.max(a, b);
        Integer known = sums.get(pair);
        if (known != null) {
            return known;
        }
        if (sums.size() >= MAX_SUMS) {
            throw new TooLarge();
        }
        BitSet moves = new BitSet();
        options.get(a).stream().forEach(move -> moves.set(sum(move, b)));
        options.get(b).stream().forEach(move -> moves.set(sum(a, move)));
        int form = of(moves);
        sums.put(pair, form);
        return form;
    }
}
