package misere.store;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Extends the growth of a run's last heaps. It is an estimate: one heap can cost several times its neighbours. */
final class Forecast {
    private static final int ENTRY_WINDOW = 4;

    /** Entries grow smoothly and time does not: in a short window, one dear heap would pass for a trend. */
    private static final int TIME_WINDOW = 12;

    private static final double STEEPEST = 3;

    /** A slot of the hot table at its usual load, and an entry of a sorted block. */
    private static final double RAM_PER_ENTRY = 11;

    private static final double DISK_PER_ENTRY = 15;

    private Forecast() {}

    /** The likely costs of the heaps after the measured ones, up to {@code last}. Too few measurements give none. */
    static List<HeapCost> of(List<HeapCost> costs, int last) {
        List<HeapCost> forecast = new ArrayList<>();
        if (costs.size() < 4) {
            return forecast;
        }
        HeapCost latest = costs.get(costs.size() - 1);
        double entryGrowth = growth(costs, Math.min(ENTRY_WINDOW, costs.size() / 2), HeapCost::entries);
        // The first heaps time little but the start of the program.
        int window = Math.min(TIME_WINDOW, Math.max(2, costs.size() / 4));
        double timeGrowth = growth(costs, window, HeapCost::seconds);
        // What the latest heap would have taken, had the window's total come by steady growth.
        double seconds = sum(costs, 0, window, HeapCost::seconds)
                / IntStream.range(0, window)
                        .mapToDouble(back -> Math.pow(timeGrowth, -back))
                        .sum();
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
