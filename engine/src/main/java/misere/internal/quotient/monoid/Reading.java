package misere.internal.quotient.monoid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import misere.budget.ResumePoints;
import misere.game.Convention;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.quotient.monoid.GeneratorGame.GeneratorHeap;
import misere.internal.quotient.monoid.Interpolation.ValuedSum;

/** A quotient, with the heaps that have been read into it so far and the sum that each pretends to be. */
final class Reading {
    final Monoid monoid;
    final Interpolation interpolation;
    final PretendingFunction function;
    final List<Position> pretends = new ArrayList<>(List.of(Position.EMPTY));

    Reading(Ruleset ruleset, Convention convention, Monoid monoid) {
        this.monoid = monoid;
        interpolation = new Interpolation(monoid, convention);
        function = new PretendingFunction(ruleset, monoid);
    }

    void add(ValuedSum sum) {
        pretends.add(sum.heaps());
        function.add(sum.element());
    }

    /** Names the monoid's letters, which are the generators of the {@code game} that was solved. */
    void addGenerators(int[] heaps, List<GeneratorHeap> game) {
        for (int g = 0; g < heaps.length; g++) {
            BitSet options = new BitSet();
            for (Position option : game.get(g).options()) {
                options.set(Arrays.stream(option.heaps()).reduce(0, (x, level) -> monoid.timesLetter(x, level - 1)));
            }
            interpolation.addGenerator(
                    heaps[g], monoid.timesLetter(0, g), game.get(g).grundy(), options);
        }
    }

    /** Reads heaps whose elements are known, and makes a generator of each that no sum explains. */
    void addKnown(int[] elementOfHeap, IntUnaryOperator grundy) {
        for (int heap = 1; heap < elementOfHeap.length; heap++) {
            BitSet options = function.nextOptions();
            ValuedSum sum = interpolation.explain(heap, options, grundy.applyAsInt(heap));
            if (sum == null || sum.element() != elementOfHeap[heap]) {
                interpolation.addGenerator(heap, elementOfHeap[heap], grundy.applyAsInt(heap), options);
                sum = interpolation.sum(Position.of(heap));
            }
            add(sum);
        }
    }

    /** Reads the generators of a resume point, and the pretences from heap 1 that were tested before it was set. */
    void addTested(Written written, List<Position> pretences) {
        written.generators().forEach(interpolation::addGenerator);
        for (Position pretence : pretences) {
            function.skipOptions(pretences.size());
            add(interpolation.sum(pretence));
        }
    }

    List<int[]> written() {
        List<int[]> rows = interpolation.writtenGenerators();
        List<int[]> all = ResumePoints.keyed(new int[] {pretends.size() - 1, rows.size()}, rows);
        all.addAll(monoid.written());
        return all;
    }

    /** A reading in a resume point: the numbers of heaps read and of generators, a row for each generator, and the monoid. */
    record Written(List<int[]> rows) {
        int heaps() {
            return rows.get(0)[0];
        }

        /** Each row starts with its heap. */
        List<int[]> generators() {
            return rows.subList(1, 1 + rows.get(0)[1]);
        }

        List<int[]> monoid() {
            return rows.subList(1 + rows.get(0)[1], rows.size());
        }
    }
}
