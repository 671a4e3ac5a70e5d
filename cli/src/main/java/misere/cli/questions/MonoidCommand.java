package misere.cli.questions;

import static misere.cli.options.Shared.DATA_DIR;
import static misere.cli.options.Shared.FORMAT;
import static misere.cli.options.Shared.GAME;
import static misere.cli.options.Shared.MEMORY;
import static misere.cli.options.Shared.NO_STORE;
import static misere.cli.options.Shared.PLAY;
import static misere.cli.options.Shared.THREADS;
import static misere.cli.options.Shared.TIME_LIMIT;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import misere.analysis.Box;
import misere.analysis.Periodicity;
import misere.analysis.Quotient;
import misere.analysis.Quotients;
import misere.cli.options.GameOptions;
import misere.cli.options.Obeys;
import misere.cli.output.Format;
import misere.cli.output.LatexQuotient;
import misere.cli.output.Rows;
import misere.cli.output.Wording;
import misere.cli.report.Pictures;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Position;
import misere.game.Ruleset;
import misere.solution.QuotientSequence;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "monoid",
        description = "Gives the exact quotient itself.",
        footer = "  misere monoid --game 0.123 --to 12")
@Obeys({GAME, PLAY, FORMAT, TIME_LIMIT, MEMORY, THREADS, DATA_DIR, NO_STORE})
public final class MonoidCommand extends PicturedQuestion {
    private static final int MAX_TABLE_ORDER = 2_000;

    @Option(
            names = {"--at", "--to"},
            paramLabel = "H",
            description = "The largest heap.")
    private @Nullable Integer to;

    @Option(names = "--table", description = "Add the table of products. As CSV it is printed alone.")
    boolean withTable;

    @Option(
            names = "--every-heap",
            description = "Make every heap a generator: a second opinion, which is slow where heaps are many.")
    boolean everyHeap;

    @Override
    protected boolean writesGap() {
        return true;
    }

    @Override
    void answer() {
        int largest = to != null && to > Ruleset.MAX_HEAP && !everyHeap && ruleset.isFiniteOctal()
                ? to
                : GameOptions.heap(ruleset, "--to", to, everyHeap ? ruleset.largestSearched() : ruleset.largestHeap());
        Optional<Quotient> found = everyHeap ? withEveryHeap(largest) : ofTheSolve(largest);
        if (found.isPresent()) {
            print(found.get(), largest);
        } else if (everyHeap) {
            String remark = "With every heap as a generator, the diagrams have no period.";
            printUnclosed("open", Box.floors(game, largest), remark, largest);
        }
    }

    private Optional<Quotient> withEveryHeap(int largest) {
        try (Quotients second = Quotients.withEveryHeap(ruleset, game.convention(), largest, budget)) {
            return second.to(largest);
        }
    }

    /** If there is no finite quotient, it prints why. */
    private Optional<Quotient> ofTheSolve(int largest) {
        QuotientSequence sequence = game.quotients(largest, common.checkpointEvery, soFar -> {});
        if (sequence.covers(largest)) {
            return Optional.of(sequence.solution().quotient().at(largest));
        }
        List<Integer> floors = Box.floors(game, largest);
        String remark = Wording.unclosed(ruleset, sequence.summary(), floors);
        printUnclosed(sequence.summary().verdict().toString(), floors, remark, largest);
        return Optional.empty();
    }

    private void print(Quotient quotient, int largest) {
        if (withTable && quotient.order() > MAX_TABLE_ORDER) {
            throw new InputException(
                    "The order " + quotient.order() + " is past the limit of " + MAX_TABLE_ORDER + " for --table.");
        }
        draw(() -> Pictures.of(quotient, describe()));
        if (printer.format() == Format.GAP) {
            GapScript.of(quotient, game, largest).forEach(printer::line);
            return;
        }
        if (printer.format() == Format.LATEX) {
            LatexQuotient.of(quotient, withTable).forEach(printer::line);
            return;
        }
        nameGame();
        Map<String, Object> facts = facts(quotient, largest);
        addReach(facts, quotient.periodicity(), largest);
        List<List<String>> products = withTable ? products(quotient) : List.of();
        if (withTable && printer.format() == Format.JSON) {
            facts.put("elements", products.get(0));
            facts.put("products", products);
        }
        if (!withTable || printer.format() != Format.CSV) {
            printer.facts(facts);
        }
        if (withTable && printer.format() != Format.JSON) {
            printer.heading("");
            printer.table(titled("times", products.get(0)), products, row -> titled(row.get(0), row));
        }
    }

    private void printUnclosed(String verdict, List<Integer> floors, String remark, int largest) {
        if (printer.format() == Format.GAP) {
            printer.line("# The quotient is " + verdict + ", so there is no presentation to give.");
            return;
        }
        Map<String, Object> facts = new LinkedHashMap<>(Map.of("order", verdict));
        if (!floors.isEmpty() || printer.format() == Format.JSON) {
            facts.put("box_floors", floors);
        }
        addReach(facts, Optional.empty(), largest);
        nameGame();
        printer.facts(facts);
        printer.note(remark);
    }

    /** Says for which heaps the other facts hold. In JSON each key is always there, and has one type. */
    private void addReach(Map<String, Object> facts, Optional<Periodicity> period, int largest) {
        boolean json = printer.format() == Format.JSON;
        facts.put("period", period.<Object>map(Periodicity::period).orElse(json ? Rows.BLANK : "not proved"));
        if (json || period.isPresent()) {
            facts.put("preperiod", period.<Object>map(Periodicity::start).orElse(Rows.BLANK));
        }
        facts.put("to_heap", Wording.heap(ruleset, largest));
    }

    private Map<String, Object> facts(Quotient quotient, int largest) {
        Map<String, String> pretending = new LinkedHashMap<>();
        for (int heap : heapsTo(ruleset, largest)) {
            int element = quotient.elementOf(Position.of(heap));
            pretending.put(
                    ruleset.label(heap), quotient.presentation().word(element).toString());
        }
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("order", quotient.order());
        facts.put("generators", quotient.presentation().generators());
        facts.put(
                "relations",
                quotient.presentation().relations().stream()
                        .map(Object::toString)
                        .toList());
        facts.put("p_portion", words(quotient, quotient.pPortion()));
        facts.put("pretending_function", pretending);
        facts.put("idempotents", words(quotient, quotient.idempotents()));
        facts.put("kernel", words(quotient, quotient.kernel()));
        facts.put("kernel_loss_nim_sum", quotient.kernelLossNimSums(budget::check));
        if (game.convention() == Convention.MISERE) {
            facts.put("tame", quotient.isTame());
        }

        return facts;
    }

    static int[] heapsTo(Ruleset ruleset, int largest) {
        return ruleset.isListed()
                ? ruleset.heapsTo(largest)
                : IntStream.rangeClosed(1, largest).toArray();
    }

    private static List<String> words(Quotient quotient, List<Integer> elements) {
        return elements.stream()
                .map(element -> quotient.presentation().word(element).toString())
                .toList();
    }

    /** Element 0 is the identity, so the first row and the first column list the elements. */
    private static List<List<String>> products(Quotient quotient) {
        List<Integer> all = IntStream.range(0, quotient.order()).boxed().toList();
        List<String> names = words(quotient, all);
        return all.stream()
                .map(x -> all.stream().map(y -> names.get(quotient.times(x, y))).toList())
                .toList();
    }

    private static List<String> titled(String title, List<String> cells) {
        return Stream.concat(Stream.of(title), cells.stream()).toList();
    }
}
