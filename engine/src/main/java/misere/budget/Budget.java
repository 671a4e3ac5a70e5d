package misere.budget;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The memory, threads and time that a computation may use. Everything that grows draws on the one sum of memory. */
public final class Budget {
    /** The least memory that a search can start in, in bytes. */
    public static final long MIN_MEMORY = 16L << 20;

    /** The JVM takes half of this. With no page cache left beside it, a table that spills would wait on the disk for ever. */
    private static final long BESIDE_THE_BUDGET = 256 << 20;

    /** The most threads that a search takes. */
    public static final int MAX_THREADS = 256;

    private final @Nullable Budget parent;
    private final long memory;
    private final int threads;
    private volatile long started = System.nanoTime();
    private final ResumePoints resumePoints;
    private final AtomicLong used = new AtomicLong();
    private final AtomicLong operations = new AtomicLong();
    private final Map<Limit, Long> limits = new ConcurrentHashMap<>();
    private volatile long operationsAllowed = Long.MAX_VALUE;
    private volatile long nanosAllowed = Long.MAX_VALUE;
    private volatile boolean cancelled;
    private volatile boolean lackedMemory;
    private volatile boolean hasWorkToSave;

    /** A budget of this many bytes and threads, with no time limit. */
    public Budget(long memory, int threads) {
        this(null, memory, threads, ResumePoints.NONE);
    }

    private Budget(@Nullable Budget parent, long memory, int threads, ResumePoints resumePoints) {
        if (memory < MIN_MEMORY || threads < 1 || threads > MAX_THREADS) {
            throw new IllegalArgumentException("A budget has at least 16 MB, and 1 to " + MAX_THREADS + " threads.");
        }
        this.parent = parent;
        this.memory = memory;
        this.threads = threads;
        this.resumePoints = resumePoints;
    }

    /** Every processor, and half the memory, that the machine, its control groups, ulimit and Slurm allow. */
    public static Budget standard() {
        return within(Machine.THIS.memory(), Runtime.getRuntime().availableProcessors(), System.getenv());
    }

    /** Internal: for a brief count beside a search, whose caches may hold all of its own budget. */
    public static Budget forCounts() {
        return new Budget(4 * MIN_MEMORY, 1);
    }

    /** Slurm may enforce its limits by watching the job, with no control group. */
    static Budget within(long bytes, int processors, Map<String, String> environment) {
        long onNode = slurm("CPUS_ON_NODE", environment).orElse((long) processors);
        long allowed = slurm("MEM_PER_NODE", environment)
                .or(() -> slurm("MEM_PER_CPU", environment).map(each -> each * onNode))
                .map(megabytes -> Math.min(bytes, megabytes << 20))
                .orElse(bytes);
        long memory = Math.min(allowed / 2, allowed - BESIDE_THE_BUDGET);
        return new Budget(Math.max(MIN_MEMORY, memory), (int) Math.min(MAX_THREADS, Math.min(processors, onNode)));
    }

    private static Optional<Long> slurm(String name, Map<String, String> environment) {
        return Optional.ofNullable(environment.get("SLURM_" + name))
                .filter(value -> value.matches("[1-9]\\d{0,8}"))
                .map(Long::valueOf);
    }

    /**
     * A part of this budget with limits of its own. What it uses counts here too, and it stops when this one does.
     * After catching its {@link SearchStopped}, {@link #check} this budget to learn which of the two ran out.
     */
    public Budget child() {
        return child(memory, threads);
    }

    /** A {@link #child()} with at most so many bytes and threads. */
    public Budget child(long mostMemory, int mostThreads) {
        return new Budget(
                this, Math.max(MIN_MEMORY, Math.min(memory, mostMemory)), Math.min(threads, mostThreads), resumePoints);
    }

    /** A {@link #child()} for the work on one game, which starts from these resume points and moves them on. */
    public Budget child(ResumePoints ofOneGame) {
        return new Budget(this, memory, threads, ofOneGame);
    }

    /** Where long work notes how far it is. Unless some were given, they keep nothing. */
    public ResumePoints resumePoints() {
        return resumePoints;
    }

    /** The operations that this kind of try gets. */
    public long limit(Limit kind) {
        return limits.getOrDefault(kind, parent == null ? kind.operations : parent.limit(kind));
    }

    /** Gives a kind of try other operations than its usual ones, here and in every part of this budget. */
    public void setLimit(Limit kind, long operations) {
        limits.put(kind, operations);
    }

    /**
     * Tries some work on a {@link #child()} with the operations of its kind. The result is empty if the operations or the memory
     * ran out. A stop of this budget itself is thrown.
     */
    public <T> Optional<T> attempt(Limit kind, Function<Budget, T> work) {
        Budget trial = child();
        trial.limitOperations(limit(kind));
        try {
            return limit(kind) == 0 ? Optional.empty() : Optional.of(work.apply(trial));
        } catch (SearchStopped e) {
            check();
            return Optional.empty();
        }
    }

    /** Stops the work after about so many diagram operations: a limit of time that is the same on every machine. */
    public void limitOperations(long limit) {
        operationsAllowed = limit;
    }

    /** Counts diagram operations, or work of like cost. It never throws: {@link #check} does. */
    public void spend(long more) {
        operations.addAndGet(more);
        if (parent != null) {
            parent.spend(more);
        }
    }

    /** The diagram operations taken so far, to within a few thousand for each thread. */
    public long operations() {
        return operations.get();
    }

    /** Stops the work once this long has passed since the budget was made. */
    public void limitTime(Duration limit) {
        nanosAllowed = limit.toNanos();
    }

    /** Starts again after any stop, with the time that another budget has. What is reserved stays so. */
    public void renew(Budget like) {
        started = like.started;
        nanosAllowed = like.nanosAllowed;
        cancelled = false;
        hasWorkToSave = false;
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
        if (parent != null) {
            parent.check();
        }
        if (operations.get() > operationsAllowed) {
            throw new SearchStopped(SearchStopped.Reason.TIME, "Stopped at the limit of operations.");
        }
        if (cancelled) {
            throw new SearchStopped(SearchStopped.Reason.CANCELLED, "Interrupted.");
        }
        if (System.nanoTime() - started > nanosAllowed) {
            throw new SearchStopped(SearchStopped.Reason.TIME, "Stopped at the time limit.");
        }
    }

    /** Takes bytes from the budget if it has them. */
    public boolean tryReserve(long bytes) {
        if (used.getAndUpdate(now -> now + bytes <= memory ? now + bytes : now) + bytes > memory) {
            return false;
        }
        if (parent != null && !parent.tryReserve(bytes)) {
            used.addAndGet(-bytes);
            return false;
        }
        return true;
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
        if (parent != null) {
            parent.release(bytes);
        }
    }

    /** The exception to throw when the named purpose cannot have the memory that it needs. */
    public SearchStopped exhausted(String purpose) {
        noteLackOfMemory();
        return new SearchStopped(
                SearchStopped.Reason.MEMORY,
                "The memory budget of " + (memory >> 20) + " MB cannot hold " + purpose + ".");
    }

    /** Notes that some work stopped, or went a slower way, for want of memory. */
    public void noteLackOfMemory() {
        lackedMemory = true;
        if (parent != null) {
            parent.noteLackOfMemory();
        }
    }

    /** Whether more memory might have taken the work further. */
    public boolean lackedMemory() {
        return lackedMemory;
    }

    /** Notes that a stop will be followed by a save, which is worth waiting for. */
    public void noteWorkToSave() {
        hasWorkToSave = true;
        if (parent != null) {
            parent.noteWorkToSave();
        }
    }

    /** Whether that has been noted. */
    public boolean hasWorkToSave() {
        return hasWorkToSave;
    }

    /** Whether {@link #check} would throw. */
    public boolean isSpent() {
        try {
            check();
            return false;
        } catch (SearchStopped spent) {
            return true;
        }
    }
}
