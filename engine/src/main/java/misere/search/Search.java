package misere.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.GrundySequence;
import misere.game.InputException;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.search.plan.Plan;
import misere.internal.search.plan.StallWatch;
import misere.internal.search.plan.Stalled;
import misere.internal.search.plan.Stalls;
import misere.internal.search.plan.Table;
import misere.internal.search.plan.TableSource;
import misere.internal.search.plan.Workload;
import misere.internal.search.solver.Solver;
import org.jspecify.annotations.Nullable;

/**
 * The last method of finding who wins, and by itself a second opinion on all the others. The memo serves later questions
 * that are no heavier, and is built anew, with room to spare, for one that is: {@link #expect} avoids that. A search that a
 * data directory gives also reads the runs stored there, spills to disk, and keeps what was hard to find.
 */
public final class Search implements Oracle, AutoCloseable {
    private static final List<Position> ALONE = List.of(Position.EMPTY);

    private final Ruleset ruleset;
    private final Convention convention;
    private final Strategy strategy;
    private final Budget budget;
    private final TableSource tables;
    private @Nullable Table table;
    private boolean fromStore;
    private @Nullable Plan outgrown;

    /** All that the table has been planned for, or that the next one is to be. */
    private @Nullable Workload planned;

    private Stalls stalls = Stalls.NONE;
    private GrundySequence values;
    private int largestValued;

    /** A search by diagrams, with the standard budget. */
    public Search(Ruleset ruleset, Convention convention) {
        this(ruleset, convention, Strategy.DIAGRAMS, Budget.standard());
    }

    /** A search that draws on the given budget. */
    public Search(Ruleset ruleset, Convention convention, Strategy strategy, Budget budget) {
        this(ruleset, convention, strategy, budget, TableSource.NONE);
    }

    /** Internal: a search with stored work behind it. Programs get one from their data directory. */
    public Search(Ruleset ruleset, Convention convention, Strategy strategy, Budget budget, TableSource tables) {
        this.tables = tables;
        values = new GrundySequence(ruleset);
        this.ruleset = ruleset;
        this.convention = convention;
        this.strategy = strategy;
        this.budget = budget;
    }

    @Override
    public boolean isLoss(Position position) {
        Workload workload = workload(List.of(position), ALONE, false);
        return (table != null && table.plan().serves(workload))
                ? ask(workload, solver -> solver.isLoss(position))
                : rows(workload).get(0).get(0);
    }

    @Override
    public BitSet losses(List<Position> positions) {
        List<BitSet> rows = rows(workload(positions, ALONE, false));
        BitSet losses = new BitSet();
        for (int i = 0; i < rows.size(); i++) {
            losses.set(i, rows.get(i).get(0));
        }
        return losses;
    }

    @Override
    public List<BitSet> losses(List<Position> positions, List<Position> tests) {
        List<BitSet> own = new ArrayList<>();
        rows(workload(positions, tests, false)).forEach(row -> own.add((BitSet) row.clone()));
        return own;
    }

    private List<BitSet> rows(Workload workload) {
        return tables.recall(workload)
                .orElseGet(() -> ask(workload, solver -> solver.losses(workload.positions(), workload.tests())));
    }

    @Override
    public void expect(List<Position> positions, List<Position> tests) {
        if (table == null && outgrown == null) {
            // Whatever was expected before has been answered with no table.
            planned = null;
        }
        expect(workload(positions, tests, false));
    }

    private void expect(Workload workload) {
        if (table == null || !table.plan().serves(workload)) {
            // Nim heaps make a table dearer, so one that has them is planned apart.
            boolean grows = planned != null && planned.genera() == workload.genera();
            Workload both = planned != null && grows ? planned.and(workload) : workload.copy();
            Plan last = table != null ? table.plan() : outgrown;
            close();
            outgrown = grows ? last : null;
            planned = both;
        }
    }

    @Override
    public List<int[]> misereValues(List<Position> positions) {
        if (convention != Convention.MISERE) {
            try (Search misere = under(Convention.MISERE)) {
                return misere.misereValues(positions);
            }
        }
        return ask(
                besideNimHeaps(positions),
                solver -> positions.stream().map(solver::misereValues).toList());
    }

    /** The first of a position's {@link #misereValues}, which may cost much less than them all. It needs misère play. */
    public int misereValue(Position position) {
        return ask(besideNimHeaps(List.of(position)), solver -> solver.misereValue(position));
    }

    private Workload besideNimHeaps(List<Position> positions) {
        if (convention != Convention.MISERE) {
            throw new IllegalStateException("Misère values need a search under misère play.");
        }
        return workload(positions, ALONE, true);
    }

    @Override
    public int grundyValue(Position position) {
        requireHeaps(position);
        if (position.largest() > largestValued) {
            // The table's reduction has listed the options of all its heaps, so they are within the limits.
            int largest = Math.max(
                    position.largest(),
                    table == null ? 0 : table.plan().layout().largest());
            values = GrundySequence.forSearch(ruleset, largest, budget::check);
            largestValued = largest;
        }
        return values.of(position);
    }

    private Workload workload(List<Position> positions, List<Position> tests, boolean genera) {
        positions.forEach(this::requireHeaps);
        tests.forEach(this::requireHeaps);
        return new Workload(ruleset, convention, positions, tests, genera);
    }

    /** A cut that stalls is given up for a lower one. A job does that itself, for the tables that it provides. */
    private <T> T ask(Workload workload, Function<Solver, T> question) {
        while (true) {
            boolean alone = planned == null;
            try {
                return question.apply(table(workload).solver());
            } catch (InputException e) {
                if (table != null) {
                    throw e;
                }
                // No plan holds this question with the earlier ones. Neither may be refused for the other's sake.
                close();
                if (alone) {
                    throw e;
                }
            } catch (Stalled e) {
                if (fromStore) {
                    throw e;
                }
                stalls = stalls.plus(e.layout());
                Optional.ofNullable(table)
                        .ifPresent(stalled -> stalled.backing().giveUp());
                Workload all = planned;
                close();
                planned = all;
            }
        }
    }

    private Table table(Workload workload) {
        expect(workload);
        if (table == null) {
            Workload all = Objects.requireNonNull(planned);
            Workload brief = all.inBrief();
            Optional<Table> stored = tables.open(all, budget);
            table = stored.orElseGet(() -> openOwn(all, brief));
            fromStore = stored.isPresent();
            planned = brief;
        }
        return table;
    }

    private Table openOwn(Workload all, Workload brief) {
        Table own = tables.reopen(all, budget).orElseGet(() -> {
            Plan plan = plan(all);
            return Table.open(plan, tables.backing(plan, budget), budget);
        });
        if (strategy.cut().isEmpty()) {
            own.solver().watch(new StallWatch(own, () -> brief, stalls));
        }
        return own;
    }

    private Plan plan(Workload workload) {
        if (strategy.plain()) {
            return Plan.plain(workload);
        }
        return outgrown == null
                ? Plan.byDiagrams(strategy.cut(), stalls, workload, budget)
                : outgrown.grownFor(strategy.cut(), stalls, workload, budget);
    }

    @Override
    public Ruleset ruleset() {
        return ruleset;
    }

    @Override
    public Convention convention() {
        return convention;
    }

    /** How the search works. */
    public Strategy strategy() {
        return strategy;
    }

    @Override
    public Budget budget() {
        return budget;
    }

    /** A new search of the same game on the same budget, under another convention. */
    public Search under(Convention other) {
        return new Search(ruleset, other, strategy, budget, tables);
    }

    /** A new search of other rules, with this one's convention, strategy and budget. It reads and keeps nothing. */
    public Search with(Ruleset other) {
        return new Search(other, convention, strategy, budget, tables.forOtherRules());
    }

    /** Frees the memo. */
    @Override
    public void close() {
        Table open = table;
        table = null;
        outgrown = null;
        planned = null;
        if (open != null) {
            open.close();
        }
    }
}
