package misere.internal.search.sweep;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import misere.budget.Budget;
import misere.internal.search.solver.Work;

/** Counts the {@link Work} of all the threads of a search, for a watcher that is too dear to ask often. */
final class WorkCount {
    /** What a core costs that masks do not settle, beside its diagram operations. */
    private static final int OPERATIONS_PER_SLOW_CORE = 40;

    /** The watcher is shown the work when that has grown by one part in so many. */
    private static final int GROWTH_BEFORE_A_LOOK = 16;

    private final Budget budget;
    private final AtomicLong cores = new AtomicLong();
    private final AtomicLong options = new AtomicLong();
    private final AtomicLong operations = new AtomicLong();
    private volatile Consumer<Work> watcher = work -> {};
    private volatile long nextLook;

    WorkCount(Budget budget) {
        this.budget = budget;
    }

    void watch(Consumer<Work> next) {
        watcher = next;
        nextLook = 0;
    }

    void add(long moreCores, long moreOptions, long slowCores, long ofDiagrams) {
        cores.addAndGet(moreCores);
        options.addAndGet(moreOptions);
        operations.addAndGet(ofDiagrams + OPERATIONS_PER_SLOW_CORE * slowCores);
        // The diagrams tell the budget of their own operations.
        budget.spend(moreOptions / Work.OPTIONS_PER_OPERATION + OPERATIONS_PER_SLOW_CORE * slowCores);
    }

    Work soFar() {
        return new Work(cores.get(), options.get(), operations.get());
    }

    /** Shows the watcher the work, if that is due. It may throw. */
    void show() {
        if (soFar().total() > nextLook) {
            synchronized (this) {
                Work work = soFar();
                if (work.total() > nextLook) {
                    nextLook = work.total() + work.total() / GROWTH_BEFORE_A_LOOK;
                    watcher.accept(work);
                }
            }
        }
    }
}
