package misere.internal.plan;

import java.util.HashMap;
import java.util.Map;
import misere.budget.Budget;
import misere.internal.domain.Domains;
import misere.internal.reduction.Generators;

/** The exact number of cores that a workload reaches at each cut, without the Nim heaps of a genus. */
final class CoreCounts implements AutoCloseable {
    /** In place of a number that is too large, or too slow, to work out. */
    static final long UNCOUNTED = Long.MAX_VALUE;

    /** Dawson's heap 100 takes half of these. */
    private static final long MOST_OPERATIONS = 12_000_000;

    private record Key(int levels, int largest) {}

    private final Generators generators;
    private final Workload goal;
    private final Budget budget;
    private final Map<Key, Long> known = new HashMap<>();

    /** Only the last cut's families are kept. */
    private final Map<Integer, Domains> open = new HashMap<>();

    CoreCounts(Generators generators, Workload goal, Budget budget) {
        this.generators = generators;
        this.goal = goal;
        this.budget = budget;
    }

    long at(int levels) {
        return at(levels, goal.largest());
    }

    /** For the part of the workload whose heaps go no further than this one. */
    long at(int levels, int largest) {
        return known.computeIfAbsent(new Key(levels, largest), key -> {
            if (levels >= generators.countTo(largest)) {
                return 1L;
            }
            if (!open.containsKey(levels)) {
                close();
            }
            Domains domains = open.computeIfAbsent(levels, unused -> new Domains(generators, levels, budget));
            return domains.count(() -> goal.upTo(largest).cores(domains), MOST_OPERATIONS);
        });
    }

    /** About the largest heap, from {@code least} on, up to which there are at most so many cores. */
    int furthest(int levels, int least, long most) {
        int heap = Math.min(least, goal.largest());
        // From below, since a far count is slow.
        for (int next; heap < goal.largest(); heap = next) {
            next = Math.min(goal.largest(), heap + 1 + heap / 12);
            if (at(levels, next) > most) {
                break;
            }
        }
        return heap;
    }

    @Override
    public void close() {
        open.values().forEach(Domains::close);
        open.clear();
    }
}
