package misere.store;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import misere.budget.Budget;

/**
 * How to work on a run. None of it changes a row, and all of it may differ from one sitting to the next.
 *
 * @param budget memory, threads and time
 * @param backend where to spill; empty for the run's own, or LMDB in a new run
 * @param planFor a heap past the goal for which a new table chooses its cut; empty for the goal itself
 * @param checkpointEvery the most work that a crash can cost
 * @param notices told what a user should know, such as that a table is built anew
 */
public record RunOptions(
        Budget budget,
        Optional<Backend> backend,
        OptionalInt planFor,
        Duration checkpointEvery,
        Consumer<String> notices) {
    /** The usual time between checkpoints. */
    public static final Duration CHECKPOINT_EVERY = Duration.ofMinutes(1);

    /** The defaults on this budget: a checkpoint a minute, and no notices. */
    public RunOptions(Budget budget) {
        this(budget, notice -> {});
    }

    /** The same, with notices. */
    public RunOptions(Budget budget, Consumer<String> notices) {
        this(budget, Optional.empty(), OptionalInt.empty(), CHECKPOINT_EVERY, notices);
    }
}
