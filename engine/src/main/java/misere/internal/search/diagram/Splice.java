package misere.internal.search.diagram;

import static misere.internal.search.diagram.NodeTable.ALL;

import java.util.HashMap;
import java.util.Map;

/** Takes the sums within a room from one set, and all heavier sums from another. */
final class Splice {
    private record Operands(int within, int beyond, int room) {}

    private final Space space;
    private final NodeTable nodes;
    private final Witnesses witnesses;

    /** Each room has a result of its own, so the operation cache cannot hold them. */
    private final Map<Operands, Integer> known = new HashMap<>();

    Splice(Space space) {
        this.space = space;
        nodes = space.nodes;
        witnesses = new Witnesses(space);
    }

    int of(int within, int beyond, int room) {
        if (room < 0 || witnesses.lightestDifference(within, beyond, room) > room) {
            return beyond;
        }
        if (Math.max(within, beyond) == ALL) {
            return within;
        }
        Operands operands = new Operands(within, beyond, room);
        Integer spliced = known.get(operands);
        if (spliced == null) {
            spliced = ofChildren(within, beyond, room);
            known.put(operands, spliced);
        }
        return spliced;
    }

    private int ofChildren(int within, int beyond, int room) {
        int level = Math.max(nodes.level(within), nodes.level(beyond));
        int weight = space.weights[level];
        int listed = weight == 0 ? nodes.preperiod(within, level) : room / weight + 1;
        int preperiod = Math.max(listed, nodes.preperiod(beyond, level));
        int period = Sets.lcm(weight == 0 ? nodes.period(within, level) : 1, nodes.period(beyond, level));
        int base = space.top;
        for (int count = 0; count < preperiod + period; count++) {
            space.countOperation();
            space.push(of(nodes.child(within, level, count), nodes.child(beyond, level, count), room - count * weight));
        }
        return space.pop(level, base, preperiod);
    }
}
