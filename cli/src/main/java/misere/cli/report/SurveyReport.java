package misere.cli.report;

import static misere.cli.report.Svg.MARGIN;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import misere.analysis.Plane;
import misere.analysis.Witness;
import misere.budget.Budget;
import misere.cli.output.SummaryRow;
import misere.cli.output.Theorem;
import misere.cli.output.Wording;
import misere.cli.report.Svg.Anchor;
import misere.game.Ruleset;
import misere.search.Search;
import misere.search.Strategy;
import misere.solution.Game;
import misere.solution.QuotientSequence.Order;
import misere.solution.stored.SolveStore;
import misere.solution.stored.Summary;
import misere.store.games.GameRun;

/** The page of a stored survey or solve: a map of the codes or the growth of the quotient, and the rows. */
public final class SurveyReport {
    /** A code's last two digits give its column, and the others its row. */
    private static final int COLUMN_DIGITS = 2;

    private static final Map<String, String> COLOURS =
            Map.of("solved", Svg.BLUE, "infinite", Svg.INK, "finite", "#a9c8e8", "open", Svg.RED);

    private SurveyReport() {}

    public static HtmlPage of(GameRun run, SolveStore stored, String version, Budget budget) {
        HtmlPage page = new HtmlPage(
                run.name(),
                Wording.count(run.games().size(), "game") + " with --play " + run.convention()
                        + ": "
                        + SummaryRow.tally(run.rows().values()) + ". The work is " + run.state()
                        + ". Written by misere " + version + ".");
        Map<Ruleset, String> codes = paddedCodes(run.games());
        if (run.survey() && !codes.isEmpty()) {
            page.figure(map(run, codes));
        }
        page.paragraph("A solved game has a proved rule or a proved period. With a period, its heap is the last at"
                        + " which the quotient grows. A finite one is finite up to its heap. An infinite one is proved"
                        + " to be so at its heap. At an open one's heap neither was found. The order and P-portion are"
                        + " those of the last finite quotient.")
                .table(
                        SummaryRow.COLUMNS,
                        run.rows().entrySet(),
                        row -> SummaryRow.of(row.getKey(), Optional.empty(), row.getValue()));
        boolean drawn = run.games().size() == 1;
        run.rows()
                .forEach((game, row) -> row.witness().ifPresent(line -> {
                    Theorem theorem = new Theorem(game, run.convention(), line, Optional.empty());
                    page.heading(game + " is infinite from heap " + game.label(row.heap()))
                            .paragraph(theorem.sentence())
                            .command(theorem.command());
                    if (drawn) {
                        page.figure(plane(theorem, budget));
                    }
                }));
        for (Summary row : run.rows().values()) {
            row.rule().ifPresent(rule -> RuleFigures.add(page, rule, drawn));
        }
        if (!run.survey()) {
            run.rows()
                    .forEach((game, row) -> addGrowth(
                            page, new Search(game, run.convention(), Strategy.DIAGRAMS, budget), row, stored));
        }
        return page;
    }

    /** It reads the stored quotient, and goes no further. The search is closed afterwards. */
    private static void addGrowth(HtmlPage page, Search search, Summary row, SolveStore stored) {
        boolean ended = row.verdict() == Summary.Verdict.INFINITE || row.verdict() == Summary.Verdict.OPEN;
        int last = ended ? row.heap() - 1 : row.heap();
        List<Order> steps = new ArrayList<>();
        try (Game game = new Game(search, stored)) {
            // A solve may have a million heaps, and the quotient grows at few.
            for (Order at :
                    game.quotients(last, Duration.ofDays(1), soFar -> {}).orders(0, last)) {
                if (steps.isEmpty() || at.order() > steps.get(steps.size() - 1).order() || at.heap() == last) {
                    steps.add(at);
                }
            }
        }
        if (steps.isEmpty()) {
            return;
        }
        page.heading("Where the quotient grows")
                .figure(new Plot<>("largest heap", Order::heap, "elements", true)
                        .add("order", Plot.Mark.STEPS, steps, Order::order)
                        .add("P-portion", Plot.Mark.STEPS, steps, Order::pPortion)
                        .draw("The exact quotient"))
                .table(
                        List.of("heap", "order", "p_portion"),
                        steps,
                        at -> List.of(search.ruleset().label(at.heap()), at.order(), at.pPortion()));
    }

    /** The points come from the search, and so are a second opinion on the first few of the line. */
    private static Svg plane(Theorem theorem, Budget budget) {
        Ruleset game = theorem.ruleset();
        Witness.View view = theorem.witness().view();
        try (Search search = new Search(game, theorem.convention(), view.strategy(), budget)) {
            return Pictures.figure(
                    new Plane(search, view.across(), view.upwards(), view.size(), view.beside()),
                    game.format(view.across()),
                    game.format(view.upwards()),
                    game.format(view.beside()),
                    theorem.witness().line(),
                    "the proved line of " + (theorem.witness().loses() ? "losses" : "wins"));
        }
    }

    /** The finite codes, filled out with zeros to the longest that starts alike. */
    private static Map<Ruleset, String> paddedCodes(List<Ruleset> games) {
        List<Ruleset> codes = games.stream()
                .filter(game -> game.definition().matches("\\p{XDigit}\\.\\p{XDigit}+"))
                .toList();
        Map<Character, Integer> longest = new HashMap<>();
        codes.forEach(game ->
                longest.merge(game.definition().charAt(0), game.definition().length(), Math::max));
        Map<Ruleset, String> padded = new LinkedHashMap<>();
        for (Ruleset game : codes) {
            String code = game.definition();
            int length = Math.max("0.".length() + COLUMN_DIGITS, longest.getOrDefault(code.charAt(0), 0));
            padded.put(game, code + "0".repeat(length - code.length()));
        }
        return padded;
    }

    private static Svg map(GameRun run, Map<Ruleset, String> codes) {
        List<String> columns = sorted(codes, SurveyReport::column);
        List<String> rows = sorted(codes, SurveyReport::row);
        double across = Math.min(24, 640.0 / columns.size());
        double down = Math.max(across, Svg.FONT + 3);
        double left = MARGIN + Svg.widthOf(rows);
        double top = 3.5 * MARGIN;
        double width = left + Math.max(400, across * columns.size()) + MARGIN;
        double height = top + down * rows.size() + MARGIN;
        Svg svg = new Svg("The codes by verdict. A column gives the last two digits.", width, height);
        Set<String> verdicts = new TreeSet<>(Comparator.reverseOrder());
        codes.forEach((game, code) -> {
            Summary found = run.rows().get(game);
            String verdict = found == null ? "waiting" : found.verdict().toString();
            String tip = game + ": " + verdict
                    + (found == null
                            ? ""
                            : found.rule().isPresent()
                                    ? " by a rule"
                                    : ", heap " + found.heap() + ", order " + found.order());
            double x = left + across * Collections.binarySearch(columns, column(code));
            double y = top + down * Collections.binarySearch(rows, row(code));
            svg.box(x, y, 0.9 * across, 0.9 * down, COLOURS.getOrDefault(verdict, Svg.FAINT), tip);
            verdicts.add(verdict);
        });
        double key = left;
        for (String verdict : verdicts) {
            svg.box(key, MARGIN - 5, 10, 10, COLOURS.getOrDefault(verdict, Svg.FAINT), "");
            svg.text(key + 14, MARGIN, 0, Anchor.START, verdict);
            key += 28 + Svg.widthOf(List.of(verdict));
        }
        int every = Integer.highestOneBit((int) (2 * 22 / across));
        for (int column = 0; column < columns.size(); column += every) {
            svg.text(left + across * (column + 0.45), top - 10, 0, Anchor.MIDDLE, columns.get(column));
        }
        for (int row = 0; row < rows.size(); row++) {
            svg.text(left - 6, top + down * (row + 0.45), 0, Anchor.END, rows.get(row));
        }
        return svg;
    }

    private static List<String> sorted(Map<Ruleset, String> codes, UnaryOperator<String> part) {
        return codes.values().stream().map(part).distinct().sorted().toList();
    }

    private static String column(String code) {
        return code.substring(code.length() - COLUMN_DIGITS);
    }

    private static String row(String code) {
        return code.substring(0, code.length() - COLUMN_DIGITS) + "?".repeat(COLUMN_DIGITS);
    }
}
