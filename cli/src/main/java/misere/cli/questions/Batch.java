package misere.cli.questions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.game.PositionFile;
import misere.solution.Game;
import org.jspecify.annotations.Nullable;

/**
 * Lines that are answered together. One memo then serves many, but one hard line would hold up them all. So they are
 * taken in tiers, each up to twice as heavy as the last, which adds little to the cost of the heaviest.
 */
final class Batch {
    private static final int LIGHTEST_TIER = 4;
    private static final int LONGEST_QUOTE = 60;

    private final Game game;
    private final List<PositionFile.PositionOnLine> lines;
    private final Function<List<LargePosition>, List<List<Object>>> answer;
    private final List<@Nullable List<Object>> rows;
    private int printed;
    private final AtomicInteger answered = new AtomicInteger();
    private volatile List<Integer> inHand = List.of();

    /** {@code answer} gives a row for each position. */
    Batch(
            Game game,
            List<PositionFile.PositionOnLine> lines,
            Function<List<LargePosition>, List<List<Object>>> answer) {
        this.game = game;
        this.lines = lines;
        this.answer = answer;
        rows = new ArrayList<>(Collections.nCopies(lines.size(), null));
    }

    /** Prints the rows in the order of their lines. If the work ends early it prints all that it has. */
    void print(Consumer<List<Object>> out, Runnable flush) {
        Map<Integer, List<Integer>> tiers = new TreeMap<>();
        for (int index = 0; index < lines.size(); index++) {
            tiers.computeIfAbsent(tier(index), unused -> new ArrayList<>()).add(index);
        }
        try {
            for (List<Integer> tier : tiers.values()) {
                fill(tier);
                for (List<Object> row; printed < rows.size() && (row = rows.get(printed)) != null; printed++) {
                    out.accept(row);
                }
                flush.run();
            }
        } finally {
            rows.stream().skip(printed).filter(Objects::nonNull).forEach(out);
        }
    }

    private LargePosition position(int index) {
        return lines.get(index).position();
    }

    /** What no search can hold comes last. */
    private int tier(int index) {
        return position(index).isOrdinary()
                ? Math.max(LIGHTEST_TIER, Math.getExponent(tokens(index)) + 1)
                : Integer.MAX_VALUE;
    }

    private double tokens(int index) {
        return game.tokens(position(index));
    }

    private void fill(List<Integer> indices) {
        inHand = indices;
        List<List<Object>> found;
        try {
            found = answer.apply(indices.stream().map(this::position).toList());
        } catch (InputException refused) {
            if (indices.size() == 1) {
                throw refused;
            }
            // Halving finds the line that is to blame.
            fill(indices.subList(0, indices.size() / 2));
            fill(indices.subList(indices.size() / 2, indices.size()));
            return;
        }
        for (int i = 0; i < indices.size(); i++) {
            rows.set(indices.get(i), found.get(i));
        }
        answered.addAndGet(indices.size());
        inHand = List.of();
    }

    /** The number of the line that was refused, once {@link #print} has thrown {@link InputException}. */
    int refusedLine() {
        return lines.get(inHand.get(0)).line();
    }

    /** What to tell of a stop. Any thread may ask. */
    String tooHard() {
        List<Integer> hard = inHand;
        if (hard.isEmpty()) {
            return "";
        }
        int heaviest = Collections.max(hard, Comparator.comparingDouble(this::tokens));
        String position = game.ruleset().formatLarge(position(heaviest));
        int left = lines.size() - answered.get();
        return " Line " + lines.get(heaviest).line() + ", "
                + (position.length() > LONGEST_QUOTE ? position.substring(0, LONGEST_QUOTE) + "..." : position)
                + (hard.size() == 1
                        ? ", was too hard."
                        : ", is the heaviest of " + hard.size() + " that were too hard together.")
                + (left == 1
                        ? " It has no row."
                        : " Of the lines to " + lines.get(lines.size() - 1).line() + ", " + left + " have no row.");
    }
}
