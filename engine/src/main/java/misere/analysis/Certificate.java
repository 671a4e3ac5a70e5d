package misere.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import misere.budget.Budget;
import misere.checker.Checker;
import misere.checker.Refusal;
import misere.game.Convention;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.quotient.automaton.CountAutomaton;

/**
 * A result with its proof, as the plain text of docs/certificates.md. The checker that reads it shares no code with the
 * engine, so {@code Certificate.of(quotient).check(budget)} is a complete and independent check of a quotient.
 *
 * @param text what to save in a file
 * @param bytesToCheck the memory that a check reserves
 */
public record Certificate(String text, long bytesToCheck) {
    private static final Pattern KNOWN_TO_CHECKERS = Pattern.compile("nim|grundy|[048C]\\.[0-9A-F]*(\\([0-9A-F]+\\))?");
    private static final Pattern NAME = Pattern.compile("(?!\\d+$)[!-~&&[^+#]]+");
    private static final int NUMBERS_PER_LINE = 24;

    /** The checker's small operations that take about as long as one step of a diagram. */
    private static final int CHECKER_OPERATIONS_PER_OPERATION = 16;

    /** What the checker holds for each character of an automaton, as measured, with room to spare. */
    private static final int BYTES_PER_CHARACTER = 400;

    /** That this is the quotient up to its largest heap or, if its period is proved, of the whole game. */
    public static Certificate of(Quotient quotient) {
        Optional<Periodicity> period = quotient.periodicity();
        int heaps = period.map(p -> p.start() + p.period() - 1).orElse(quotient.largestHeap());
        StringBuilder text = header(
                        quotient.ruleset(),
                        quotient.convention(),
                        heaps,
                        period.isPresent() && !quotient.ruleset().isFiniteOctal())
                .append(period.map(p -> "claim solved period " + p.period() + " preperiod " + p.start())
                        .orElse("claim finite heap " + heaps))
                .append(" order " + quotient.order() + " p-portion "
                        + quotient.pPortion().size() + "\n");
        append(text, "losses", quotient.pPortion().stream().mapToInt(Integer::intValue));
        append(text, "pretending", IntStream.rangeClosed(1, heaps).map(quotient::elementOfHeap));
        int[][] rows = quotient.presentation().action();
        text.append("rows " + rows.length + "\n");
        List<Integer> generators = quotient.generatorHeaps();
        for (int row = 0; row < rows.length; row++) {
            append(text, "times " + generators.get(row), Arrays.stream(rows[row]));
        }
        // The table, and about as much again for the least pairs.
        return new Certificate(text + "end\n", 4L * quotient.order() * quotient.order());
    }

    /** That a quotient is infinite. */
    public static Certificate of(InfiniteQuotient theorem, Budget budget) {
        Witness witness = theorem.witness();
        Position bound = theorem.proof().bound();
        CountAutomaton automaton = theorem.proof().onEveryHeap(budget);
        StringBuilder text = header(theorem.ruleset(), theorem.convention(), theorem.heap(), false)
                .append("claim infinite heap " + theorem.heap() + "\n")
                .append("witness " + (witness.loses() ? "P" : "N"))
                .append(" u " + witness.u() + " a " + witness.a() + " b " + witness.b() + "\n")
                .append("bound " + (bound.count() == 0 ? "none" : bound) + "\n");
        append(text, "states", IntStream.range(0, automaton.tracks()).map(automaton::states));
        for (int track = 0; track < automaton.tracks(); track++) {
            text.append("heap " + (theorem.heap() - track) + "\n");
            for (int state = 0; state < automaton.states(track); state++) {
                text.append(automaton.accepts(track, state) ? "P " : "N ")
                        .append(automaton.next(track, state, 0) + " " + automaton.next(track, state, 1) + "\n");
            }
        }
        return new Certificate(text + "end\n", (long) BYTES_PER_CHARACTER * text.length());
    }

    /** It has the lowest version that can say it, so that older checkers read what they can. */
    private static StringBuilder header(Ruleset ruleset, Convention convention, int heaps, boolean hexadecimalPeriod) {
        String rules = rules(ruleset, convention, heaps);
        int version = hexadecimalPeriod || rules.contains(" named ") ? 3 : 1;
        return new StringBuilder("misere-certificate " + version + "\n").append(rules);
    }

    /** The lines that tell the checker the game, as far as this heap, and its ending. */
    public static String rules(Ruleset ruleset, Convention convention, int heaps) {
        StringBuilder text = new StringBuilder();
        if (KNOWN_TO_CHECKERS.matcher(ruleset.definition()).matches()) {
            text.append("game " + ruleset.definition() + "\n");
        } else if (ruleset.isFiniteOctal()) {
            append(
                    text,
                    "game subtract",
                    IntStream.of(ruleset.code().orElseThrow().takes(1)));
        } else {
            text.append("game listed " + heaps + "\n");
            for (int heap = 1; heap <= heaps; heap++) {
                // A heap that the rules leave out is written as one with no move, which changes no outcome.
                String label = ruleset.label(heap);
                boolean named = NAME.matcher(label).matches();
                text.append("heap " + heap + (named ? " named " + label : "") + " to");
                ruleset.options(heap).forEach(option -> text.append(" " + option));
                text.append(named || label.equals(heap + "") ? "\n" : " # " + label + "\n");
            }
        }
        return text + "play " + convention + "\n";
    }

    private static void append(StringBuilder text, String keyword, IntStream numbers) {
        text.append(keyword);
        int[] all = numbers.toArray();
        for (int i = 0; i < all.length; i++) {
            text.append(i % NUMBERS_PER_LINE == 0 ? "\n  " : " ").append(all[i]);
        }
        text.append('\n');
    }

    /**
     * Runs the checker within a budget, and returns the theorem in the checker's words.
     *
     * @throws Refusal if the certificate does not hold, or is past one of the checker's limits
     */
    public String check(Budget budget) {
        budget.reserve(bytesToCheck, "the check of a certificate");
        try {
            return check(text, budget);
        } finally {
            budget.release(bytesToCheck);
        }
    }

    /** Whether the checker accepts a certificate that may well be wrong, such as that of a guess. */
    public boolean holds(Budget budget) {
        try {
            check(budget);
            return true;
        } catch (Refusal refusal) {
            return false;
        }
    }

    /**
     * Checks a certificate that the engine has just made. False means that it is past a limit of the checker.
     *
     * @throws IllegalStateException if it is malformed or does not hold, which is a fault in the engine or the checker
     */
    public boolean holdsWithinLimits(Budget budget) {
        try {
            check(budget);
            return true;
        } catch (Refusal refusal) {
            if (!refusal.isPastLimit()) {
                throw new IllegalStateException("A result failed its check. " + refusal.getMessage(), refusal);
            }
            return false;
        }
    }

    /**
     * Runs the checker on the text of any certificate. The budget limits the time, and Java's own heap the memory.
     *
     * @throws Refusal if the certificate can't be read or does not hold
     */
    public static String check(String text, Budget budget) {
        return Checker.check(text, spending(budget));
    }

    /** Takes the checker's operations from a budget, which ends the check once it is spent. */
    public static LongConsumer spending(Budget budget) {
        long[] unspent = {0};
        return operations -> {
            unspent[0] += operations;
            if (unspent[0] >= 1 << 14) {
                budget.spend(unspent[0] / CHECKER_OPERATIONS_PER_OPERATION);
                unspent[0] = 0;
                budget.check();
            }
        };
    }
}
