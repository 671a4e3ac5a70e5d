package misere.form;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import misere.budget.Budget;
import misere.game.InputException;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.search.reduction.CanonicalForms;
import org.agrona.collections.IntArrayList;

/**
 * The misère canonical forms of a game's positions. They grow so fast that all the work of one instance has a fixed
 * limit, of a few seconds. Past it a method throws {@link InputException}. It belongs to one thread.
 */
public final class Forms {
    private static final long MAX_MOVES = 30_000_000;
    private static final int MAX_FORMS = 1_000_000;

    /** Keeping a form costs about as much as this many of its moves. It keeps the forms and sums below their limit. */
    private static final int MOVES_PER_FORM = 31;

    /** The work recurses as deep as play is long. */
    private static final int MAX_BIRTHDAY = 2_000;

    final CanonicalForms table = new CanonicalForms(MAX_FORMS, MAX_FORMS, this::spend);
    final Notation notation = new Notation(this);
    final Distinction distinction = new Distinction(this);

    private final Ruleset ruleset;
    private final Budget budget;
    private final Map<Integer, Integer> heaps = new HashMap<>();
    private final IntArrayList birthdays = new IntArrayList();
    private final IntArrayList nimHeaps = new IntArrayList();
    private long moves;

    /** Starts with no form known. */
    public Forms(Ruleset ruleset, Budget budget) {
        this.ruleset = ruleset;
        this.budget = budget;
    }

    /** The form of a position. Two positions have equal forms exactly if they are equal in every company. */
    public Form of(Position position) {
        for (int heap : position.heaps()) {
            if (!ruleset.has(heap)) {
                throw new InputException("The game " + ruleset + " has no heap " + heap + ".");
            }
        }
        ruleset.requireSearchable(position.largest());
        return new Form(this, sum(position));
    }

    private int sum(Position position) {
        int form = CanonicalForms.ZERO;
        for (int heap : position.heaps()) {
            form = table.sum(form, heap(heap));
            if (birthday(form) > MAX_BIRTHDAY) {
                throw new InputException("The canonical form is past the limit of " + MAX_BIRTHDAY + " moves of play.");
            }
        }
        return form;
    }

    /** It works up from the first heap of the game, which in a pool is not heap 1, so the recursion is shallow. */
    private int heap(int heap) {
        for (int next = heaps.containsKey(heap) ? heap + 1 : heap - ruleset.tokens(heap) + 1; next <= heap; next++) {
            if (!heaps.containsKey(next)) {
                List<Position> options = ruleset.options(next);
                spend(options.size());
                heaps.put(next, table.of(options.stream().mapToInt(this::sum).toArray()));
            }
        }
        return heaps.getOrDefault(heap, CanonicalForms.ZERO);
    }

    void spend(int more) {
        budget.check();
        moves += more + MOVES_PER_FORM;
        if (moves > MAX_MOVES) {
            throw new InputException("The canonical form is too large to compute: it is past the limit of " + MAX_MOVES
                    + " steps. 'outcome --genus' and 'separate' reach much further.");
        }
    }

    /** The most moves that play can last. */
    int birthday(int form) {
        while (birthdays.size() <= form) {
            int latest = -1;
            for (int option : table.options(birthdays.size())) {
                latest = Math.max(latest, birthdays.getInt(option));
            }
            birthdays.addInt(latest + 1);
        }
        return birthdays.getInt(form);
    }

    int nimHeap(int size) {
        while (nimHeaps.size() <= size) {
            nimHeaps.addInt(table.of(nimHeaps.toIntArray()));
        }
        return nimHeaps.getInt(size);
    }

    /** As {@link Map#computeIfAbsent}, for work that itself adds to the map. */
    static <K, V> V recall(Map<K, V> known, K key, Supplier<V> work) {
        V value = known.get(key);
        if (value == null) {
            value = work.get();
            known.put(key, value);
        }
        return value;
    }
}
