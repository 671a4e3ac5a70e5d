package misere.budget;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** The memory, threads and time that a computation may use. Everything that grows draws on the one sum of memory. */
public final class Budget {
    /** The least memory that a search can start in, in bytes. */
    public static final long MIN_MEMORY = 16L << 20;

    /** The most threads that a search takes. */
    public static final int MAX_THREADS = 256;

    private final long memory;
    private final int threads;
    private final long started = System.nanoTime();
    private final AtomicLong used = new AtomicLong();
    private volatile long nanosAllowed = Long.MAX_VALUE;
    private volatile boolean cancelled;

    /** A budget of this many bytes and threads, with no time limit. */
    public Budget(long memory, int threads) {
        if (memory < MIN_MEMORY || threads < 1 || threads > MAX_THREADS) {
            throw new IllegalArgumentException("A budget has at least 16 MB, and 1 to " + MAX_THREADS + " threads.");
        }
        this.memory = memory;
        this.threads = threads;
    }

    /** Every core, and half the memory that the machine or its container allows. */
    public static Budget standard() {
        long total = ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getTotalMemorySize();
        return new Budget(total / 2, Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
    }

    /** Stops the work once this long has passed since the budget was made. */
    public void limitTime(Duration limit) {
        nanosAllowed = limit.toNanos();
    }

    /** Stops the work soon. A stored run saves first. */
    public void cancel() {
        cancelled = true;
    }

    /** The bytes allowed. */
    public long memory() {
        return memory;
    }

    /** The bytes in use. */
    public long used() {
        return used.get();
    }

    /** The threads allowed. */
    public int threads() {
        return threads;
    }

    /** Throws {@link SearchStopped} if the work is cancelled or out of time. */
    public void check() {
        if (cancelled) {
            throw new SearchStopped(SearchStopped.Reason.CANCELLED, "Interrupted.");
        }
        if (System.nanoTime() - started > nanosAllowed) {
            throw new SearchStopped(SearchStopped.Reason.TIME, "Stopped at the time limit.");
        }
    }

    /** Takes bytes from the budget if it has them. */
    public boolean tryReserve(long bytes) {
        return used.getAndUpdate(now -> now + bytes <= memory ? now + bytes : now) + bytes <= memory;
    }

    /** Takes bytes from the budget for the named purpose, or throws {@link SearchStopped}. */
    public void reserve(long bytes, String purpose) {
        if (!tryReserve(bytes)) {
            throw exhausted(purpose);
        }
    }

    /** Gives reserved bytes back. */
    public void release(long bytes) {
        used.addAndGet(-bytes);
    }

    /** The exception to throw when the named purpose cannot have the memory that it needs. */
    public SearchStopped exhausted(String purpose) {
        return new SearchStopped(
                SearchStopped.Reason.MEMORY,
                "The memory budget of " + (memory >> 20) + " MB cannot hold " + purpose + ".");
    }
}
