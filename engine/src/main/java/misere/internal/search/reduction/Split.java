package misere.internal.search.reduction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import misere.internal.search.diagram.SmallGame;

/**
 * The generators, parted at a cut. The small ones live in diagrams. The large ones make up a position's core, where
 * they are numbered anew from 1, in the same order.
 */
public final class Split implements SmallGame {
    /** The moves in one large generator that leave {@code large} in the core, with any small part of a group. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    public record CoreMove(int[] large, int group) {}

    private final Generators generators;
    private final int levels;
    private final CoreMove[][] moves;
    private final List<int[]> groups = new ArrayList<>();
    private final List<int[]> smallParts = new ArrayList<>();
    private final Map<Sum, Integer> smallPartNumbers = new HashMap<>();

    /** {@code poll} runs at each large generator, and may throw. */
    public Split(Generators generators, int cut, Runnable poll) {
        this.generators = generators;
        levels = generators.countTo(cut);
        Map<List<Sum>, Integer> groupNumbers = new HashMap<>();
        moves = new CoreMove[generators.levels() - levels + 1][];
        moves[0] = new CoreMove[0];
        for (int large = 1; large < moves.length; large++) {
            poll.run();
            moves[large] = groupMoves(generators.options(generator(large)), groupNumbers);
        }
    }

    private CoreMove[] groupMoves(int[][] options, Map<List<Sum>, Integer> groupNumbers) {
        Map<Sum, List<Sum>> byCore = new LinkedHashMap<>();
        for (int[] option : options) {
            Sum sum = Sum.of(option);
            byCore.computeIfAbsent(core(sum), core -> new ArrayList<>()).add(smallPart(sum));
        }
        List<CoreMove> grouped = new ArrayList<>();
        byCore.forEach((core, group) -> {
            if (groupNumbers.putIfAbsent(group, groups.size()) == null) {
                groups.add(group.stream().mapToInt(this::number).toArray());
            }
            grouped.add(new CoreMove(core.generators(), groupNumbers.getOrDefault(group, 0)));
        });
        return grouped.toArray(CoreMove[]::new);
    }

    private int number(Sum smallPart) {
        return smallPartNumbers.computeIfAbsent(smallPart, unused -> {
            smallParts.add(smallPart.generators());
            return smallParts.size() - 1;
        });
    }

    /** The large generators of a sum, by their numbers in cores. */
    public Sum core(Sum sum) {
        int[] numbers = sum.generators();
        Arrays.setAll(numbers, i -> Math.max(0, numbers[i] - levels));
        return Sum.of(numbers);
    }

    public Sum smallPart(Sum sum) {
        int[] numbers = sum.generators();
        Arrays.setAll(numbers, i -> numbers[i] <= levels ? numbers[i] : 0);
        return Sum.of(numbers);
    }

    public Generators generators() {
        return generators;
    }

    public int largeCount() {
        return moves.length - 1;
    }

    /** The generator that has this number in cores. */
    public int generator(int large) {
        return levels + large;
    }

    /** The Grundy value of some large generators, by their numbers in cores. */
    public int grundyOfCore(int... core) {
        int value = 0;
        for (int large : core) {
            value ^= generators.grundy(generator(large));
        }
        return value;
    }

    public CoreMove[] moves(int large) {
        return moves[large];
    }

    /** The numbers of a group's small parts. */
    public int[] group(int number) {
        return groups.get(number);
    }

    public int groupCount() {
        return groups.size();
    }

    /** One of the small parts that moves in large generators leave. */
    public int[] smallPart(int number) {
        return smallParts.get(number);
    }

    @Override
    public int levels() {
        return levels;
    }

    @Override
    public int weight(int generator) {
        return generators.weight(generator);
    }

    @Override
    public int[][] options(int generator) {
        return generators.options(generator);
    }

    @Override
    public int grundy(int generator) {
        return generators.grundy(generator);
    }
}
