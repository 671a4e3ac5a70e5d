package misere.analysis;

import java.util.Optional;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.GrundySequence;
import misere.game.InputException;
import misere.game.Ruleset;
import misere.internal.quotient.monoid.EveryHeap;
import misere.internal.quotient.monoid.NimSums;
import misere.internal.quotient.monoid.Pretences;
import misere.internal.quotient.monoid.QuotientFinder;
import misere.internal.quotient.monoid.QuotientFinder.Action;
import org.jspecify.annotations.Nullable;

/**
 * The quotients of one game, heap after heap. Each reuses the work of the last, and is checked before it is given. After
 * a {@link misere.budget.SearchStopped} it still holds the last quotient that it reached. It belongs to one thread.
 */
public final class Quotients implements AutoCloseable {
    private static final int LAST_HEAP_OF_AN_OCTAL_CODE = 1_000_000;

    private final Ruleset ruleset;
    private final Convention convention;
    private final int largest;
    private final QuotientFinder finder;
    private final GrundySequence values;
    private final QuotientCheck check;
    private @Nullable Quotient latest;
    private boolean closed;

    /**
     * Prepares for heaps up to {@code largest}. Only the heaps that the quotient so far cannot explain become
     * generators.
     */
    public Quotients(Ruleset ruleset, Convention convention, int largest, Budget budget) {
        this(ruleset, convention, largest, budget, false);
    }

    private Quotients(Ruleset ruleset, Convention convention, int largest, Budget budget, boolean everyHeap) {
        this.ruleset = ruleset;
        this.convention = convention;
        this.largest = largest;
        // Nothing here holds memory of the budget until a heap is asked for, so a failure leaks none.
        values = new GrundySequence(ruleset);
        check = new QuotientCheck(ruleset, convention, values);
        if (everyHeap) {
            finder = new EveryHeap(ruleset, convention, largest, budget);
        } else if (convention == Convention.NORMAL) {
            finder = new NimSums(ruleset, budget);
        } else {
            finder = new Pretences(ruleset, convention, largest, values, budget);
        }
    }

    /** The same quotients with every heap as a generator: a second opinion, which is slow where heaps are many. */
    public static Quotients withEveryHeap(Ruleset ruleset, Convention convention, int largest, Budget budget) {
        return new Quotients(ruleset, convention, largest, budget, true);
    }

    /** The largest heap to which a game's quotient can be taken. */
    public static int lastHeap(Ruleset ruleset) {
        return ruleset.isFiniteOctal() ? LAST_HEAP_OF_AN_OCTAL_CODE : ruleset.largestHeap();
    }

    /** The quotient of the heaps up to this one, or empty if it is open: no period was found in the diagrams. */
    public Optional<Quotient> to(int heap) {
        return moveTo(heap) ? Optional.of(latest()) : Optional.empty();
    }

    /** As {@link #to}, but only says whether the quotient closed. That saves presenting and checking it. */
    public boolean moveTo(int heap) {
        requireOpen();
        if (heap < 0 || heap > Math.min(largest, lastHeap(ruleset))) {
            throw new InputException("These quotients are for heaps up to the limit of "
                    + Math.min(largest, lastHeap(ruleset)) + ", not " + heap + ".");
        }
        return finder.moveTo(heap);
    }

    /** The largest heap of the last quotient that closed, which is 0 at first. */
    public int reached() {
        return finder.reached();
    }

    /** The quotient at {@link #reached}. It takes little time, and is given even when the budget is spent. */
    public Quotient latest() {
        requireOpen();
        if (latest == null || latest.largestHeap() != reached()) {
            Quotient quotient = new Quotient(ruleset, convention, finder.action(), values, latest);
            check.require(quotient, latest);
            latest = quotient;
        }
        return latest;
    }

    /** What {@link Quotient#periodicity} would say of {@link #latest}, at less cost. */
    public Optional<Periodicity> periodicity() {
        requireOpen();
        Action action = finder.action();
        return Quotient.repeats(convention, action.elementOfHeap(), values).proved(ruleset);
    }

    /** What {@link #resume} needs to come back to the heap reached. It may be stored: later releases read it. */
    public int[] progress() {
        requireOpen();
        return finder.progress();
    }

    /**
     * Goes to where {@link #progress} was taken, or to the largest heap of these quotients if that is less. The progress
     * is only a hint: its generators are solved again and every heap is checked, so a wrong one cannot change an answer.
     * Only the budget's {@link Budget#resumePoints} can spare that work.
     *
     * @return false, with nothing changed, if it was of no use
     */
    public boolean resume(int[] progress) {
        requireOpen();
        return finder.resume(progress, Math.min(largest, lastHeap(ruleset)));
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("These quotients are closed.");
        }
    }

    /** Frees the diagrams. */
    @Override
    public void close() {
        closed = true;
        finder.close();
    }
}
