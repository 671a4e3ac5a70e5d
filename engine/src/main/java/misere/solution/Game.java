package misere.solution;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import misere.analysis.Quotient;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.game.Position;
import misere.game.Ruleset;
import misere.search.Oracle;
import misere.search.Search;
import misere.search.Strategy;
import misere.search.Valuation;
import misere.solution.stored.Attempt;
import misere.solution.stored.SolveStore;
import misere.solution.stored.Summary;
import org.jspecify.annotations.Nullable;

/**
 * A ruleset and an ending, with all that is known of them. Every analysis and job asks here, and each position is
 * answered by the first method that covers it. One that none covers is refused, never guessed.
 */
public final class Game implements Oracle, AutoCloseable {
    private final Search search;
    /** Nim heaps make a table dearer, so misère values have a search of their own. */
    private final Search besideNim;

    private final SolveStore solves;
    private final NormalPlay normalPlay;
    private final TameHeaps tameHeaps;
    private final ByRule byRule;
    private final ByQuotient byQuotient;
    private final FewHeaps fewHeaps;
    private final List<Method> methods = new ArrayList<>();
    private @Nullable QuotientSequence sequence;

    /** A game that starts from its rules alone. */
    public Game(Ruleset ruleset, Convention convention, Budget budget) {
        this(new Search(ruleset, convention, Strategy.DIAGRAMS, budget), SolveStore.NONE);
    }

    /**
     * The game of a search, which it closes when it is closed, and with what a store of solves has stored of it. A search with
     * the plain method or a cut of its own is a second opinion, and answers everything itself.
     */
    public Game(Search search, SolveStore solves) {
        this.search = search;
        this.solves = solves;
        besideNim = search.under(Convention.MISERE);
        normalPlay = new NormalPlay(ruleset(), budget());
        tameHeaps = new TameHeaps(ruleset(), budget());
        byRule = new ByRule(ruleset(), convention(), solves, budget());
        byQuotient = new ByQuotient(ruleset(), convention(), solves, budget());
        fewHeaps = new FewHeaps(ruleset(), convention(), budget());
        if (!isSecondOpinion()) {
            methods.addAll(methodsBeforeTheSearch());
        }
        methods.add((positions, effort) -> Optional.of(PartialOracle.ofBatches(search::losses)));
    }

    /** The one place that orders the methods. Their operations are in {@link misere.budget.Limit}. */
    private List<Method> methodsBeforeTheSearch() {
        Method quotient = fewHeaps.hurrying(byQuotient);
        Method byGaps = new ByGaps(ruleset(), convention(), byQuotient, budget());
        Method byAutomaton = new ByAutomaton(ruleset(), convention(), budget());
        return switch (convention()) {
            case NORMAL -> List.of(normalPlay.asMethod());
            case PASS -> List.of(byRule, byGaps, quotient, byAutomaton, fewHeaps);
            case MISERE ->
                List.of(
                        tameHeaps,
                        byRule,
                        byGaps,
                        quotient,
                        byAutomaton,
                        FewKinds.asMethod(ruleset(), budget()),
                        fewHeaps);
        };
    }

    @Override
    public boolean isSecondOpinion() {
        return !search.strategy().equals(Strategy.DIAGRAMS);
    }

    /** Takes a solution that is in hand, so that it need not be found again. */
    Game knowing(Solution solution) {
        if (!solution.ruleset().equals(ruleset()) || solution.convention() != convention()) {
            throw new IllegalArgumentException("The solution is of another game.");
        }
        byQuotient.keep(solution);
        byRule.keep(solution);
        return this;
    }

    /** For each position, what {@code question} makes of it with the first partial oracle that covers it. */
    <A> List<A> ask(List<LargePosition> positions, BiFunction<PartialOracle, List<LargePosition>, List<A>> question) {
        positions.forEach(this::requireHeaps);
        List<@Nullable A> answers = new ArrayList<>(Collections.nCopies(positions.size(), null));
        BitSet open = new BitSet();
        open.set(0, positions.size());
        for (Iterator<Method> next = methods.iterator(); !open.isEmpty(); ) {
            List<LargePosition> asked = open.stream().mapToObj(positions::get).toList();
            Method method = next.next();
            if (!next.hasNext()) {
                asked.forEach(this::requireSearchable);
            }
            method.learn(asked, Effort.on(asked, this)).ifPresent(known -> {
                int[] covered = open.stream()
                        .filter(index -> known.covers(positions.get(index)))
                        .toArray();
                List<A> found = covered.length == 0
                        ? List.of()
                        : question.apply(
                                known,
                                IntStream.of(covered).mapToObj(positions::get).toList());
                for (int i = 0; i < covered.length; i++) {
                    answers.set(covered[i], found.get(i));
                    open.clear(covered[i]);
                }
            });
        }
        return answers.stream().map(Objects::requireNonNull).toList();
    }

    private void requireHeaps(LargePosition position) {
        for (int kind = 0; kind < position.kinds() && ruleset().isListed(); kind++) {
            requireHeap(position.heap(kind));
        }
    }

    /** The tokens in a position, roughly if they pass 2^53. */
    public double tokens(LargePosition position) {
        double tokens = 0;
        for (int kind = 0; kind < position.kinds(); kind++) {
            long heap = position.heap(kind);
            tokens += (double) position.count(kind)
                    * (ruleset().isListed() ? ruleset().tokens((int) heap) : heap);
        }
        return tokens;
    }

    private void requireSearchable(LargePosition position) {
        try {
            position.toPosition();
        } catch (InputException pastTheSearch) {
            throw new InputException(pastTheSearch.getMessage()
                    + methods.stream().map(method -> method.whyNot(position)).collect(Collectors.joining()));
        }
    }

    /** The indices of the losses, among positions of any size. */
    public BitSet lossesAmong(List<LargePosition> positions) {
        List<Boolean> lost = ask(positions, (known, covered) -> {
            BitSet found = known.losses(covered);
            return IntStream.range(0, covered.size()).mapToObj(found::get).toList();
        });
        BitSet losses = new BitSet();
        IntStream.range(0, lost.size()).filter(lost::get).forEach(losses::set);
        return losses;
    }

    /** Whether the player to move loses a position of any size. */
    public boolean isLoss(LargePosition position) {
        return lossesAmong(List.of(position)).get(0);
    }

    @Override
    public boolean isLoss(Position position) {
        return isLoss(LargePosition.of(position));
    }

    @Override
    public BitSet losses(List<Position> positions) {
        return lossesAmong(positions.stream().map(LargePosition::of).toList());
    }

    @Override
    public List<BitSet> losses(List<Position> positions, List<Position> tests) {
        return valuation(largest(Stream.concat(positions.stream(), tests.stream())))
                .map(valuation -> valuation.losses(positions, tests, budget()))
                .orElseGet(() -> search.losses(positions, tests));
    }

    private int largest(Stream<Position> positions) {
        int[] heaps = positions
                .flatMapToInt(position -> IntStream.of(position.heaps()))
                .distinct()
                .toArray();
        IntStream.of(heaps).forEach(this::requireHeap);
        return IntStream.of(heaps).max().orElse(0);
    }

    @Override
    public Optional<Valuation> valuation(int largest) {
        LargePosition heap = LargePosition.of(Math.min(largest, ruleset().largestHeap()));
        for (Method method : methods) {
            Optional<Valuation> valuation =
                    method.learn(List.of(heap), Effort.STEADY).flatMap(known -> known.valuation((int) heap.largest()));
            if (valuation.isPresent()) {
                return valuation;
            }
        }
        return Optional.empty();
    }

    @Override
    public void expect(List<Position> positions, List<Position> tests) {
        search.expect(positions, tests);
    }

    @Override
    public List<int[]> misereValues(List<Position> positions) {
        return allTame(largest(positions.stream()))
                .map(tame -> positions.stream()
                        .map(position -> TameHeaps.misereValues(tame.of(position)))
                        .toList())
                .orElseGet(() -> besideNim.misereValues(positions));
    }

    /** The first of a position's {@link #misereValues}, which may cost much less than them all. */
    public int misereValue(Position position) {
        return needsSearch(position.largest(), true)
                ? besideNim.misereValue(position)
                : misereValues(List.of(position)).get(0)[0];
    }

    /** No finite quotient gives misère values: Kayles beside one Nim heap of 6 already has no period. */
    private Optional<Elements> allTame(int largest) {
        return isSecondOpinion()
                ? Optional.empty()
                : Optional.of(tameHeaps.upTo(largest)).filter(tame -> tame.largest() >= largest);
    }

    /** Whether the outcomes, or the misère values, of the sums of heaps up to this one would be searched for. */
    public boolean needsSearch(int largest, boolean misereValues) {
        return misereValues ? allTame(largest).isEmpty() : valuation(largest).isEmpty();
    }

    /** Whether a heap and all that it can come to have the genera of Nim positions, so that it adds like one. */
    public boolean isTame(int heap) {
        return tameHeaps.isTame(heap);
    }

    @Override
    public int grundyValue(Position position) {
        return normalPlay.elements(largest(Stream.of(position))).of(position);
    }

    /** The game under normal play. */
    public NormalPlay normalPlay() {
        return normalPlay;
    }

    /** The game under another ending, which the caller closes. */
    Game under(Convention other) {
        return new Game(search.under(other), SolveStore.NONE);
    }

    /** Other rules with this game's ending, method and budget, and nothing stored. The caller closes it. */
    Game with(Ruleset other) {
        return new Game(search.with(other), SolveStore.NONE);
    }

    /**
     * The stored solve, taken on to heap {@code last} and kept in the store. Where the quotient stops closing, a
     * verdict that is stored stands, and otherwise a proof gets one try. {@code soFar} hears of long work as it goes, and
     * when it is stopped.
     */
    public QuotientSequence quotients(int last, Duration checkpointEvery, Consumer<QuotientSequence> soFar) {
        if (sequence == null || !sequence.settles(last)) {
            sequence = QuotientSequence.of(this, solves, last, checkpointEvery, soFar);
            byQuotient.keep(sequence.solution());
        }
        return sequence;
    }

    /** The quotient at this heap, or else at the last before it for which one is stored or soon found. */
    public Optional<Quotient> quotientUpTo(int heap) {
        return byQuotient.upTo(heap);
    }

    /** Whether the quotient at this heap is stored as infinite. It does no work. */
    public boolean isKnownInfinite(int heap) {
        return solves.read(ruleset())
                .map(Attempt::summary)
                .filter(row -> row.verdict() == Summary.Verdict.INFINITE && row.heap() <= heap)
                .isPresent();
    }

    @Override
    public Ruleset ruleset() {
        return search.ruleset();
    }

    @Override
    public Convention convention() {
        return search.convention();
    }

    @Override
    public Budget budget() {
        return search.budget();
    }

    /** Frees the memos. What else it knows stays, so it may be asked again. */
    @Override
    public void close() {
        try (search;
                fewHeaps) {
            besideNim.close();
        }
    }
}
