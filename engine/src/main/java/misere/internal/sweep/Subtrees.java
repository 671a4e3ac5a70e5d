package misere.internal.sweep;

import misere.internal.domain.CorePath;
import misere.internal.domain.Domain;

/**
 * Hands out the ranks of a sweep in order, each time all the cores that begin with the same heaps. A core mostly needs
 * those with a like ending in the subtrees before its own, so one thread can follow another at a short distance.
 */
final class Subtrees {
    private static final int SUBTREES_PER_THREAD = Integer.getInteger("sub", 32);
    private static final long MOST_CORES = 1 << Integer.getInteger("most", 18);

    /** The ranks from one to before another. */
    record Range(long from, long to) {}

    private final CorePath path;
    private final long end;
    private final long most;
    private long next;

    Subtrees(Domain domain, long from, long to, int threads) {
        path = new CorePath(domain);
        next = from;
        end = to;
        most = Math.min(MOST_CORES, (to - from) / threads / SUBTREES_PER_THREAD);
    }

    /** It is empty once all are handed out. */
    synchronized Range take() {
        long from = next;
        if (from < end) {
            path.seek(from);
            next = path.end() - from <= most ? Math.min(end, path.end()) : from + 1;
        }
        return new Range(from, next);
    }
}
