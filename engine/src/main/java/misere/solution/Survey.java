package misere.solution;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import misere.analysis.Quotients;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Ruleset;
import misere.solution.stored.Attempt;
import misere.solution.stored.Attempt.Allowance;
import misere.solution.stored.SolveStore;
import misere.solution.stored.Summary;

/**
 * Many games, each solved on one thread under a time limit of its own and an equal share of the memory.
 *
 * @param games the games, in the order of their rows
 * @param convention how they end
 * @param last the heap past which no game is taken
 * @param timeEach the time that each game gets
 */
public record Survey(List<Ruleset> games, Convention convention, int last, Duration timeEach) {
    /** Every {@code count}th game, for one of so many processes. Indices from 0 and from 1 both cover all games. */
    public Survey shard(int index, int count) {
        if (count < 1 || index < 0 || index > count) {
            throw new InputException("A shard is I/N with I from 1 to N, not " + index + "/" + count + ".");
        }
        return new Survey(
                IntStream.range(0, games.size())
                        .filter(i -> (i + 1) % count == index % count)
                        .mapToObj(games::get)
                        .toList(),
                convention,
                last,
                timeEach);
    }

    /**
     * Hands over a row for each game, in order, on the calling thread. A game in the store is taken further only if
     * it is unsettled and now gets more time than it had, or memory that it lacked. When the budget stops the survey, the games in hand are
     * written down before {@link SearchStopped} is thrown.
     */
    public void run(SolveStore solves, Duration checkpointEvery, Budget budget, Consumer<Summary> rows) {
        int threads = (int)
                Math.max(1, Math.min(Math.min(budget.threads(), games.size()), budget.memory() / Budget.MIN_MEMORY));
        // Threads that share a processor get only a part of their time.
        int processors = Math.min(threads, Runtime.getRuntime().availableProcessors());
        Allowance each = new Allowance(timeEach.multipliedBy(processors).dividedBy(threads), budget.memory() / threads);
        Budget all = budget.child();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        List<CompletableFuture<Summary>> pending = new ArrayList<>();
        try {
            for (Ruleset game : games) {
                pending.add(CompletableFuture.supplyAsync(() -> row(game, solves, checkpointEvery, all, each), pool));
            }
            pending.forEach(row -> rows.accept(row.join()));
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            all.cancel();
            pool.shutdown();
            pending.forEach(row -> row.handle((summary, fault) -> true).join());
        }
    }

    private Summary row(Ruleset game, SolveStore solves, Duration checkpointEvery, Budget all, Allowance each) {
        all.check();
        int goal = Math.min(last, Quotients.lastHeap(game));
        Attempt earlier = solves.read(game).orElse(null);
        if (earlier != null && earlier.settles(goal)) {
            Summary row = earlier.summary();
            return row.verdict() == Summary.Verdict.FINITE
                    ? row.with(Optional.of(Summary.Stop.atGoal(game, goal)))
                    : row;
        }
        if (earlier != null && earlier.reached() < goal && earlier.allowed().covers(each)) {
            return earlier.summary();
        }
        Budget own = all.child(each.memory(), 1);
        own.limitTime(timeEach);
        try (StoredSolving storedSolving = new StoredSolving(game, convention, goal, solves, checkpointEvery, own)) {
            try {
                storedSolving.finish();
                return storedSolving
                        .save(storedSolving.solving().limitMet().isPresent() ? each : Allowance.NONE)
                        .summary();
            } catch (SearchStopped e) {
                all.check();
                return storedSolving
                        .save(own.lackedMemory() ? each : new Allowance(each.time(), Long.MAX_VALUE))
                        .summary();
            } catch (OutOfMemoryError e) {
                all.check();
                // Java's heap is no part of the share, so no share is known to be too small.
                return storedSolving.save(new Allowance(each.time(), 0)).summary();
            }
        }
    }
}
