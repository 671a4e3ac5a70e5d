package misere.internal.quotient.monoid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.budget.ResumePoints;
import misere.game.Convention;
import misere.game.GrundySequence;
import misere.game.InputException;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.quotient.monoid.GeneratorGame.GeneratorHeap;
import misere.internal.quotient.monoid.Interpolation.ValuedSum;
import org.jspecify.annotations.Nullable;

/**
 * Quotients in which a heap becomes a generator only if it cannot pretend to be a sum of smaller generators. A pretence
 * holds only in the quotient where it was checked, so each new quotient is accepted only after all are checked in it.
 * Pretences never leave this package: they are not equalities.
 */
public final class Pretences implements QuotientFinder {
    /** A heap that keeps changing its pretence becomes a generator, so that settling ends. */
    private static final int MOST_CHANGES = 3;

    private static final String SETTLED = "quotient";
    private static final int HEAPS_PER_RESUME_POINT = 64;

    private final Ruleset ruleset;
    private final Convention convention;
    private final int largest;
    private final Budget budget;
    private final GrundySequence values;
    private final GeneratorGame generators;

    /** Always the quotient of the real game. */
    private Reading settled;

    /** Takes over from a quotient that is too large for pretences to be tested in it. */
    private @Nullable EveryHeap beyond;

    private int openAt = Integer.MAX_VALUE;
    private final int lastListable;
    private boolean restored;

    /** Under the held pass, {@code values} are extended as the heaps come. */
    public Pretences(Ruleset ruleset, Convention convention, int largest, GrundySequence values, Budget budget) {
        this(ruleset, convention, largest, values, budget, new GeneratorGame(convention, budget));
    }

    Pretences(
            Ruleset ruleset,
            Convention convention,
            int largest,
            GrundySequence values,
            Budget budget,
            GeneratorGame generators) {
        this.ruleset = ruleset;
        this.convention = convention;
        this.largest = largest;
        this.budget = budget;
        this.values = values;
        this.generators = generators;
        settled = new Reading(ruleset, convention, Monoid.trivial(convention, budget));
        lastListable = settled.function.lastHeap(largest);
    }

    @Override
    public boolean moveTo(int heap) {
        if (heap < settled.pretends.size() - 1 && !settleFrom(settled.pretends.subList(0, heap + 1))) {
            accept(new Reading(ruleset, convention, Monoid.trivial(convention, budget)));
        }
        if (heap < settled.pretends.size()) {
            leaveEveryHeap();
        }
        while (beyond == null && settled.pretends.size() <= heap) {
            int next = settled.pretends.size();
            if (next == openAt || !addHeap(next)) {
                openAt = next;
                return false;
            }
        }
        return beyond == null || beyond.reached() == heap || beyond.moveTo(heap);
    }

    private boolean addHeap(int heap) {
        if (heap > lastListable) {
            throw new InputException(
                    "The heaps to " + heap + " are past the limit of " + Ruleset.MAX_OPTIONS + " options in all.");
        }
        BitSet options = settled.function.nextOptions();
        ValuedSum sum = settled.interpolation.explain(heap, options, grundy(heap));
        if (sum != null) {
            settled.add(sum);
            return true;
        }
        List<Position> pretends = new ArrayList<>(settled.pretends);
        pretends.add(Position.of(heap));
        return settleFrom(pretends) || solveRealGame(heap);
    }

    private int grundy(int heap) {
        return convention == Convention.PASS
                ? values.extendTo(heap, budget::check).of(heap)
                : 0;
    }

    /** Solves the generators and mends pretences in turn, until all hold. It fails if the generators do not close. */
    private boolean settleFrom(List<Position> start) {
        int last = start.size() - 1;
        List<int[]> saved = budget.resumePoints().find(settling(last)).orElse(List.of());
        List<Position> pretends =
                saved.isEmpty() ? new ArrayList<>(start) : Objects.requireNonNull(Progress.read(saved.get(0), last));
        int[] changes = new int[pretends.size()];
        Reading reading = saved.size() > 1
                ? restore(new Reading.Written(saved.subList(1, saved.size())), pretends)
                : solve(pretends);
        for (; reading != null; reading = solve(pretends)) {
            try {
                if (recheck(reading, pretends, changes)) {
                    budget.resumePoints().set(settling(last), List::of);
                    accept(reading);
                    return true;
                }
                resumePoint(pretends, List::of);
            } finally {
                closeUnlessSettled(reading.monoid);
            }
        }
        return false;
    }

    private static String settling(int heap) {
        return "settling-" + heap;
    }

    /** Whether the work so far is worth a resume point, which a later sitting believes. */
    private boolean isDear() {
        return restored || budget.operations() >= budget.limit(Limit.RESUME_POINT);
    }

    private void resumePoint(List<Position> pretends, Supplier<List<int[]>> reading) {
        if (isDear()) {
            budget.resumePoints()
                    .advance(
                            settling(pretends.size() - 1),
                            new int[0],
                            () -> ResumePoints.keyed(Progress.write(pretends), reading.get()));
        }
    }

    /** The quotient of the generators, with no heap read yet, or null if they do not close. */
    private @Nullable Reading solve(List<Position> pretends) {
        int[] heaps = IntStream.range(1, pretends.size())
                .filter(heap -> pretends.get(heap).largest() == heap)
                .toArray();
        List<GeneratorHeap> game = generatorGame(heaps, pretends);
        Monoid monoid = generators.solve(game);
        return monoid == null
                ? null
                : read(monoid, reading -> {
                    reading.addGenerators(heaps, game);
                    resumePoint(pretends, reading::written);
                });
    }

    /** The heaps that it had read are not tested again. */
    private Reading restore(Reading.Written written, List<Position> pretends) {
        int last = Math.min(written.heaps(), pretends.size() - 1);
        restored = true;
        grundy(last);
        return read(
                Monoid.read(written.monoid(), budget),
                reading -> reading.addTested(written, pretends.subList(1, last + 1)));
    }

    /** Frees the monoid if the start of its reading is stopped. */
    private Reading read(Monoid monoid, Consumer<Reading> start) {
        try {
            Reading reading = new Reading(ruleset, convention, monoid);
            start.accept(reading);
            return reading;
        } catch (RuntimeException | Error e) {
            monoid.close();
            throw e;
        }
    }

    private List<GeneratorHeap> generatorGame(int[] heaps, List<Position> pretends) {
        List<GeneratorHeap> game = new ArrayList<>();
        for (int heap : heaps) {
            Set<Position> options = new LinkedHashSet<>();
            for (Position option : ruleset.options(heap)) {
                options.add(Position.of(Arrays.stream(option.heaps())
                        .flatMap(part -> Arrays.stream(pretends.get(part).heaps()))
                        .map(generator -> Arrays.binarySearch(heaps, generator) + 1)
                        .toArray()));
            }
            budget.check();
            game.add(new GeneratorHeap(ruleset.tokens(heap), grundy(heap), List.copyOf(options)));
        }
        return game;
    }

    /**
     * Tests every heap in a new quotient, and mends what it can. A generator is tested too, against its double in the
     * game that was solved, since a pretence among its options may just have changed.
     *
     * @return false if the generators have to be solved again
     */
    private boolean recheck(Reading reading, List<Position> pretends, int[] changes) {
        for (int heap = reading.pretends.size(); heap < pretends.size(); heap++) {
            BitSet options = reading.function.nextOptions();
            ValuedSum sum = reading.interpolation.sum(pretends.get(heap));
            if (!reading.interpolation.holds(sum, options, grundy(heap))) {
                if (sum.heaps().largest() == heap) {
                    return false;
                }
                sum = changes[heap]++ < MOST_CHANGES
                        ? reading.interpolation.explain(heap, options, grundy(heap))
                        : null;
                pretends.set(heap, sum == null ? Position.of(heap) : sum.heaps());
                if (sum == null) {
                    return false;
                }
            }
            reading.add(sum);
            if (heap % HEAPS_PER_RESUME_POINT == 0) {
                resumePoint(pretends, reading::written);
            }
        }
        return true;
    }

    /** The generators did not close, but with pretences unchecked they may not be the game. So the game itself is asked. */
    private boolean solveRealGame(int heap) {
        generators.close();
        boolean tooLarge = generators.wasTooLarge();
        EveryHeap real = new EveryHeap(ruleset, convention, tooLarge ? largest : heap, budget);
        try (real) {
            if (!real.moveTo(heap, tooLarge ? Long.MAX_VALUE : budget.limit(Limit.REAL_GAME))) {
                return false;
            }
        }
        if (real.action().order() > Monoid.largestOrder(budget)) {
            beyond = real;
        } else {
            adopt(real.action());
        }
        return true;
    }

    /** Chooses generators and pretences afresh, inside a quotient that is known to be the real one. */
    private void adopt(Action real) {
        Monoid monoid = new Monoid(real.times(), real.losses(), real.order(), budget);
        accept(read(monoid, reading -> reading.addKnown(real.elementOfHeap(), this::grundy)));
        budget.resumePoints().set(settling(reached()), List::of);
    }

    private void accept(Reading reading) {
        settled.monoid.close();
        settled = reading;
        leaveEveryHeap();
        budget.resumePoints()
                .set(SETTLED, () -> isDear() ? ResumePoints.keyed(key(progress()), settled.written()) : List.of());
    }

    private static int[] key(int[] progress) {
        return new int[] {progress.length, Arrays.hashCode(progress)};
    }

    @SuppressWarnings("ReferenceEquality") // It is the memory of this very object that is in question.
    private void closeUnlessSettled(Monoid monoid) {
        if (monoid != settled.monoid) {
            monoid.close();
        }
    }

    private void leaveEveryHeap() {
        if (beyond != null) {
            beyond.close();
            beyond = null;
        }
    }

    @Override
    public int reached() {
        return beyond != null ? beyond.reached() : settled.pretends.size() - 1;
    }

    @Override
    public Action action() {
        return beyond != null ? beyond.action() : settled.monoid.action(settled.function.toArray());
    }

    @Override
    public int[] progress() {
        return Progress.write(settled.pretends);
    }

    @Override
    public boolean resume(int[] progress, int last) {
        List<Position> pretends = Progress.read(progress, last);
        if (pretends == null) {
            return false;
        }
        // A quotient serves fewer heaps too, as long as they hold all its generators.
        Optional<Reading.Written> saved = budget.resumePoints()
                .find(SETTLED, key(progress))
                .map(Reading.Written::new)
                .filter(written -> written.generators().stream().allMatch(generator -> generator[0] <= last));
        if (saved.isPresent()) {
            accept(restore(saved.get(), pretends));
            return true;
        }
        // The diagrams take it that only the empty sum has no move.
        for (int heap = 1; heap < pretends.size(); heap++) {
            if (pretends.get(heap).largest() == heap) {
                budget.check();
                if (ruleset.options(heap).isEmpty()) {
                    return false;
                }
            }
        }
        return settleFrom(pretends);
    }

    @Override
    public void close() {
        generators.close();
        settled.monoid.close();
        leaveEveryHeap();
    }
}
