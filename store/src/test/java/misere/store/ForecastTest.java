package misere.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import misere.job.Row;
import misere.store.internal.ledger.Finished;
import org.junit.jupiter.api.Test;

class ForecastTest {
    private static List<HeapCost> costs(int last, IntFunction<HeapCost> cost) {
        return IntStream.rangeClosed(1, last).mapToObj(cost).toList();
    }

    private static final List<HeapCost> DOUBLING = costs(10, heap -> new HeapCost(heap, 1L << heap, 0, 0, 1 << heap));

    @Test
    void aSteadyPriceForAnEntryLiesWithinTheRange() {
        Forecast twelfth = Forecast.of(12, 1 << 10, 1 << 12, DOUBLING);
        assertThat(twelfth.likely().entries()).isEqualTo(4096);
        assertThat(2048.0 + 4096).isStrictlyBetween(twelfth.leastSeconds(), twelfth.mostSeconds());
    }

    @Test
    void aTableThatHasYetToTellGetsAWiderRange() {
        Forecast untried = Forecast.of(12, 0, 1L << 30, List.of());
        Forecast tried = Forecast.of(12, 0, 1L << 12, DOUBLING);
        assertThat(untried.mostSeconds() / untried.leastSeconds())
                .isGreaterThan(5 * tried.mostSeconds() / tried.leastSeconds());
    }

    @Test
    void onlyTheTableInUseCountsAndNotTheHeapThatFilledIt() {
        List<Finished> rows = DOUBLING.stream()
                .map(cost -> new Finished(new Row(cost.heap(), Map.of()), cost, cost.heap() <= 6 ? 1 : 2))
                .toList();
        assertThat(Finished.costsWith(2, rows)).extracting(HeapCost::heap).containsExactly(8, 9, 10);
        assertThat(Finished.costsWith(3, rows)).isEmpty();
    }

    @Test
    void afterAResumeTheMemoryIsThatOfARunWhichHasFilledItsCaches() {
        List<HeapCost> costs = costs(10, heap -> new HeapCost(heap, 100L * heap, heap < 9 ? 200 : 50, 0, 1));
        assertThat(Forecast.of(11, 1000, 1100, costs).likely().ramBytes()).isBetween(200L, 220L);
    }
}
