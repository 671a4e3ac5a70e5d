package misere.internal.quotient.automaton;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.game.Convention;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.search.diagram.OutOfNodes;

/**
 * A proof that a quotient is infinite: sums u, a and b such that, for all k ≥ 0 and d ≥ 1, u + ka + kb has one outcome
 * and u + (k + d)a + kb has the other. It rests on a proved automaton for all the sums before some bound.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
public record ProvedLine(Tracks tracks, CountAutomaton losses, int[] boundCounts, WitnessSearch.WitnessLine line) {
    private static final String TRIED = "counts";

    /** Empty if the quotient of the heaps up to {@code largest} is finite, or if no proof is found that it is not. */
    public static Optional<ProvedLine> find(Ruleset ruleset, Convention convention, int largest, Budget budget) {
        if (largest > ProvedLosses.MAX_HEAP) {
            return Optional.empty();
        }
        Tracks tracks = new Tracks(ruleset, convention, largest);
        try (Automata automata = new Automata(budget);
                AutomatonGuess guess = new AutomatonGuess(tracks, automata, budget)) {
            int tried = budget.resumePoints()
                    .findRow(TRIED, largest)
                    .map(row -> row[0])
                    .orElse(0);
            for (int counts = Math.max(2 * tried, ProvedLosses.FEWEST_COUNTS);
                    counts <= ProvedLosses.MOST_COUNTS && !guess.closes(counts);
                    counts *= 2) {
                Optional<ProvedLine> found = guess.before(counts)
                        .flatMap(proved -> new WitnessSearch(tracks, automata, proved.losses(), proved.cutLevel())
                                .find()
                                .map(line -> new ProvedLine(tracks, proved.losses(), proved.bound(), line)));
                if (found.isPresent()) {
                    return found;
                }
                budget.resumePoints().advanceRow(TRIED, new int[] {largest}, counts);
            }
        } catch (OutOfNodes e) {
            if (e.explain(budget, "the diagrams of a proof") instanceof SearchStopped forWantOfMemory) {
                throw forWantOfMemory;
            }
        } catch (Automata.TooManyStates e) {
            return Optional.empty();
        }
        return Optional.empty();
    }

    public Position u() {
        return tracks.position(line.u());
    }

    public Position a() {
        return tracks.position(line.a());
    }

    public Position b() {
        return tracks.position(line.b());
    }

    /** Whether u + ka + kb is the loss. */
    public boolean loses() {
        return line.loses();
    }

    /** The automaton is proved for the sums before this one, or for all if it is empty. */
    public Position bound() {
        return tracks.position(IntStream.range(0, tracks.count())
                .mapToLong(track -> boundCounts[tracks.generator(track)])
                .toArray());
    }

    /** The automaton with a track for every heap, from the largest down, so that a reader need trust no reduction. */
    public CountAutomaton onEveryHeap(Budget budget) {
        List<Integer> heaps = IntStream.range(0, tracks.count())
                .mapToObj(track -> tracks.heap(tracks.generator(track)))
                .collect(Collectors.toCollection(ArrayList::new));
        CountAutomaton widened = losses;
        try (Automata automata = new Automata(budget)) {
            for (int heap = 1; heap <= tracks.largest(); heap++) {
                if (!heaps.contains(heap)) {
                    heaps.add(heap);
                    heaps.sort(Comparator.reverseOrder());
                    int[] parts = Arrays.stream(tracks.sumOf(heap))
                            .map(generator -> heaps.indexOf(tracks.heap(generator)))
                            .toArray();
                    ExtraTrack extra = new ExtraTrack(widened, heaps.indexOf(heap), parts);
                    widened = automata.minimal(
                            automata.explore(heaps.size(), 0, Integer.MAX_VALUE, extra::next, extra::accepts));
                }
            }
        }
        return widened;
    }
}
