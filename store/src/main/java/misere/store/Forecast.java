package misere.store;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Extends the growth of a run's last heaps. It is an estimate: one heap can cost several times its neighbours. */
final class Forecast {
    private static final int WINDOW = 4;
    private static final double STEEPEST = 3;

    /** A slot of the hot table at its usual load, and an entry of a sorted block. */
    private static final double RAM_PER_ENTRY = 11;

    private static final double DISK_PER_ENTRY = 15;

    private Forecast() {}

    /** The likely costs of the heaps after the measured ones, up to {@code last}. Too few measurements give none. */
    static List<HeapCost> of(List<HeapCost> costs, int last) {
        List<HeapCost> forecast = new ArrayList<>();
        int window = Math.min(WINDOW, costs.size() / 2);
        if (window < 2) {
            return forecast;
        }
        HeapCost latest = costs.get(costs.size() - 1);
        double entryGrowth = growth(costs, window, HeapCost::entries);
        double timeGrowth = growth(costs, window, HeapCost::seconds);
        double seconds = sum(costs, 0, window, HeapCost::seconds) / window * Math.pow(timeGrowth, (window - 1) / 2.0);
        double entries = (double) latest.entries();
        for (int heap = latest.heap() + 1; heap <= last; heap++) {
            entries *= entryGrowth;
            seconds *= timeGrowth;
            long ram = (long) (latest.ramBytes() + (entries - latest.entries()) * RAM_PER_ENTRY);
            long disk = (long) Math.max((double) latest.diskBytes(), entries * DISK_PER_ENTRY);
            forecast.add(new HeapCost(heap, (long) entries, ram, disk, seconds));
        }
        return forecast;
    }

    /** Windows are compared, not single heaps, because costs come in waves. */
    private static double growth(List<HeapCost> costs, int window, ToDoubleFunction<HeapCost> measure) {
        double before = sum(costs, window, window, measure);
        double ratio = before > 0 ? Math.pow(sum(costs, 0, window, measure) / before, 1.0 / window) : 1;
        return Math.max(1, Math.min(STEEPEST, ratio));
    }

    private static double sum(List<HeapCost> costs, int skipped, int count, ToDoubleFunction<HeapCost> measure) {
        int end = costs.size() - skipped;
        return costs.subList(end - count, end).stream().mapToDouble(measure).sum();
    }
}
