package misere.internal.cores;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;

/** Counts the diagram steps of all the threads of a search, for a limit that is dear to work out. */
final class StepCount {
    private final AtomicLong steps = new AtomicLong();
    private volatile LongUnaryOperator limit = spent -> Long.MAX_VALUE;
    private volatile long nextLook;

    void watch(LongUnaryOperator watcher) {
        limit = watcher;
    }

    void add(long more) {
        long spent = steps.addAndGet(more);
        if (spent > nextLook) {
            nextLook = limit.applyAsLong(spent);
        }
    }
}
