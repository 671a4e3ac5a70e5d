package misere.cli.output;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import misere.analysis.Periodicity;
import misere.analysis.Witness;
import misere.game.Convention;
import misere.game.Position;
import misere.game.Ruleset;
import misere.solution.stored.Summary;
import misere.solution.table.GapTable;

/** The row that {@code solve}, {@code survey} and a survey's report give for a game. */
public final class SummaryRow {
    public static final List<String> COLUMNS = List.of(
            "game", "verdict", "heap", "order", "p_portion", "period", "preperiod", "tame", "play", "by", "stopped_by");

    /** Those of {@link #ofGaps}. */
    public static final List<String> GAPS_COLUMNS = with("heaps");

    private SummaryRow() {}

    /** The game and its heap are written as they are typed. A game from a rules file goes by that file's name, if known. */
    public static List<Object> of(Ruleset game, Optional<String> rulesFile, Summary summary) {
        boolean byRule = summary.rule().isPresent();
        return List.of(
                name(game, rulesFile),
                summary.verdict().toString(),
                byRule ? Rows.BLANK : Wording.heap(game, summary.heap()),
                byRule ? Rows.BLANK : summary.order(),
                byRule ? Rows.BLANK : summary.pPortion(),
                summary.periodicity().<Object>map(Periodicity::period).orElse(Rows.BLANK),
                summary.periodicity().<Object>map(Periodicity::start).orElse(Rows.BLANK),
                summary.tame().filter(tame -> !byRule).<Object>map(tame -> tame).orElse(Rows.BLANK),
                summary.play().toString(),
                byRule ? "rule" : summary.periodicity().isPresent() ? "period" : Rows.BLANK,
                summary.stoppedBy().<Object>map(Object::toString).orElse(Rows.BLANK));
    }

    private static String name(Ruleset game, Optional<String> rulesFile) {
        return rulesFile.orElse(game.definition().contains("\n") ? game.name() : game.definition());
    }

    /** JSON has the rule and the witness too. */
    public static List<String> columns(Format format) {
        return format == Format.JSON ? with("rule", "witness") : COLUMNS;
    }

    private static List<String> with(String... more) {
        return Stream.concat(COLUMNS.stream(), Stream.of(more)).toList();
    }

    public static List<Object> of(Format format, Ruleset game, Optional<String> rulesFile, Summary summary) {
        List<Object> cells = new ArrayList<>(of(game, rulesFile, summary));
        if (format == Format.JSON) {
            cells.add(summary.rule()
                    .<Object>map(rule -> new RuleText(rule).data())
                    .orElse(Rows.BLANK));
            cells.add(summary.witness().<Object>map(line -> data(game, line)).orElse(Rows.BLANK));
        }
        return cells;
    }

    private static Map<String, Object> data(Ruleset game, Witness line) {
        Map<String, Object> data = new TreeMap<>();
        data.put("u", heaps(game, line.u()));
        data.put("a", heaps(game, line.a()));
        data.put("b", heaps(game, line.b()));
        data.put("outcome", line.loses() ? "P" : "N");
        return data;
    }

    private static List<Object> heaps(Ruleset game, Position position) {
        return IntStream.of(position.heaps())
                .mapToObj(heap -> Wording.heap(game, heap))
                .toList();
    }

    /** The row for sums of so many heaps, which has one more column for that number. */
    public static List<Object> ofGaps(
            Ruleset game, Convention play, int heaps, Optional<GapTable> table, Summary.Stop stop) {
        return List.of(
                name(game, Optional.empty()),
                (table.isPresent() ? Summary.Verdict.SOLVED : Summary.Verdict.OPEN).toString(),
                Rows.BLANK,
                Rows.BLANK,
                Rows.BLANK,
                table.<Object>map(GapTable::period).orElse(Rows.BLANK),
                table.<Object>map(GapTable::preperiod).orElse(Rows.BLANK),
                Rows.BLANK,
                play.toString(),
                table.isPresent() ? "gaps" : Rows.BLANK,
                table.isPresent() ? Rows.BLANK : stop.toString(),
                heaps);
    }

    /** As in {@code 220 solved, 119 finite, 236 open}. */
    public static String tally(Collection<Summary> rows) {
        Map<Summary.Verdict, Integer> counts = new EnumMap<>(Summary.Verdict.class);
        rows.forEach(row -> counts.merge(row.verdict(), 1, Integer::sum));
        StringJoiner tally = new StringJoiner(", ").setEmptyValue("no rows");
        counts.forEach((verdict, count) -> tally.add(count + " " + verdict));
        return tally.toString();
    }
}
