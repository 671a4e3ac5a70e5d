package misere.cli.output;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import misere.analysis.ArithmeticPeriod;
import misere.game.Ruleset;
import misere.solution.NormalPlay;

/** What {@code grundy} and {@code heaps} print of normal play. */
public record GrundyRows(Ruleset ruleset, NormalPlay values) {
    /** The values so far cost nothing, and prove most short periods. */
    private static final int LEAST_TRIED = 2_000;

    private static final List<String> COLUMNS = List.of("heap", "grundy", "period", "preperiod", "saltus");
    private static final int ROWS_PER_POLL = 1 << 12;

    /** The table of {@code grundy}. {@code poll} runs now and then, also where a period gives the values. */
    public void print(int last, Printer printer, Runnable poll) {
        if (!ruleset.isListed() && (printer.format() == Format.TABLE || printer.format() == Format.CSV)) {
            try (NumberPairs rows = new NumberPairs(printer, "heap", "grundy", last)) {
                forEachHeap(last, poll, heap -> rows.add(heap, values.grundy(heap)));
            }
            return;
        }
        List<Object> period = printer.format() == Format.JSON ? provedPeriod(last) : List.of();
        try (Rows rows = printer.rows(COLUMNS.subList(0, 2 + period.size()), false)) {
            forEachHeap(last, poll, heap -> {
                List<Object> cells = new ArrayList<>(List.of(Wording.heap(ruleset, heap), values.grundy(heap)));
                cells.addAll(period);
                rows.add(cells);
            });
        }
    }

    private void forEachHeap(int last, Runnable poll, IntConsumer row) {
        for (int heap = 1; heap <= last; heap++) {
            if (heap % ROWS_PER_POLL == 1) {
                poll.run();
            }
            if (!ruleset.isListed() || ruleset.has(heap)) {
                row.accept(heap);
            }
        }
    }

    private List<Object> provedPeriod(int last) {
        if (values.mayRepeat()) {
            values.grundy(Math.max(last, LEAST_TRIED));
        }
        return values.periodicity()
                .map(found -> List.<Object>of(found.period(), found.start(), 0))
                .or(() -> values.arithmeticPeriod()
                        .filter(ArithmeticPeriod::proved)
                        .map(found -> List.of(found.period(), found.start(), found.saltus())))
                .orElse(List.of(Rows.BLANK, Rows.BLANK, Rows.BLANK));
    }

    /** Whether the heaps to the last, or to 2,000, prove a period or show one with a saltus. */
    public Optional<String> onPeriod(int last) {
        int tried = values.mayRepeat() ? Math.max(last, LEAST_TRIED) : last;
        values.grundy(tried);
        return values.periodicity()
                .map(found -> "Normal play has " + Wording.period(found) + ".")
                .or(() -> values.arithmeticPeriod()
                        .map(found -> "Normal play has period " + found.period() + " and saltus " + found.saltus()
                                + " from heap " + found.start()
                                + (found.proved()
                                        ? ", which is proved."
                                        : ", which is only observed, to heap " + tried + ".")))
                .or(() -> Optional.of("The heaps to " + tried + " prove no period of normal play.")
                        .filter(unused -> values.mayRepeat()));
    }
}
