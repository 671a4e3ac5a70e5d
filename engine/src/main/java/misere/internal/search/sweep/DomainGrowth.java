package misere.internal.search.sweep;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import misere.budget.Budget;
import misere.game.Ruleset;
import misere.internal.search.domain.Domain;
import misere.internal.search.domain.Domains;
import org.jspecify.annotations.Nullable;

/**
 * Says which domain a table grows to. A question gets just the cores that it can reach. A job has said what it will ask,
 * and gets that in stages. A row is ready only once all cores with no larger heap are, and a far domain has very many.
 */
final class DomainGrowth implements AutoCloseable {
    /** A stage has at most so many times the cores that its first heap needs, or else a few. */
    private static final double SPARE = 1.5;

    private static final long FEW_CORES = 4_000;

    /** Families that took more are not worth their memory until the next stage. */
    private static final long OPERATIONS_WORTH_KEEPING = 200_000;

    /** All sums of at most {@code count} heaps up to {@code largest}. */
    record Goal(Ruleset ruleset, int largest, int count) {}

    private final CoreLayout layout;
    private final Budget budget;
    private @Nullable Domains domains;
    private @Nullable Goal goal;

    /** The heap up to which the domain is known to hold the sums of the goal. */
    private int staged;

    DomainGrowth(CoreLayout layout, Budget budget) {
        this.layout = layout;
        this.budget = budget;
    }

    void aimAt(Goal next) {
        goal = next;
        staged = 0;
    }

    Domains domains() {
        if (domains == null) {
            domains = new Domains(layout.generators(), layout.levels(), budget);
        }
        return domains;
    }

    /** A domain for sums of a core of each list, which have no heap above {@code largest}. It may take two calls. */
    Domain toHold(Domain present, List<int[]> positions, List<int[]> tests, int largest) {
        Goal aim = goal;
        return aim != null && staged < largest && largest <= aim.largest
                ? with(present, all -> nextStage(all, aim, largest))
                : with(present, all -> all.sums(all.below(positions), all.below(tests)));
    }

    private int nextStage(Domains all, Goal aim, int heap) {
        int family = all.belowSums(aim.ruleset.heapsTo(heap), aim.count);
        long most = Math.max(FEW_CORES, (long) (SPARE * all.size(family)));
        for (staged = heap; staged < aim.largest; staged++) {
            int next = all.belowSums(aim.ruleset.heapsTo(staged + 1), aim.count);
            if (all.size(next) > Math.min(most, Domain.MOST_CORES)) {
                break;
            }
            family = next;
        }
        return family;
    }

    /** A domain for the entries of an earlier table, as far as this one has room for them. */
    Domain toHold(Domain present, EarlierTable earlier) {
        IntUnaryOperator renaming = earlier.layout().renamingTo(layout);
        return with(present, all -> all.lighterThan(earlier.cores(all, renaming), layout.horizon()));
    }

    private Domain with(Domain present, ToIntFunction<Domains> more) {
        Domains all = domains();
        try {
            return all.rank(() -> all.union(all.read(present, same -> same), all.besideNimHeaps(more.applyAsInt(all))));
        } finally {
            if (all.operations() > OPERATIONS_WORTH_KEEPING) {
                close();
            }
        }
    }

    @Override
    public void close() {
        if (domains != null) {
            domains.close();
            domains = null;
        }
    }
}
