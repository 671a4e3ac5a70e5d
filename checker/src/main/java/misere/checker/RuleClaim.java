package misere.checker;

import static misere.checker.Refusal.require;

import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** That a sum of any heaps is a loss exactly when its summary meets a case of the rule. The checks are R1 to R7. */
final class RuleClaim {
    private static final int HEAP = 2;

    /** The two heaps that a move leaves, smaller first. A 0 stands for no heap. */
    private static final int LEFT = 3;

    private static final int RIGHT = 4;

    private final Rules rules;
    private final ClaimedRule rule;
    private final Arithmetic numbers;
    private final Summaries summaries;

    RuleClaim(Words words, Rules rules, LongConsumer work) {
        this.rules = rules;
        rule = new ClaimedRule(words, rules.heldPass);
        numbers = new Arithmetic(rule.variables(), rule.radix(), work);
        summaries = new Summaries(rule, numbers);
    }

    String prove() {
        require(
                rules.isFinite() && rules.mostParts() <= 2,
                "R1",
                () -> "a rule needs a code with finitely many digits, all below 8");
        Automaton options = options();
        Automaton hasMove = options.withAnyCount(LEFT).withAnyCount(RIGHT);
        Automaton weightless = summaries.inNoFamily(HEAP);
        for (int counter : rule.counters) {
            weightless = weightless.and(summaries.weighing(HEAP, counter).not());
        }
        hasMove.not()
                .and(weightless.not())
                .requireEmpty("R2", at -> "a heap with no move has a weight or a family: " + heap(at));
        Automaton unseen = weightless.and(hasMove);

        Automaton outright = rules.play.equals("misere") ? summaries.zero : numbers.nothing;
        if (rules.heldPass) {
            unseen.requireEmpty("R3", at -> "a heap with a move has no weight and no family: " + heap(at));
            Automaton normal = summaries.meeting(rule.normalLosses);
            prove(normal, numbers.nothing, options, " under normal play");
            outright = normal.and(summaries.zero.not());
        }
        Automaton wins = prove(summaries.meeting(rule.losses), outright, options, "");
        outright.and(summaries.zero)
                .and(unseen)
                .and(wins.not())
                .requireEmpty(
                        "R7", at -> heap(at) + " has a move and no weight, and no winning move when it stands alone");
        return "Proved: a sum of any heaps of " + rules.name() + " is a loss exactly when its summary meets one of the "
                + rule.losses.size() + " lines 'loss' of the certificate.";
    }

    /** Checks that these are the losses, and returns the summaries and heaps such that a move in the heap wins. */
    private Automaton prove(Automaton losses, Automaton outright, Automaton options, String ending) {
        losses.and(outright).requireEmpty("R4", at -> "a loss is won outright, at " + summary(at));
        Automaton withHeap = summaries.beside(losses, HEAP);
        Automaton wins = summaries
                .beside(withHeap.swapped(HEAP, LEFT), RIGHT)
                .and(options)
                .withAnyCount(RIGHT)
                .withAnyCount(LEFT);
        withHeap.and(wins)
                .requireEmpty(
                        "R5",
                        at -> "a loss has a move to a loss" + ending + ": it is " + heap(at) + " beside "
                                + summary(at));

        Automaton stuck = summaries.valid.and(losses.or(outright).not());
        Automaton fails = summaries.valid.and(wins.not());
        Automaton weighed = summaries.inNoFamily(HEAP);
        for (List<Integer> family : rule.families) {
            int last = family.get(family.size() - 1);
            Automaton below = summaries.inFamily(HEAP, family).and(numbers.notAbove(HEAP, last));
            weighed = weighed.or(below);
            // The heap is the largest of the family that is weighed. It moves up when a larger one is moved in.
            Automaton none = below.or(numbers.is(HEAP, 0)).and(fails);
            Automaton winsInTop = wins;
            for (int top = last; top >= family.get(0); top--) {
                winsInTop = winsInTop.swapped(top, top == last ? HEAP : top + 1);
                none = none.and(winsInTop.not());
            }
            stuck = stuck.and(withSome(none));
        }
        for (int counter : rule.counters) {
            Automaton sources = weighed.and(summaries.weighing(HEAP, counter));
            stuck = stuck.and(numbers.is(counter, 0).or(withSome(sources.and(fails))));
        }
        stuck.requireEmpty("R6", at -> "a win may have no move to a loss" + ending + ": its summary is " + summary(at));
        return wins;
    }

    private String heap(List<int[]> digits) {
        return "heap " + numbers.value(HEAP, digits);
    }

    private String summary(List<int[]> digits) {
        return IntStream.rangeClosed(ClaimedRule.FIRST_LETTER, rule.variables())
                .mapToObj(variable -> rule.letter(variable) + " = " + numbers.value(variable, digits))
                .collect(Collectors.joining(", "));
    }

    /** The summaries that some pair of a summary and a heap in the set makes, when the heap is weighed. */
    private Automaton withSome(Automaton pairs) {
        return summaries.weighed(pairs, HEAP, -1).withAnyCount(HEAP);
    }

    /** Where one move turns the heap into the left and the right. */
    private Automaton options() {
        Automaton noLeft = numbers.is(LEFT, 0);
        Automaton noRight = numbers.is(RIGHT, 0);
        List<Automaton> byParts = List.of(noRight, noLeft.and(noRight.not()), noLeft.not());
        Automaton options = numbers.nothing;
        for (int taken = 0; taken <= rules.lastPlace(); taken++) {
            Automaton rest = numbers.equal(Map.of(HEAP, 1, LEFT, -1, RIGHT, -1), taken);
            for (int parts = 0; parts <= 2; parts++) {
                options = ((rules.digit(taken) >> parts) & 1) == 0 ? options : options.or(rest.and(byParts.get(parts)));
            }
        }
        return options.and(numbers.notAbove(LEFT, RIGHT));
    }
}
