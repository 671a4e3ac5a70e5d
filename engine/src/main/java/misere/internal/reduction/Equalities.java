package misere.internal.reduction;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import misere.game.Convention;
import misere.game.Position;
import org.jspecify.annotations.Nullable;

/** Recognises a game, given by its options, as a sum of earlier generators. What is equal depends on the convention. */
abstract class Equalities {
    static Equalities under(Convention convention) {
        return switch (convention) {
            case MISERE -> new ByCanonicalForm();
            case NORMAL -> new ByGrundyValue();
            case PASS -> new ByOptions();
        };
    }

    /**
     * A sum that equals this game in every company. If none is known the answer is null, and the game is remembered as
     * the generator {@code next}.
     */
    abstract @Nullable Position findOrAdd(Set<Position> options, int grundy, int next);

    /** Games with the same options are the same game. Nothing more is valid under the held pass. */
    private static final class ByOptions extends Equalities {
        private final Map<Set<Position>, Position> known = new HashMap<>(Map.of(Set.of(), Position.EMPTY));

        @Override
        @Nullable
        Position findOrAdd(Set<Position> options, int grundy, int next) {
            return known.putIfAbsent(options, Position.of(next));
        }
    }

    /** Sprague and Grundy: the generators are a basis of the values. */
    private static final class ByGrundyValue extends Equalities {
        private final Map<Integer, Position> known = new HashMap<>(Map.of(0, Position.EMPTY));

        @Override
        @Nullable
        Position findOrAdd(Set<Position> options, int grundy, int next) {
            Position sum = known.get(grundy);
            if (sum == null) {
                Map.copyOf(known).forEach((value, old) -> known.put(value ^ grundy, old.plus(Position.of(next))));
            }
            return sum;
        }
    }

    /** Finds the games that equal a generator, or a generator plus *1, while canonical forms stay small. */
    private static final class ByCanonicalForm extends Equalities {
        private final Equalities byOptions = new ByOptions();
        private final CanonicalForms forms = new CanonicalForms();
        private final List<Integer> formOf = new ArrayList<>(List.of(CanonicalForms.ZERO));
        private final Map<Integer, Position> known = new HashMap<>(Map.of(CanonicalForms.ZERO, Position.EMPTY));
        private boolean small = true;

        @Override
        @Nullable
        Position findOrAdd(Set<Position> options, int grundy, int next) {
            try {
                Position sum = small ? byForm(options, next) : null;
                if (sum != null) {
                    return sum;
                }
            } catch (CanonicalForms.TooLarge e) {
                small = false;
            }
            return byOptions.findOrAdd(options, grundy, next);
        }

        private @Nullable Position byForm(Set<Position> options, int next) {
            BitSet moves = new BitSet();
            for (Position option : options) {
                int form = CanonicalForms.ZERO;
                for (int generator : option.heaps()) {
                    form = forms.sum(form, formOf.get(generator));
                }
                moves.set(form);
            }
            int form = forms.of(moves);
            Position sum = known.putIfAbsent(form, Position.of(next));
            if (sum == null) {
                formOf.add(form);
                known.putIfAbsent(forms.sum(form, formOf.get(Generators.STAR)), Position.of(Generators.STAR, next));
            }
            return sum;
        }
    }
}
