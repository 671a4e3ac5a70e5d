package misere.cli.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Map.Entry;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import misere.analysis.Closure;
import misere.cli.output.Wording;
import misere.cli.report.Plot.Mark;
import misere.game.Convention;
import misere.game.Ruleset;
import misere.solution.Game;
import misere.solution.QuotientSequence;
import misere.store.RunStatus;

/** Staircases and the exact orders of their quotients, heap by heap, as one table and one figure. */
public final class Comparison {
    private static final String INFINITE = "infinite";

    /** Each cell is a count, or the word for an infinite order. An exact order has no closure. */
    private record Column(
            Ruleset ruleset,
            Convention play,
            Optional<Closure> closure,
            String source,
            SortedMap<Integer, Object> cells) {}

    private final int last;
    private final List<Column> shown = new ArrayList<>();

    /** One of the heaps up to {@code last}. */
    public Comparison(int last) {
        this.last = last;
    }

    public void addStaircase(RunStatus run) {
        SortedMap<Integer, Object> cells = new TreeMap<>();
        run.rows().stream().filter(row -> row.heap() <= last).forEach(row -> cells.put(row.heap(), row.get("classes")));
        shown.add(new Column(
                run.job().ruleset(),
                run.job().convention(),
                Optional.of(run.job().closure()),
                run.name(),
                cells));
    }

    /** Adds the orders that are stored or soon found. A game that is here already gains those that it lacked. */
    public void addOrders(Game game) {
        Column column = shown.stream()
                .filter(old -> old.closure().isEmpty()
                        && old.ruleset().equals(game.ruleset())
                        && old.play() == game.convention())
                .findFirst()
                .orElseGet(() -> {
                    shown.add(new Column(game.ruleset(), game.convention(), Optional.empty(), "", new TreeMap<>()));
                    return shown.get(shown.size() - 1);
                });
        int end = Math.min(last, game.ruleset().largestHeap());
        game.quotientUpTo(end)
                .ifPresent(whole -> QuotientSequence.orders(whole, 0, end)
                        .forEach(at -> column.cells().put(at.heap(), at.order())));
        boolean infinite = false;
        if (game.isKnownInfinite(end)) {
            for (int heap : game.ruleset().heapsTo(end)) {
                infinite = infinite || (!column.cells().containsKey(heap) && game.isKnownInfinite(heap));
                if (infinite) {
                    column.cells().put(heap, INFINITE);
                }
            }
        }
    }

    /** A name holds the game and the play only where the columns differ in them. */
    public List<String> columns() {
        List<String> names = new ArrayList<>(List.of("heap"));
        Map<String, Integer> uses = new HashMap<>();
        for (Column column : shown) {
            String name = (hasOneGame() ? "" : column.ruleset().name() + "_")
                    + (hasOnePlay() ? "" : column.play() + "_")
                    + column.closure().map(closure -> "classes_" + closure).orElse("order");
            int use = uses.merge(name, 1, Integer::sum);
            names.add(use == 1 ? name : name + "_run_" + use);
        }
        return names;
    }

    /** A cell that is not known is empty. */
    public List<List<?>> rows() {
        return shown.stream()
                .flatMap(column -> column.cells().keySet().stream())
                .distinct()
                .sorted()
                .<List<?>>map(heap -> Stream.concat(
                                Stream.of(
                                        hasOneGame() ? Wording.heap(shown.get(0).ruleset(), heap) : heap),
                                shown.stream().map(column -> column.cells().getOrDefault(heap, "")))
                        .toList())
                .toList();
    }

    private boolean hasOneGame() {
        return shown.stream().map(Column::ruleset).distinct().count() == 1;
    }

    private boolean hasOnePlay() {
        return shown.stream().map(Column::play).distinct().count() == 1;
    }

    /** The games and their endings, in words. */
    public String subject() {
        return shown.stream()
                .map(column -> Wording.describe(column.ruleset(), column.play()))
                .distinct()
                .collect(Collectors.joining(" "));
    }

    public HtmlPage page(String version) {
        Plot<Entry<Integer, Object>> plot = new Plot<>("largest heap", Entry::getKey, "classes", true);
        List<List<String>> sources = new ArrayList<>();
        for (Column column : shown) {
            List<Entry<Integer, Object>> counts = column.cells().entrySet().stream()
                    .filter(cell -> cell.getValue() instanceof Number)
                    .toList();
            String name = key(
                    column,
                    column.closure()
                            .map(closure -> Wording.count(closure.positions(), "heap") + " against " + closure.tests())
                            .orElse("exact order"));
            plot.add(name, Mark.STEPS, counts, cell -> ((Number) cell.getValue()).doubleValue());
            sources.add(List.of(columns().get(sources.size() + 1), name, column.source()));
        }
        for (Column column : shown) {
            column.cells().entrySet().stream()
                    .filter(cell -> cell.getValue().equals(INFINITE))
                    .findFirst()
                    .ifPresent(cell -> plot.addVertical(
                            key(column, "infinite from heap " + column.ruleset().label(cell.getKey())), cell.getKey()));
        }
        return new HtmlPage("Classes and exact orders", subject())
                .figure(plot.draw("The classes of each closure, and the order of the quotient"))
                .paragraph("Each count of classes is exact for its closure, and a floor for the order of the quotient."
                        + " An empty cell is past the end of its run, or an order that was neither stored nor quickly"
                        + " found. Written by misere " + version + ".")
                .table(List.of("column", "shows", "run"), sources, source -> source)
                .heading("Rows")
                .table(columns(), rows(), row -> row);
    }

    private String key(Column column, String what) {
        return (hasOneGame() ? "" : Wording.game(column.ruleset()) + ", ")
                + (hasOnePlay() ? "" : Wording.ending(column.play()) + ", ")
                + what;
    }
}
