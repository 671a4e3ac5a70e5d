package misere.internal.search.diagram;

import java.util.concurrent.atomic.AtomicLong;

/**
 * How long an operation may try to stay regular. A ragged diagram makes all that is built on it ragged too, so a long try
 * mostly pays. In a wild game it is wasted again and again. So tries draw on a balance that all operations pay into, and that
 * only failures empty. Any thread may call.
 */
public final class RetryBudget {
    /** The operations that a try gets when the balance is empty. */
    private static final long LEAST = 200_000;

    private static final int WORTH = 32;
    private static final long FIRST_BALANCE = 1_000_000;

    /** Long tries that fail take at most one part in so many of the operations. */
    private static final int SHARE = 4;

    /** Operands that are ragged mostly use all the time that they get. */
    private static final int LESS_IF_RAGGED = 16;

    private final AtomicLong balance = new AtomicLong(FIRST_BALANCE);
    private final AtomicLong truncatedOperations = new AtomicLong();

    /** The operations of the first try, before the price of the ragged diagram is known. */
    static long first(boolean ragged) {
        return LEAST / (ragged ? LESS_IF_RAGGED : 1);
    }

    /** A regular diagram is worth so many times the operations of a ragged one. */
    static int worth(boolean ragged) {
        return WORTH / (ragged ? LESS_IF_RAGGED : 1);
    }

    /** The most operations that any try gets. */
    long operations(boolean ragged) {
        return Math.max(LEAST, balance.get()) / (ragged ? LESS_IF_RAGGED : 1);
    }

    void earn(long operations) {
        balance.addAndGet(operations / SHARE);
    }

    void countTruncated(long operations) {
        truncatedOperations.addAndGet(operations);
    }

    void wasted(long operations) {
        balance.updateAndGet(left -> Math.max(0, left - operations));
    }

    /** The operations that went into diagrams which are cut off, and so grow with the horizon. */
    public long truncatedOperations() {
        return truncatedOperations.get();
    }
}
