package misere.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import misere.game.Position;
import misere.search.Oracle;

/**
 * What one heap adds to the staircase. An old position holds no heap of the newest size.
 *
 * @param before the classes at the heap before
 * @param oldClasses the classes of the old positions, against the new tests too
 * @param splits the old classes that new tests split
 * @param newClasses the classes that hold no old position
 */
public record Step(int before, int oldClasses, List<SplitClass> splits, List<Classes.Members> newClasses) {
    /**
     * An old class that splits.
     *
     * @param parts the lightest old position of each part, lightest first
     * @param size the number of old positions in the class
     * @param tests every test that splits it, lightest first
     */
    public record SplitClass(List<Position> parts, int size, List<Position> tests) {}

    /** The step at this heap. */
    public static Step at(Oracle game, Closure closure, int heap) {
        Classes classes = new Classes(game, closure, heap);
        BitSet newTests = new BitSet();
        for (int test = 0; test < classes.tests.size(); test++) {
            newTests.set(test, classes.tests.get(test).largest() == heap);
        }
        List<Classes.Members> all = classes.list();
        List<Classes.Members> newClasses = new ArrayList<>();
        Map<BitSet, List<Integer>> byOldSignature = new LinkedHashMap<>();
        for (int i = 0; i < all.size(); i++) {
            BitSet oldSignature = (BitSet) classes.signatures.get(i).clone();
            oldSignature.andNot(newTests);
            if (oldMembers(all.get(i), heap).isEmpty()) {
                newClasses.add(all.get(i));
            } else {
                byOldSignature
                        .computeIfAbsent(oldSignature, unused -> new ArrayList<>())
                        .add(i);
            }
        }
        Comparator<Position> lightest = game.ruleset().lightestFirst();
        List<SplitClass> splits = new ArrayList<>();
        for (List<Integer> parts : byOldSignature.values()) {
            if (parts.size() > 1) {
                List<List<Position>> members =
                        parts.stream().map(i -> oldMembers(all.get(i), heap)).toList();
                splits.add(new SplitClass(
                        members.stream()
                                .map(part -> part.get(0))
                                .sorted(lightest)
                                .toList(),
                        members.stream().mapToInt(List::size).sum(),
                        disagreements(classes, parts)));
            }
        }
        splits.sort(Comparator.comparing(split -> split.parts().get(0), lightest));
        return new Step(byOldSignature.size(), all.size() - newClasses.size(), splits, newClasses);
    }

    private static List<Position> oldMembers(Classes.Members members, int heap) {
        return members.members().stream()
                .filter(member -> member.largest() < heap)
                .toList();
    }

    private static List<Position> disagreements(Classes classes, List<Integer> parts) {
        BitSet some = new BitSet();
        BitSet every = (BitSet) classes.signatures.get(parts.get(0)).clone();
        for (int part : parts) {
            some.or(classes.signatures.get(part));
            every.and(classes.signatures.get(part));
        }
        some.andNot(every);
        return some.stream().mapToObj(classes.tests::get).toList();
    }
}
