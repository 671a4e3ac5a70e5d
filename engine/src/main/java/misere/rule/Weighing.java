package misere.rule;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import misere.analysis.Quotient;
import misere.budget.Budget;
import misere.rule.Weights.Progression;

/**
 * Reads weights off a quotient, for one choice of the small heaps. Those that are no product of earlier ones are the
 * counters. Beside enough larger heaps of its family, every later heap must be a product of them too.
 */
final class Weighing {
    private final Quotient quotient;
    private final int small;
    private final Budget budget;

    /** The heap that stands for one unit of each counter. */
    private final List<Integer> units = new ArrayList<>();

    /** The elements that the small heaps give, each with its fewest units, fewest first. */
    private final Map<Integer, List<Integer>> products = new LinkedHashMap<>();

    Weighing(Quotient quotient, int small, Budget budget) {
        this.quotient = quotient;
        this.small = small;
        this.budget = budget;
        quotient.generatorHeaps().stream().filter(heap -> heap <= small).forEach(units::add);
        products.put(0, Collections.nCopies(units.size(), 0));
        List<Integer> queue = new ArrayList<>(List.of(0));
        for (int at = 0; at < queue.size(); at++) {
            for (int counter = 0; counter < units.size(); counter++) {
                List<Integer> counts = new ArrayList<>(counts(queue.get(at)));
                counts.set(counter, counts.get(counter) + 1);
                int product = quotient.times(queue.get(at), quotient.elementOfHeap(units.get(counter)));
                if (products.putIfAbsent(product, List.copyOf(counts)) == null) {
                    queue.add(product);
                }
            }
        }
    }

    int small() {
        return small;
    }

    List<Integer> units() {
        return units;
    }

    private List<Integer> counts(int element) {
        return products.getOrDefault(element, List.of());
    }

    /** Weights with this period and so many tops, in one family or in one for each remainder that needs it. */
    Optional<Weights> weights(int period, int keeps, boolean oneFamily) {
        List<Progression> progressions = new ArrayList<>();
        for (int heap = 1; heap <= small; heap++) {
            progressions.add(new Progression(Weights.NO_FAMILY, counts(quotient.elementOfHeap(heap)), counts(0)));
        }
        List<Optional<Progression>> weak = IntStream.rangeClosed(small + 1, small + period)
                .mapToObj(first -> progression(first, period, Weights.NO_FAMILY, 0, heap -> false))
                .toList();
        IntPredicate strong = heap -> weak.get((heap - small - 1) % period).isEmpty();
        int families = 0;
        for (int heap = small + 1; heap <= small + period; heap++) {
            int first = heap;
            Optional<Progression> progression = weak.get(first - small - 1);
            if (progression.isEmpty()) {
                families = oneFamily ? 1 : families + 1;
                progression = progression(
                        first, period, families - 1, keeps, oneFamily ? strong : x -> (x - first) % period == 0);
            }
            if (progression.isEmpty()) {
                return Optional.empty();
            }
            progressions.add(progression.get());
        }
        return Optional.of(new Weights(families, keeps, period, List.copyOf(progressions)));
    }

    /** The lightest base and step that the heaps first, first + period, ... play as, beside so many larger ones. */
    private Optional<Progression> progression(int first, int period, int family, int keeps, IntPredicate inFamily) {
        List<int[]> companies = new ArrayList<>();
        for (int heap = first; heap <= quotient.largestHeap(); heap += period) {
            companies.add(companies(heap, keeps, inFamily));
        }
        for (int base : products.keySet()) {
            budget.spend(1);
            budget.check();
            if (!playsAs(first, base, companies.get(0))) {
                continue;
            }
            for (int step : products.keySet()) {
                // Such a step changes a weight only once, so the period starts later than this.
                if (step != 0 && quotient.times(step, step) == step) {
                    continue;
                }
                int periods = 1;
                int weight = quotient.times(base, step);
                while (periods < companies.size()
                        && playsAs(first + periods * period, weight, companies.get(periods))) {
                    weight = quotient.times(weight, step);
                    periods++;
                }
                budget.spend(periods);
                if (periods == companies.size()) {
                    return Optional.of(new Progression(family, counts(base), counts(step)));
                }
            }
        }
        return Optional.empty();
    }

    /** The elements of the sums of so many heaps of a family, none smaller than this one. */
    private int[] companies(int least, int keeps, IntPredicate inFamily) {
        int[] sums = {0};
        for (int kept = 0; kept < keeps; kept++) {
            BitSet more = new BitSet();
            for (int heap = least; heap <= quotient.largestHeap(); heap++) {
                for (int i = 0; i < sums.length && inFamily.test(heap); i++) {
                    more.set(quotient.times(sums[i], quotient.elementOfHeap(heap)));
                }
            }
            budget.spend(sums.length);
            sums = more.stream().toArray();
        }
        return sums;
    }

    private boolean playsAs(int heap, int element, int[] companies) {
        for (int company : companies) {
            if (quotient.times(company, quotient.elementOfHeap(heap)) != quotient.times(company, element)) {
                return false;
            }
        }
        return true;
    }
}
