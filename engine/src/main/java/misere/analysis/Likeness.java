package misere.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import misere.budget.Budget;
import misere.game.InputException;
import misere.game.Position;
import misere.internal.search.sweep.LossSetComparison;
import misere.search.Oracle;
import misere.search.Valuation;

/**
 * What a position plays as beside the sums of heaps up to some size.
 *
 * @param position the position
 * @param playsAs the lightest such sum that has its outcome beside each of them; empty if it is proved that none has
 * @param upTo the total of the companies for which that is proved; empty if it is proved for all
 */
public record Likeness(Position position, Optional<Position> playsAs, OptionalInt upTo) {
    /** The heaps to {@code largest} must have a finite quotient. {@code total} matters only where a loss set is truncated. */
    public static List<Likeness> of(Oracle game, List<Position> positions, int largest, int total) {
        Companies.requireTotal(total);
        positions.forEach(game::requireHeaps);
        Optional<Valuation> exact =
                game.valuation(positions.stream().mapToInt(Position::largest).reduce(largest, Math::max));
        Valuation small = exact.or(() -> game.valuation(largest))
                .orElseThrow(() -> new InputException("No finite quotient is known for the heaps to "
                        + game.ruleset().label(largest)
                        + ", so their sums cannot all be tried. Give a smaller --to, or run 'misere solve' first."));
        // No sum is wanted, so the search lists the lightest sum of every element.
        List<Position> sums = new ArrayList<>();
        LightestSum.of(game.ruleset(), largest, small::of, sum -> !sums.add(sum), game.budget());
        return exact.isPresent()
                ? byElements(small, positions, sums, game.budget())
                : byLossSets(game, positions, sums, largest, total);
    }

    private static List<Likeness> byElements(
            Valuation exact, List<Position> positions, List<Position> sums, Budget budget) {
        int[] elements = sums.stream().mapToInt(exact::of).toArray();
        List<Likeness> found = new ArrayList<>();
        for (Position position : positions) {
            budget.check();
            int own = exact.of(position);
            IntPredicate alike = i -> IntStream.of(elements)
                    .allMatch(x -> exact.isLoss(exact.times(own, x)) == exact.isLoss(exact.times(elements[i], x)));
            found.add(new Likeness(position, first(sums, alike), OptionalInt.empty()));
        }
        return found;
    }

    private static List<Likeness> byLossSets(
            Oracle game, List<Position> positions, List<Position> sums, int largest, int total) {
        // The sums may be heavier than the positions, and the horizon must hold them too.
        List<Position> all = Stream.concat(positions.stream(), sums.stream()).toList();
        try (LossSetComparison sets = new LossSetComparison(
                game.ruleset(), game.convention(), all, List.of(Position.EMPTY), largest, total, game.budget())) {
            int[] lossSets = sums.stream().mapToInt(sets::lossSet).toArray();
            List<Likeness> found = new ArrayList<>();
            for (Position position : positions) {
                int own = sets.lossSet(position);
                boolean unbounded = sets.isUnbounded(position);
                Optional<Position> like = first(sums, i -> sets.agree(own, lossSets[i], unbounded));
                OptionalInt upTo = unbounded || like.isEmpty() ? OptionalInt.empty() : OptionalInt.of(total);
                found.add(new Likeness(position, like, upTo));
            }
            return found;
        }
    }

    private static Optional<Position> first(List<Position> sums, IntPredicate byIndex) {
        return IntStream.range(0, sums.size())
                .filter(byIndex)
                .mapToObj(sums::get)
                .findFirst();
    }
}
