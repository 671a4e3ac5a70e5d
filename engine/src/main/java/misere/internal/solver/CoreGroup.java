package misere.internal.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import misere.game.Position;
import misere.internal.reduction.Split;

/** The positions of a list that share a core. Those at {@code indices[i]} all reduce to it and {@code smallParts[i]}. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
record CoreGroup(int[] core, int[][] smallParts, int[][] indices, int heaviest) {
    /** Groups come in an order that keeps like cores together. */
    static List<CoreGroup> of(List<Position> positions, Split split) {
        Map<Position, Map<Position, List<Integer>>> byCore = new HashMap<>();
        Map<Position, Integer> heaviest = new HashMap<>();
        for (int i = 0; i < positions.size(); i++) {
            Position sum = split.generators().reduce(positions.get(i));
            Position core = split.core(sum);
            byCore.computeIfAbsent(core, unused -> new LinkedHashMap<>())
                    .computeIfAbsent(split.smallPart(sum), unused -> new ArrayList<>())
                    .add(i);
            heaviest.merge(core, split.generators().weight(sum), Math::max);
        }
        List<CoreGroup> groups = new ArrayList<>();
        byCore.forEach((core, bySmallPart) -> groups.add(new CoreGroup(
                core.heaps(),
                bySmallPart.keySet().stream().map(Position::heaps).toArray(int[][]::new),
                bySmallPart.values().stream()
                        .map(same -> same.stream().mapToInt(Integer::intValue).toArray())
                        .toArray(int[][]::new),
                heaviest.getOrDefault(core, 0))));
        groups.sort(Comparator.<CoreGroup>comparingInt(group -> group.core().length)
                .thenComparing(CoreGroup::core, Arrays::compare));
        return groups;
    }
}
