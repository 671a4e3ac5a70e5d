package misere.game.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import misere.game.InputException;
import org.jspecify.annotations.Nullable;

/** Notices a row that sums up a table. It goes by the row's numbers, and by its having a label of its own or no id. */
public final class Totals {
    private double[] sums = {};
    private int rows;
    private List<String> lastLabels = List.of();

    /** The columns of labels that every row so far has filled. */
    private final BitSet alwaysFilled = new BitSet();

    /** Whether the first label of every row so far has been an id. */
    private boolean alwaysId = true;

    /** Rows that are a summary if no other follows. Their tokens are not in the sums yet. */
    private double[] heldSums = {};

    private int held;
    private @Nullable Line firstHeld;

    /** Takes the tokens in a row's columns of heaps, and its other cells. */
    public void add(Line row, double[] tokens, List<String> labels) {
        sums = Arrays.copyOf(sums, tokens.length);
        heldSums = Arrays.copyOf(heldSums, tokens.length);
        boolean summary = rows > 0
                && (fit(tokens, 1) || fit(tokens, rows))
                && IntStream.range(0, Math.min(labels.size(), lastLabels.size()))
                        .anyMatch(i -> !isId(labels.get(i))
                                && !labels.get(i).equals(lastLabels.get(i))
                                && (!labels.get(i).isEmpty() || alwaysFilled.get(i)));
        if (summary && alwaysId && !isId(labels.get(0))) {
            throw refusal(row);
        }
        Arrays.setAll(heldSums, i -> heldSums[i] + tokens[i]);
        held++;
        firstHeld = !summary ? null : firstHeld == null ? row : firstHeld;
        if (!summary) {
            Arrays.setAll(sums, i -> sums[i] + heldSums[i]);
            Arrays.fill(heldSums, 0);
            for (int i = 0; i < labels.size(); i++) {
                alwaysFilled.set(
                        i, (rows == 0 || alwaysFilled.get(i)) && !labels.get(i).isEmpty());
            }
            alwaysId &= !labels.isEmpty() && isId(labels.get(0));
            rows += held;
            held = 0;
            lastLabels = labels;
        }
    }

    private static boolean isId(String label) {
        return label.chars().anyMatch(Character::isDigit);
    }

    /** A spreadsheet may show a mean rounded. */
    private boolean fit(double[] tokens, int divisor) {
        return IntStream.range(0, tokens.length).allMatch(i -> Math.abs(sums[i] / divisor - tokens[i]) <= 0.5);
    }

    /** Says that the table has ended. */
    public void finish() {
        if (firstHeld != null) {
            throw refusal(firstHeld);
        }
    }

    private static InputException refusal(Line row) {
        return row.complaint(
                "The row looks like a total or a mean of those above it. Delete it, or if it is a position,"
                        + " move it to the top.");
    }
}
