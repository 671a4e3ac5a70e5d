package misere.store;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import misere.budget.Budget;
import misere.internal.search.domain.Domain;
import misere.internal.search.plan.CoreCount;
import misere.internal.search.plan.Plan;
import misere.job.Job;
import misere.job.internal.JobLoop;

/** The entries that a job's main table will have at each heap, and what they will cost. Any thread may ask. */
final class Outlook {
    /** The plain search is judged by the growth over so many heaps, and for at most so many more. */
    private static final int GROWTH_WINDOW = 4;

    private static final int MOST_HEAPS_GUESSED = 10;

    private final Job job;
    private final Plan plan;
    private final Budget budget;
    private final Map<Integer, CoreCount> counted = new ConcurrentHashMap<>();

    Outlook(Job job, Plan plan, Budget budget) {
        this.job = job;
        this.plan = plan;
        this.budget = budget;
    }

    /** Whether it holds for another table too. */
    boolean splitsLike(Plan other) {
        return plan.splitsLike(other, Integer.MAX_VALUE);
    }

    /** The cores at the table's cut. The plain search has none. */
    Optional<CoreCount> cores(int heap) {
        return cores(heap, budget);
    }

    private Optional<CoreCount> cores(int heap, Budget allowed) {
        return JobLoop.workloads(job, heap).stream()
                .filter(workload -> !plan.layout().isPlain() && plan.layout().isFor(workload))
                .findFirst()
                .map(workload -> counted.computeIfAbsent(heap, uncounted -> plan.cores(workload, allowed)));
    }

    /** The way to a heap from a table that has so many entries, given the costs of its rows. */
    Optional<Forecast> until(int heap, long done, List<HeapCost> costs) {
        return entries(heap, costs).map(entries -> Forecast.of(heap, done, entries, costs));
    }

    /** The part of a heap's cores that so many entries are. The plain search has none. */
    OptionalDouble share(int heap, long done, List<HeapCost> costs) {
        Optional<Long> all = plan.layout().isPlain() ? Optional.empty() : entries(heap, costs);
        return all.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(Math.min(1, (double) done / all.get()));
    }

    /** A warning, if a heap has too many cores for a table, or for the disk beside what the run takes already. */
    Optional<String> obstacle(int heap, long usedBytes, long freeBytes) {
        return cores(heap).flatMap(cores -> obstacle(heap, cores, usedBytes, freeBytes));
    }

    private static Optional<String> obstacle(int heap, CoreCount cores, long usedBytes, long freeBytes) {
        String size = String.format(Locale.ROOT, "%s%,d cores", cores.isExact() ? "" : "more than ", cores.counted());
        if (cores.estimate() > Domain.MOST_CORES) {
            return Optional.of("Heap " + heap + " is out of reach at this cut, with " + size
                    + ". The rows on the way still come.");
        }
        HeapCost least =
                Forecast.of(heap, 0, (long) cores.estimate(), List.of()).least();
        long needed = least.diskBytes() - usedBytes;
        if (needed <= freeBytes) {
            return Optional.empty();
        }
        return Optional.of(String.format(
                Locale.ROOT,
                "Heap %d does not fit on the disk: its %s need at least %,d MB more, and %,d MB are free. The rows on the way still come.",
                heap,
                size,
                needed >> 20,
                freeBytes >> 20));
    }

    private Optional<Long> entries(int heap, List<HeapCost> costs) {
        return cores(heap)
                .map(cores -> (long) (cores.estimate() * entriesPerCore(costs)))
                .or(() -> guess(heap, costs));
    }

    /** In a table of misère values, each core comes beside as many Nim heaps as those call for. */
    private double entriesPerCore(List<HeapCost> costs) {
        if (!plan.layout().genera() || costs.isEmpty()) {
            return 1;
        }
        HeapCost latest = costs.get(costs.size() - 1);
        return Math.max(
                1,
                latest.entries()
                        / cores(latest.heap(), Budget.forCounts()).orElseThrow().estimate());
    }

    private static Optional<Long> guess(int heap, List<HeapCost> costs) {
        if (costs.size() <= GROWTH_WINDOW) {
            return Optional.empty();
        }
        HeapCost latest = costs.get(costs.size() - 1);
        long before = costs.get(costs.size() - 1 - GROWTH_WINDOW).entries();
        int ahead = heap - latest.heap();
        return before <= 0 || ahead > MOST_HEAPS_GUESSED
                ? Optional.empty()
                : Optional.of((long) (latest.entries()
                        * Math.pow((double) latest.entries() / before, (double) ahead / GROWTH_WINDOW)));
    }
}
