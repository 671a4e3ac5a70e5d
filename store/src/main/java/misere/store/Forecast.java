package misere.store;

import java.util.List;
import java.util.Optional;

/**
 * What it is expected to cost to reach a heap. The cores are counted exactly. What each costs is an estimate, from the last
 * heaps of the table or else from usual games, and a heap that brings a new Grundy bit can fall outside even the range.
 *
 * @param least the low end of each range
 * @param likely the cost if the work goes on as it has
 * @param most the high end
 */
public record Forecast(HeapCost least, HeapCost likely, HeapCost most) {
    /** Less than this is mostly the start of the program. */
    private static final double FEWEST_SECONDS = 0.5;

    /** Costs are read off the last heaps, as far back as they multiplied the entries by this. */
    private static final int WINDOW = 3;

    /** What is taken for a table that has yet to tell: Dawson's chess at heap 64, on two threads. */
    private static final HeapCost USUAL = new HeapCost(0, 1_300_000, 250 << 20, 4 << 20, 3);

    /** By this factor the time of an untried game may be off either way, and that of a table which has told. */
    private static final double UNTRIED = 4;

    private static final double TRIED = 1.5;

    /** Time, memory and disk grow as powers of the entries. Each is near 1 only where most cores have a loss set of their own. */
    private static final double[] TIME_POWERS = {0.72, 0.85, 1};

    private static final double[] MEMORY_POWERS = {0.3, 0.42, 0.55};
    private static final double[] DISK_POWERS = {0.5, 0.65, 0.85};

    /** No core is solved in less time, and none is stored in less room. */
    private static final double LEAST_SECONDS_PER_ENTRY = 1e-8;

    private static final double LEAST_BYTES_PER_ENTRY = 0.03;

    /** The low end of the range for its time. */
    public double leastSeconds() {
        return least.seconds();
    }

    /** The high end. */
    public double mostSeconds() {
        return most.seconds();
    }

    /** From a table that has {@code done} entries to a heap at which it has {@code entries}, given the costs of its rows. */
    static Forecast of(int heap, long done, long entries, List<HeapCost> costs) {
        Optional<HeapCost> measured = measured(costs);
        HeapCost basis = measured.orElse(USUAL);
        double doubt = measured.isPresent() ? TRIED : UNTRIED;
        return new Forecast(
                scaled(basis, heap, done, entries, 0, 1 / doubt),
                scaled(basis, heap, done, entries, 1, 1),
                scaled(basis, heap, done, entries, 2, doubt));
    }

    private static HeapCost scaled(HeapCost basis, int heap, long done, long entries, int end, double factor) {
        double growth = Math.max(1, (double) entries / basis.entries());
        long left = Math.max(0, entries - done);
        double seconds = basis.seconds() / basis.entries() * left * Math.pow(growth, TIME_POWERS[end] - 1) * factor;
        double margin = Math.sqrt(factor);
        return new HeapCost(
                heap,
                entries,
                (long) (basis.ramBytes() * Math.pow(growth, MEMORY_POWERS[end]) * margin),
                (long) Math.max(
                        basis.diskBytes() * Math.pow(growth, DISK_POWERS[end]) * margin,
                        LEAST_BYTES_PER_ENTRY * entries),
                Math.max(LEAST_SECONDS_PER_ENTRY * left, seconds));
    }

    /** The last row, with the most memory of the late ones, and the time that all its entries would take at their price. */
    private static Optional<HeapCost> measured(List<HeapCost> costs) {
        if (costs.size() < 2) {
            return Optional.empty();
        }
        HeapCost latest = costs.get(costs.size() - 1);
        int first = costs.size() - 1;
        double seconds = 0;
        long ram = 0;
        for (; first > 0 && WINDOW * costs.get(first).entries() > latest.entries(); first--) {
            seconds += costs.get(first).seconds();
            // A sitting that has just resumed has not filled its caches.
            ram = Math.max(ram, costs.get(first).ramBytes());
        }
        long added = latest.entries() - costs.get(first).entries();
        return added <= 0 || seconds < FEWEST_SECONDS
                ? Optional.empty()
                : Optional.of(new HeapCost(
                        latest.heap(), latest.entries(), ram, latest.diskBytes(), seconds * latest.entries() / added));
    }
}
