package misere.analysis;

import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import misere.game.Position;
import misere.search.Oracle;

/** Whether some company tells two positions apart. */
public sealed interface Separation {
    /**
     * The lightest company that does.
     *
     * @param company the sum to add to both
     * @param firstLoses whether the first position is the one that is then a loss
     */
    record Separator(Position company, boolean firstLoses) implements Separation {}

    /** It is proved that none does, at any weight. */
    record Impossible() implements Separation {}

    /**
     * None was found, and heavier ones were not tried.
     *
     * @param total the total up to which every company was tried
     */
    record NoneUpTo(int total) implements Separation {}

    /**
     * Looks among the sums of heaps up to {@code largest}. It covers all of them where they have a finite quotient and no
     * loss set on the way is truncated, and otherwise those of at most {@code total} tokens, or fewer if they are too many.
     */
    static Separation of(Oracle game, Position a, Position b, int largest, int total) {
        return within(game, List.of(List.of(a, b)), largest, total).get(0);
    }

    /** The same for several groups at once: for each, the lightest company that tells its first from another of it. */
    static List<Separation> within(Oracle game, List<List<Position>> groups, int largest, int total) {
        return within(game, groups, largest, total, covered -> {});
    }

    /** The same, telling {@code covered} of totals to which all companies have been tried, in case the work is stopped. */
    static List<Separation> within(
            Oracle game, List<List<Position>> groups, int largest, int total, IntConsumer covered) {
        Companies.requireTotal(total);
        List<List<Position>> mixed = groups.stream()
                .filter(group -> group.stream().distinct().count() > 1)
                .toList();
        mixed.forEach(group -> group.forEach(game::requireHeaps));
        Map<List<Position>, Separation> found =
                mixed.isEmpty() ? Map.of() : new Companies(game, largest, covered).separate(mixed, total);
        return groups.stream()
                .map(group -> found.getOrDefault(group, new Impossible()))
                .toList();
    }
}
