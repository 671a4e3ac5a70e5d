package misere.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The summaries from which a rule is guessed: all whose tops are within {@code reach} periods of the small heaps, and
 * whose counters are within {@code reach} of 0 or have not yet repeated.
 */
record Sample(Weights weights, List<Counter> counters, int reach) {
    /** The number of summaries, roughly. */
    double size() {
        double size = 1;
        for (int place = 0; place < weights.tops() + counters.size(); place++) {
            size *= (double) values(place).length / (place < weights.tops() ? 1 + place % weights.keeps() : 1);
        }
        return size;
    }

    private int[] values(int place) {
        if (place < weights.tops()) {
            return IntStream.rangeClosed(0, weights.small() + reach * weights.period())
                    .filter(heap -> heap == 0 || weights.progression(heap).family() == place / weights.keeps())
                    .toArray();
        }
        Counter counter = counters.get(place - weights.tops());
        return IntStream.range(0, counter.cycle() == 0 ? reach + 1 : counter.repeatsFrom() + counter.cycle())
                .toArray();
    }

    List<long[]> summaries() {
        List<long[]> summaries = List.of(new long[weights.tops() + counters.size()]);
        for (int place = 0; place < weights.tops() + counters.size(); place++) {
            boolean belowAnother = place < weights.tops() && place % weights.keeps() > 0;
            int[] values = values(place);
            List<long[]> longer = new ArrayList<>();
            for (long[] summary : summaries) {
                for (int i = 0; i < values.length && !(belowAnother && values[i] > summary[place - 1]); i++) {
                    longer.add(summary.clone());
                    longer.get(longer.size() - 1)[place] = values[i];
                }
            }
            summaries = longer;
        }
        return summaries;
    }

    /** Whether a summary is in the nearer half, so that the sample shows what lies beyond it. */
    boolean isNear(long[] summary) {
        return IntStream.range(0, summary.length)
                .allMatch(place -> place < weights.tops()
                        ? summary[place] <= weights.small() + reach * weights.period() / 2
                        : counters.get(place - weights.tops()).cycle() > 0 || summary[place] <= reach / 2);
    }
}
