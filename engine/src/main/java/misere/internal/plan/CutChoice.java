package misere.internal.plan;

import misere.budget.Budget;
import misere.internal.reduction.Generators;

final class CutChoice {
    static int best(Generators generators, Workload goal, CoreCounts counts, int lowest, int highest, long mostCores, Budget budget) {
        return Math.max(lowest, Math.min(highest, generators.countTo(Integer.getInteger("cut", 28))));
    }
}
