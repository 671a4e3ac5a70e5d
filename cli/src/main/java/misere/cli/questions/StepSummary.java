package misere.cli.questions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import misere.analysis.Classes;
import misere.analysis.Closure;
import misere.analysis.Quotient;
import misere.analysis.Separation;
import misere.analysis.Step;
import misere.cli.output.Wording;
import misere.game.Position;
import misere.solution.Game;

/**
 * Why the staircase steps at a heap: whether the quotient grows there, or the closure only comes to see more of it.
 *
 * @param older for each split, what smaller heaps make of its parts
 */
record StepSummary(Game game, Closure closure, int heap, Step step, List<Separation> older) {
    private static final int EXAMPLES = 3;

    List<String> sentences() {
        List<String> sentences = new ArrayList<>(List.of(counts()));
        Optional<Quotient> known = game.quotientUpTo(heap);
        if (known.isPresent() && known.get().largestHeap() == heap) {
            Quotient quotient = known.get();
            sentences.addAll(quotient.olderSum(heap, game.budget())
                    .map(sum -> sameQuotient(quotient, sum))
                    .orElseGet(() -> List.of(
                            "The quotient grows from order "
                                    + quotient.at(heap - 1).order() + " to " + quotient.order() + ".",
                            element(quotient) + ", which no sum of older heaps is.")));
        } else {
            sentences.add(unclosed(known));
        }
        if (!older.isEmpty()) {
            sentences.add(splits());
        }
        return sentences;
    }

    private String counts() {
        int fresh = step.newClasses().size();
        if (!isStep()) {
            return "Heap " + label(heap) + " is no step: the count of classes stays at " + step.before() + ".";
        }
        return "At heap " + label(heap) + " the classes go from " + step.before() + " to " + (step.oldClasses() + fresh)
                + ". Splits add " + (step.oldClasses() - step.before()) + ", and classes of only new positions add "
                + fresh + ".";
    }

    private boolean isStep() {
        return !step.splits().isEmpty() || !step.newClasses().isEmpty();
    }

    private List<String> sameQuotient(Quotient quotient, Position sum) {
        List<String> sentences = new ArrayList<>();
        sentences.add("The quotient has order " + quotient.order() + " before and after"
                + quotient.generatorHeaps().stream()
                        .reduce((first, last) -> last)
                        .map(since -> ", as it has since heap " + label(since))
                        .orElse("")
                + "." + (isStep() ? " So the step belongs to the closure." : ""));
        sentences.add(element(quotient) + ", and plays as " + format(sum) + " in every sum of heaps up to "
                + label(heap) + ".");
        Stream<Position> tests = step.splits().stream().flatMap(split -> split.tests().stream());
        inOlderHeaps("Tests that split", tests, sum, closure.tests()).ifPresent(sentences::add);
        Stream<Position> fresh = step.newClasses().stream().map(Classes.Members::representative);
        inOlderHeaps("New classes", fresh, sum, closure.positions()).ifPresent(sentences::add);
        return sentences;
    }

    /** With no more heaps than the closure allows, they would have been in it already. */
    private Optional<String> inOlderHeaps(String role, Stream<Position> sums, Position like, int most) {
        List<Position> all =
                sums.distinct().sorted(game.ruleset().lightestFirst()).toList();
        String examples = all.stream()
                .limit(EXAMPLES)
                .map(sum -> format(sum) + " is "
                        + format(Arrays.stream(sum.heaps())
                                .mapToObj(each -> each == heap ? like : Position.of(each))
                                .reduce(Position.EMPTY, Position::plus)))
                .collect(Collectors.joining(", "));
        return all.isEmpty()
                ? Optional.empty()
                : Optional.of(role + " are thus older sums of more than " + Wording.count(most, "heap") + ": "
                        + examples + (all.size() > EXAMPLES ? ", and so on." : "."));
    }

    private String element(Quotient quotient) {
        return "Heap " + label(heap) + " is the element "
                + quotient.presentation().word(quotient.elementOfHeap(heap));
    }

    private String unclosed(Optional<Quotient> known) {
        return known.filter(last -> last.largestHeap() > 0)
                        .map(last -> "The quotient has order " + last.order() + " at heap " + label(last.largestHeap())
                                + ". ")
                        .orElse("")
                + "At heap " + label(heap)
                + (game.isKnownInfinite(heap)
                        ? " it is proved infinite."
                        : " no finite quotient was quickly found: 'solve' looks further.");
    }

    private String splits() {
        long found =
                older.stream().filter(Separation.Separator.class::isInstance).count();
        long none =
                older.stream().filter(Separation.Impossible.class::isInstance).count();
        long open = older.size() - found - none;
        return "Splits in which older company already tells parts apart: " + found + " of " + older.size() + "."
                + (none == 0 ? "" : " In " + none + " it is proved that none does.")
                + (open == 0 ? "" : " In " + open + " none that was tried does: --weight tries more.");
    }

    private String label(int any) {
        return game.ruleset().label(any);
    }

    private String format(Position position) {
        return game.ruleset().format(position);
    }
}
