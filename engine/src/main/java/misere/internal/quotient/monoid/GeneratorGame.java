package misere.internal.quotient.monoid;

import java.util.Arrays;
import java.util.List;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.Position;
import misere.internal.search.diagram.Losses;
import misere.internal.search.diagram.OutOfNodes;
import misere.internal.search.diagram.SmallGame;
import misere.internal.search.diagram.Space;
import org.jspecify.annotations.Nullable;

/**
 * The game whose only heaps are the generators, with each option replaced by the sum that it pretends to be. It is the
 * real game only once every pretence has been checked in its quotient.
 */
class GeneratorGame implements SmallGame, AutoCloseable {
    static final int MAX_GENERATORS = 500;

    /** A list is given up at a fixed weight. This lets even a large heap be counted past 40 first. */
    private static final int HEAVIEST = 36;

    /** Each option is a sum of lower generators, which are numbered from 1. There is at least one. */
    record GeneratorHeap(int tokens, int grundy, List<Position> options) {}

    private final Convention convention;
    private final Budget budget;
    private List<GeneratorHeap> generators = List.of();
    private int[][][] options = new int[0][][];
    private @Nullable Space space;
    private boolean tooLarge;

    GeneratorGame(Convention convention, Budget budget) {
        this.convention = convention;
        this.budget = budget;
    }

    /** The quotient, whose letters are the generators in order. If there is none, {@link #wasTooLarge} says why. */
    @Nullable
    Monoid solve(List<GeneratorHeap> wanted) {
        tooLarge = true;
        if (wanted.size() > MAX_GENERATORS) {
            return null;
        }
        boolean reusing = space != null
                && wanted.size() >= generators.size()
                && wanted.subList(0, generators.size()).equals(generators);
        generators = wanted;
        options = new int[wanted.size()][][];
        Arrays.setAll(
                options,
                g -> wanted.get(g).options().stream().map(Position::heaps).toArray(int[][]::new));
        if (space == null) {
            space = new Space(this, budget, budget.memory() / 4 * 3, 64 << 20, budget::check);
        } else if (!reusing) {
            space.clear();
        }
        space.gainGenerators(wanted.size());
        space.allowOperations(Long.MAX_VALUE);
        try {
            Shifts shifts = new Shifts(space, convention, wanted.size());
            for (int level = 1; level <= wanted.size(); level++) {
                if (!shifts.addLetter(new int[] {level}, Monoid.largestOrder(budget))) {
                    budget.noteLackOfMemory();
                    return null;
                }
            }
            return new Monoid(shifts.letters, shifts.losses(), shifts.order(), budget);
        } catch (Losses.NoPeriod e) {
            tooLarge = false;
            return null;
        } catch (OutOfNodes e) {
            close();
            budget.noteLackOfMemory();
            return reusing ? solve(wanted) : null;
        }
    }

    /** Whether the last solve failed for its size, and not for want of a period. */
    boolean wasTooLarge() {
        return tooLarge;
    }

    /** Room for all the generators to come. */
    @Override
    public int levels() {
        return MAX_GENERATORS;
    }

    @Override
    public int weight(int generator) {
        return generator > generators.size()
                ? HEAVIEST
                : Math.min(HEAVIEST, generators.get(generator - 1).tokens());
    }

    @Override
    public int[][] options(int generator) {
        return options[generator - 1];
    }

    @Override
    public int grundy(int generator) {
        return generator > generators.size() ? 0 : generators.get(generator - 1).grundy();
    }

    /** Frees the diagrams. They are made again if they are needed. */
    @Override
    public void close() {
        if (space != null) {
            space.close();
            space = null;
        }
    }
}
