package misere.solution;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.game.Convention;
import misere.game.LargePosition;
import misere.game.Ruleset;
import misere.solution.table.GapTable;
import org.jspecify.annotations.Nullable;

/** A few heaps of any size, in a game that never splits, by a {@link GapTable}. */
final class ByGaps implements Method {
    /** Where the search could answer too, only a box that takes a moment is tried. */
    private static final long SMALL_BOX = 1L << 22;

    private final Ruleset ruleset;
    private final Convention convention;
    private final Method byQuotient;
    private final Budget budget;
    private final boolean possible;

    /** By the number of heaps, the largest box that has been tried. */
    private final long[] tried = new long[GapTable.MOST_HEAPS + 1];

    private @Nullable GapTable table;

    /** A quotient covers more, so it gets a glance first. */
    ByGaps(Ruleset ruleset, Convention convention, Method byQuotient, Budget budget) {
        this.ruleset = ruleset;
        this.convention = convention;
        this.byQuotient = byQuotient;
        this.budget = budget;
        possible = GapTable.isPossible(ruleset);
    }

    @Override
    public Optional<? extends PartialOracle> learn(List<LargePosition> positions, Effort effort) {
        if (possible && effort == Effort.PATIENT) {
            Optional<? extends PartialOracle> glance = byQuotient.learn(positions, Effort.GLANCE);
            if (glance.isPresent() && positions.stream().allMatch(glance.get()::covers)) {
                return glance;
            }
            List<LargePosition> few = positions.stream()
                    .filter(position -> GapTable.count(position) <= GapTable.MOST_HEAPS)
                    .toList();
            seek(few, SMALL_BOX);
            seek(few.stream().filter(position -> !position.isOrdinary()).toList(), GapTable.LARGEST_BOX);
        }
        return Optional.ofNullable(table)
                .map(proved ->
                        PartialOracle.of(position -> GapTable.count(position) <= proved.heaps(), proved::isLoss));
    }

    /** A table for more heaps serves fewer too, so the most are tried first. */
    private void seek(List<LargePosition> positions, long box) {
        BitSet counts = new BitSet();
        positions.forEach(position -> counts.set(GapTable.count(position)));
        for (int heaps = counts.length() - 1;
                heaps > (table == null ? 0 : table.heaps());
                heaps = counts.previousSetBit(heaps - 1)) {
            int most = heaps;
            if (tried[heaps] < box) {
                budget.attempt(Limit.GAPS, trial -> GapTable.find(ruleset, convention, most, box, trial))
                        .flatMap(found -> found)
                        .ifPresent(found -> table = found);
                tried[heaps] = box;
            }
        }
    }

    @Override
    public String whyNot(LargePosition position) {
        int heaps = GapTable.count(position);
        return heaps < tried.length && tried[heaps] > 0 ? " No table of gaps was proved for " + heaps + " heaps." : "";
    }
}
