package misere.internal.quotient.automaton;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import misere.budget.Budget;
import misere.budget.ResumePoints;
import misere.internal.search.diagram.Digits;
import misere.internal.search.diagram.Frontier;
import misere.internal.search.diagram.Losses;
import misere.internal.search.diagram.Sets;
import misere.internal.search.diagram.Space;
import misere.internal.search.lossset.Boundary;
import org.agrona.collections.Int2IntHashMap;
import org.agrona.collections.IntArrayList;

/**
 * Guesses the automaton of the losses from a diagram in which some lists are cut off. A state is what is left of the
 * diagram after some digits, and two states are taken to be one if they agree on the small counts of those lists.
 * Nothing here is trusted: a guess leaves this class only once it is proved.
 */
final class AutomatonGuess implements AutoCloseable {
    /** A diagram that holds to n counts bears sides up to n / 8, since each round of digits halves what is known. */
    private static final int COUNTS_PER_SIDE = 8;

    private static final int WIDEST_SIDE = 64;
    private static final int MOST_STATES = 400_000;
    private static final long CACHE_BYTES = 128 << 20;
    private static final int NEW = -1;
    private static final int NARROWEST_SIDE = 2;
    private static final String CANDIDATE = "guess";
    private static final String REFUTED = "refuted";

    /** The generators from {@code lowest} to {@code highest} may have lists that hold only for so many counts. */
    private record Diagram(int root, int lowest, int highest, int counts) {}

    /** A guess at one side, for the sums before a bound. Only the list of {@code cutLevel} was cut off. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    record Candidate(int side, int cutLevel, int[] bound, CountAutomaton losses) {
        static Candidate read(List<int[]> rows) {
            return new Candidate(rows.get(0)[0], rows.get(0)[1], rows.get(1), CountAutomaton.read(rows, 2));
        }

        List<int[]> written() {
            return ResumePoints.keyed(new int[] {side, cutLevel}, ResumePoints.keyed(bound, losses.written()));
        }
    }

    private final Tracks tracks;
    private final Automata automata;
    private final Space space;
    private final Digits digits;
    private final ResumePoints resumePoints;
    private final IntArrayList refuted = new IntArrayList();
    private final Map<Integer, Frontier> frontiers = new HashMap<>();

    AutomatonGuess(Tracks tracks, Automata automata, Budget budget) {
        this.tracks = tracks;
        this.automata = automata;
        long cacheBytes = Math.min(CACHE_BYTES, budget.memory() / 8);
        space = new Space(tracks.generators(), budget, budget.memory() / 4 * 3, cacheBytes, budget::check);
        digits = new Digits(space);
        resumePoints = budget.resumePoints();
        resumePoints
                .findRow(REFUTED, tracks.largest())
                .ifPresent(guesses -> Arrays.stream(guesses).forEach(refuted::addInt));
    }

    /** The automaton of all losses, if a diagram to the weight of so many of the heaviest generator suggests it. */
    Optional<CountAutomaton> ofAll(int counts) {
        int heaviest = IntStream.rangeClosed(1, tracks.count())
                .map(tracks.generators()::weight)
                .reduce(1, Math::max);
        int horizon = (int) Math.min(Space.EXACT - 1, (long) counts * heaviest);
        int root = new Losses(space, horizon).solve(wonOutright(), tracks.count(), Space.EXACT);
        Diagram diagram = new Diagram(root, 1, tracks.count(), counts);
        int[] noBound = new int[tracks.count() + 1];
        return proved(counts, NARROWEST_SIDE, side -> new Candidate(side, 0, noBound, at(diagram, side)))
                .map(Candidate::losses);
    }

    /** Whether no list need be cut off after so many counts. The quotient is then finite. */
    boolean closes(int counts) {
        return saved(counts).isEmpty() && frontier(counts).cutLevel() == 0;
    }

    /** The losses before a frontier that is cut off after so many counts, if it suggests their automaton. */
    Optional<Candidate> before(int counts) {
        Optional<Candidate> saved = saved(counts);
        return proved(
                counts,
                saved.map(Candidate::side).orElse(NARROWEST_SIDE),
                side -> saved.filter(candidate -> candidate.side == side).orElseGet(() -> candidate(counts, side)));
    }

    private Optional<Candidate> saved(int counts) {
        return resumePoints.find(CANDIDATE, tracks.largest(), counts).map(Candidate::read);
    }

    private Candidate candidate(int counts, int side) {
        Frontier frontier = frontier(counts);
        int cut = frontier.cutLevel();
        Candidate candidate =
                new Candidate(side, cut, frontier.bound(), at(new Diagram(frontier.losses(), cut, cut, counts), side));
        resumePoints.advance(CANDIDATE, new int[] {tracks.largest(), counts}, candidate::written);
        return candidate;
    }

    private Frontier frontier(int counts) {
        return frontiers.computeIfAbsent(counts, unused -> new Frontier(space, wonOutright(), tracks.count(), counts));
    }

    private int wonOutright() {
        return Boundary.of(Boundary.EMPTY_CORE, tracks.generators().convention(), new Sets(space), tracks.count());
    }

    private Optional<Candidate> proved(int counts, int firstSide, IntFunction<Candidate> atSide) {
        for (int side = firstSide; side <= Math.min(WIDEST_SIDE, counts / COUNTS_PER_SIDE); side += (side + 1) / 2) {
            try {
                Candidate guess = atSide.apply(side);
                int fingerprint = guess.losses.fingerprint();
                if (!refuted.containsInt(fingerprint)) {
                    if (new AutomatonProof(tracks, automata, guess.losses).holdsBefore(guess.bound)) {
                        return Optional.of(guess);
                    }
                    refuted.addInt(fingerprint);
                    resumePoints.advanceRow(REFUTED, new int[] {tracks.largest()}, refuted.toIntArray());
                }
            } catch (Automata.TooManyStates e) {
                // Wider sides give more states still. If the narrowest does, a longer diagram is no help either.
                if (side == NARROWEST_SIDE) {
                    throw e;
                }
                break;
            }
        }
        return Optional.empty();
    }

    private CountAutomaton at(Diagram diagram, int side) {
        IntUnaryOperator box = set -> digits.within(set, side, diagram.lowest, diagram.highest);
        Int2IntHashMap[] firstInBox = new Int2IntHashMap[tracks.count()];
        Arrays.setAll(firstInBox, unused -> new Int2IntHashMap(NEW));
        firstInBox[0].put(box.applyAsInt(diagram.root), diagram.root);
        Automata.Successor next = (track, set, digit) -> {
            int left = digits.after((int) set, tracks.generator(track), digit);
            return firstInBox[(track + 1) % tracks.count()].computeIfAbsent(box.applyAsInt(left), (int key) -> left);
        };
        return automata.minimal(automata.explore(
                tracks.count(),
                diagram.root,
                MOST_STATES,
                next,
                (track, set) -> space.nodes().holdsEmpty((int) set)));
    }

    @Override
    public void close() {
        space.close();
    }
}
