package misere.cli.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import misere.analysis.Quotient;
import misere.cli.output.Latex;
import misere.cli.output.LatexQuotient;
import misere.cli.output.RuleText;
import misere.cli.output.Theorem;
import misere.cli.output.Wording;
import misere.game.LargePosition;
import misere.game.Ruleset;
import misere.search.Search;
import misere.solution.Answers;
import misere.solution.Moves;
import misere.solution.Solution;
import org.apache.commons.text.WordUtils;

/** A solution in words that a person can play from. */
final class SolutionText {
    static final int LINE = 110;
    private static final int WIDEST_PERIOD = 16;
    private static final int USUAL_WIDTH = 12;

    /** Past these the text would be too long to read. A solved game is worth more pages. */
    private static final int MOST_ELEMENTS = 200;

    private static final int MOST_HEAPS = 500;
    private static final int MOST_OF_A_SOLVED_GAME = 5_000;

    private final Solution solution;
    private final Optional<Theorem> theorem;
    private final Quotient quotient;
    private final Ruleset ruleset;
    private final List<String> lines = new ArrayList<>();

    SolutionText(Solution solution, Optional<Theorem> theorem) {
        this.theorem = theorem;
        this.solution = solution;
        quotient = solution.quotient();
        ruleset = solution.ruleset();
    }

    List<String> lines() {
        lines.add("");
        if (solution.rule().isPresent()) {
            paragraph("Solved, for heaps of every size, by a rule that a computer has proved.");
            lines.add("");
            lines.addAll(new RuleText(solution.rule().get()).lines(LINE));
            return lines;
        }
        paragraph(verdict());
        theorem.ifPresent(proved -> {
            lines.add("");
            paragraph("Theorem. " + proved.sentence());
            paragraph("So no two multiples of "
                    + ruleset.format(proved.witness().a()) + " are indistinguishable. This shows the line:");
            lines.add("  " + proved.command());
            lines.add("");
        });
        if (isTooMany(quotient.order(), MOST_ELEMENTS)) {
            paragraph("The finite quotient is too long to print here. 'monoid --to " + quotient.largestHeap()
                    + "' gives it.");
            return lines;
        }
        paragraph("To play, multiply the elements of the heaps and shorten the product by the relations. The player to"
                + " move loses exactly when it is in the P-portion.");
        lines.add("");
        list("Generators", quotient.presentation().generators());
        list("Relations", quotient.presentation().relations());
        list("P-portion", quotient.pPortion().stream().map(this::word).toList());
        lines.add("");
        if (isTooMany(heapsShown(), MOST_HEAPS)) {
            paragraph("The elements of the heaps are too many to print here. 'monoid --to " + heapsShown()
                    + "' gives them.");
        } else {
            pretendingFunction(heapsShown());
        }
        workedPosition();
        return lines;
    }

    /** The same for a paper: what is proved as a theorem, and then the last finite quotient. */
    List<String> latex() {
        if (solution.rule().isPresent()) {
            return new RuleText(solution.rule().get()).latex();
        }
        String subject = Wording.quotient(ruleset, solution.convention());
        String size = " has order " + quotient.order() + " and a P-portion of "
                + quotient.pPortion().size() + ".";
        String unsolved = theorem.map(proved -> proved.statement(solution.heap()) + " To heap "
                        + label(quotient.largestHeap()) + ", the quotient")
                .orElse("To heap " + label(quotient.largestHeap()) + ", " + subject);
        lines.add(Latex.theorem(solution.periodicity()
                .map(found -> "For heaps of every size, " + subject + size + " The pretending function has period "
                        + found.period() + " from heap " + found.start() + " on.")
                .orElse(unsolved + size)));
        boolean tooLong = isTooMany(quotient.order(), MOST_ELEMENTS) || isTooMany(heapsShown(), MOST_HEAPS);
        if (!tooLong && quotient.largestHeap() > 0) {
            lines.addAll(LatexQuotient.of(quotient, false));
        }
        return lines;
    }

    private int heapsShown() {
        return solution.periodicity()
                .map(found -> found.start() + found.period() - 1)
                .orElse(quotient.largestHeap());
    }

    private boolean isTooMany(int count, int mostIfUnsolved) {
        return count > (solution.periodicity().isPresent() ? MOST_OF_A_SOLVED_GAME : mostIfUnsolved);
    }

    private String verdict() {
        String covered = "The quotient of order " + quotient.order() + " holds for the heaps to "
                + label(quotient.largestHeap());
        return switch (solution.verdict()) {
            case SOLVED ->
                "Solved, for heaps of every size. The pretending function has "
                        + Wording.period(solution.periodicity().orElseThrow()) + ".";
            case INFINITE ->
                covered + ". At heap " + label(solution.heap())
                        + " it is proved to be infinite, and so at every larger heap.";
            case OPEN ->
                covered + ". At heap " + label(solution.heap())
                        + " the diagrams do not close, and no proof was found that it is infinite. More --memory sometimes finds one.";
            case FINITE ->
                covered
                        + (ruleset.isListed() && quotient.largestHeap() == ruleset.largestHeap()
                                ? ", which are all the heaps of the game."
                                : ". Nothing is proved of larger heaps.");
        };
    }

    private void pretendingFunction(int last) {
        if (ruleset.isListed()) {
            list(
                    "Heaps",
                    Arrays.stream(ruleset.heapsTo(last))
                            .mapToObj(heap -> label(heap) + " is " + word(quotient.elementOfHeap(heap)))
                            .toList());
            return;
        }
        lines.add("The pretending function. Each row starts at the heap on its left.");
        int cell = 2
                + IntStream.rangeClosed(1, last)
                        .map(heap -> word(quotient.elementOfHeap(heap)).length())
                        .reduce(1, Math::max);
        if (solution.periodicity().isEmpty()) {
            rows(1, last, USUAL_WIDTH, cell);
            return;
        }
        int start = solution.periodicity().get().start();
        int period = solution.periodicity().get().period();
        int width = period > WIDEST_PERIOD ? USUAL_WIDTH : period * Math.max(1, USUAL_WIDTH / period);
        // Heaps that are a period apart stand in one column, so the first row may start part of the way along.
        rows(period > WIDEST_PERIOD ? 1 : start - (start + width - 2) / width * width, start - 1, width, cell);
        lines.add(period == 1 ? "From here on every heap is:" : "These " + period + " then repeat for ever:");
        rows(start, last, width, cell);
    }

    private void rows(int first, int last, int width, int cell) {
        for (int from = first; from <= last; from += width) {
            StringBuilder row = new StringBuilder(String.format(Locale.ROOT, "%6d |  ", Math.max(1, from)));
            for (int heap = from; heap < from + width && heap <= last; heap++) {
                String word = heap < 1 ? "" : word(quotient.elementOfHeap(heap));
                row.append(word).append(" ".repeat(cell - word.length()));
            }
            lines.add(row.toString().stripTrailing());
        }
    }

    /** A win with a move on the board if one is near, since a move is what a player needs to see found. */
    private void workedPosition() {
        List<Integer> generators = quotient.generatorHeaps();
        if (generators.isEmpty()) {
            return;
        }
        int large = solution.periodicity()
                .map(found ->
                        (int) Math.pow(10, Integer.toString(found.provedAt()).length()))
                .orElse(generators.get(generators.size() - 1));
        LargePosition position = generators.stream()
                .map(heap -> LargePosition.of(heap, large))
                .filter(sum -> !solution.isLoss(sum))
                .reduce((earlier, later) -> later)
                .orElse(LargePosition.of(large));
        StringBuilder text = new StringBuilder("Example: ");
        solution.periodicity()
                .ifPresent(found -> text.append("heap " + large + " is like heap " + found.firstLike(large) + ", so "));
        text.append(product(position));
        if (solution.isLoss(position)) {
            text.append(", which is in the P-portion: the player to move loses.");
        } else {
            Moves moves;
            try (Search search = new Search(ruleset, solution.convention())) {
                moves = new Answers(search, solution)
                        .winningMoves(List.of(position), 1)
                        .get(0);
            }
            text.append(", which is not in the P-portion: the player to move wins")
                    .append(moves.leaving().stream()
                            .map(move -> ", by leaving " + product(move) + ", which is.")
                            .findFirst()
                            .orElse(moves.pass() ? ", by passing." : ", having no move."));
        }
        lines.add("");
        paragraph(text.toString());
    }

    private String product(LargePosition position) {
        StringJoiner factors = new StringJoiner(" * ").setEmptyValue("1");
        for (int kind = 0; kind < position.kinds(); kind++) {
            for (long copy = 0; copy < position.count(kind); copy++) {
                factors.add(word(solution.elementOf(LargePosition.of(position.heap(kind)))));
            }
        }
        String whole = word(solution.elementOf(position));
        return ruleset.formatLarge(position) + " = " + factors
                + (whole.equals(factors.toString()) ? "" : " = " + whole);
    }

    private String word(int element) {
        return quotient.presentation().word(element).toString();
    }

    private String label(int heap) {
        return heap == 0 ? "0" : ruleset.label(heap);
    }

    private void list(String title, List<?> items) {
        String joined = items.stream().map(Object::toString).collect(Collectors.joining(", "));
        paragraph(title + ": " + (items.isEmpty() ? "none" : joined));
    }

    private void paragraph(String text) {
        lines.addAll(WordUtils.wrap(text, LINE, "\n  ", false).lines().toList());
    }
}
