package misere.job.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import misere.budget.Budget;
import misere.internal.memo.Journal;
import misere.internal.plan.Demand;
import misere.internal.plan.Plan;
import misere.internal.plan.Shelf;
import misere.internal.plan.Table;
import misere.job.Job;
import misere.search.Search;
import org.agrona.CloseHelper;

/** What a sweep works with, from one start to the next stop. Closing it saves the tables and frees everything. */
final class Workspace implements AutoCloseable {
    final int goal;
    final Budget budget;
    final Journal journal;

    private final Job job;
    private final List<Plan> plans;
    private final Archive archive;
    private final ObjIntConsumer<Table> onOpen;
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    Workspace(Job job, int goal, List<Plan> plans, Archive archive, ObjIntConsumer<Table> onOpen, Budget budget) {
        this.onOpen = onOpen;
        this.job = job;
        this.goal = goal;
        this.plans = plans;
        this.archive = archive;
        this.budget = budget;
        journal = archive.journal();
    }

    /** The search for the sweep's demand of this number. */
    Search search(int number) {
        Plan plan = plans.get(number);
        Shelf shelf = new Shelf() {
            @Override
            public Optional<Table> open(Demand demand, Budget allowed) {
                if (!plan.serves(demand)) {
                    return Optional.empty();
                }
                Table table = archive.open(plan, number, allowed);
                onOpen.accept(table, number);
                return Optional.of(table);
            }
        };
        return closing(new Search(job.ruleset(), plan.layout().convention(), job.strategy(), budget, shelf));
    }

    <T extends AutoCloseable> T closing(T resource) {
        opened.push(resource);
        return resource;
    }

    @Override
    public void close() {
        CloseHelper.closeAll(opened);
    }
}
