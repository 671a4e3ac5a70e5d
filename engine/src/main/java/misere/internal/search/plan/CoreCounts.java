package misere.internal.search.plan;

import java.util.HashMap;
import java.util.Map;
import misere.budget.Budget;
import misere.internal.search.domain.Domain;
import misere.internal.search.domain.Domains;
import misere.internal.search.reduction.Generators;

/** The exact number of cores that a workload reaches at each cut, without the Nim heaps of a genus. */
final class CoreCounts implements AutoCloseable {
    /** In place of a number that is too large, or too slow, to work out. */
    static final long UNCOUNTED = Long.MAX_VALUE;

    /** They take about half a second. */
    private static final long MOST_OPERATIONS = 3_000_000;

    private record Counted(int levels, int largest) {}

    private final Generators generators;
    private final Workload goal;
    private final Budget budget;
    private final Map<Counted, Long> known = new HashMap<>();

    private final Map<Integer, Domains> open = new HashMap<>();

    CoreCounts(Generators generators, Workload goal, Budget budget) {
        this.generators = generators;
        this.goal = goal;
        this.budget = budget;
    }

    /** For the part of the workload whose heaps go no further than this one. */
    long at(int levels, int largest) {
        return at(levels, largest, MOST_OPERATIONS);
    }

    private long at(int levels, int largest, long operations) {
        return known.computeIfAbsent(new Counted(levels, largest), key -> {
            if (levels >= generators.countTo(largest)) {
                return 1L;
            }
            // A choice goes back and forth between neighbouring cuts.
            open.entrySet().removeIf(other -> {
                boolean far = Math.abs(other.getKey() - levels) > 1;
                if (far) {
                    other.getValue().close();
                }
                return far;
            });
            Domains domains = open.computeIfAbsent(levels, unused -> new Domains(generators, levels, budget));
            return domains.count(() -> goal.upTo(largest).cores(domains), operations);
        });
    }

    /** The largest heap, from {@code least} on, up to which there are at most so many cores. */
    int furthest(int levels, int least, long most) {
        int heap = Math.min(least, goal.largest());
        // From below, since a far count is slow.
        for (int stride = 1 + heap / 4; heap < goal.largest() && stride > 0; ) {
            int next = Math.min(goal.largest(), heap + stride);
            if (at(levels, next) <= most) {
                heap = next;
                stride = at(levels, heap) < most >> Byte.SIZE ? 1 + heap / 8 : Math.min(stride, 1 + heap / 16);
            } else {
                stride = (next - heap) / 2;
            }
        }
        return heap;
    }

    /** The count at the goal, or else at the last heap before it that is quick to count. */
    CoreCount atGoal(int levels) {
        long all = at(levels, goal.largest());
        if (all != UNCOUNTED) {
            return new CoreCount(all, goal.largest(), true, (double) all);
        }
        int before = generators.heap(levels);
        int heap = before;
        for (int next; at(levels, heap) <= Domain.MOST_CORES; before = heap, heap = next) {
            next = Math.min(goal.largest(), heap + 1 + heap / 16);
            if (at(levels, next, MOST_OPERATIONS / 4) == UNCOUNTED) {
                break;
            }
        }
        double growth = (double) at(levels, heap) / at(levels, before);
        double estimate =
                at(levels, heap) * Math.pow(growth, (double) (goal.largest() - heap) / Math.max(1, heap - before));
        return new CoreCount(at(levels, heap), heap, false, estimate);
    }

    @Override
    public void close() {
        open.values().forEach(Domains::close);
        open.clear();
    }
}
