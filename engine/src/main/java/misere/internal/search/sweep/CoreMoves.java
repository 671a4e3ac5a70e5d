package misere.internal.search.sweep;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import misere.internal.search.lossset.Codes;
import misere.internal.search.lossset.Options;
import misere.internal.search.reduction.Split;

/**
 * The moves of one large generator, as a tree of the large heaps that they leave, largest first. Each node has a
 * <i>place</i>. Those of the moves count up from 0, and those of the nodes that only lead to moves count down from -1.
 *
 * @param grundy the generator's own, as is the weight
 * @param kinds by place, as {@link Options#move} gives them
 * @param partials the number of places below 0
 * @param root the place of the node that leaves no heap
 * @param steps for each other node: its last heap, the place of the node without that, and its own. The larger heaps
 *     come first, and no node comes before its parent.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
record CoreMoves(int grundy, int weight, int[] kinds, int partials, int root, int[] steps) {
    static final int HEAP = 0;
    static final int FROM = 1;
    static final int TO = 2;
    static final int STEP = 3;

    /** Of each large generator, in order. */
    static List<CoreMoves> of(Split split) {
        return IntStream.rangeClosed(1, split.largeCount())
                .mapToObj(large -> of(split, large))
                .toList();
    }

    private static CoreMoves of(Split split, int large) {
        Split.CoreMove[] moves = split.moves(large);
        int[] kinds = new int[moves.length];
        // The heaps of a key are ascending, so a node's last heap is the first there.
        Map<List<Integer>, Integer> places = new HashMap<>();
        for (int i = 0; i < moves.length; i++) {
            places.put(Arrays.stream(moves[i].large()).boxed().toList(), i);
            int change = Codes.classOf(split.grundyOfCore(moves[i].large()) ^ split.grundyOfCore(large));
            kinds[i] = Options.move(moves[i].group(), change);
        }
        places.putIfAbsent(List.of(), moves.length - places.size() - 1);
        for (List<Integer> left : List.copyOf(places.keySet())) {
            for (int dropped = 1; dropped < left.size(); dropped++) {
                places.putIfAbsent(left.subList(dropped, left.size()), moves.length - places.size() - 1);
            }
        }
        int[] steps = places.keySet().stream()
                .filter(left -> !left.isEmpty())
                .sorted(Comparator.<List<Integer>>comparingInt(left -> -left.get(0))
                        .thenComparingInt(List::size))
                .flatMapToInt(left -> IntStream.of(
                        left.get(0),
                        places.getOrDefault(left.subList(1, left.size()), 0),
                        places.getOrDefault(left, 0)))
                .toArray();
        return new CoreMoves(
                split.grundyOfCore(large),
                split.weight(split.generator(large)),
                kinds,
                places.size() - moves.length,
                places.getOrDefault(List.of(), 0),
                steps);
    }
}
