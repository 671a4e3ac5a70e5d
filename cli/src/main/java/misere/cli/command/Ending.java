package misere.cli.command;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import org.agrona.LangUtil;

/**
 * Sees a command to its end. On Ctrl-C or a TERM signal it cancels the budget, and holds the JVM until the command has
 * saved. One with nothing to save is not waited for, so that a blocked read or a long set-up cannot outlast a limit.
 */
public final class Ending {
    private static final long POLL_MILLIS = 50;
    static final int POLLS_OF_GRACE = 16;

    /** Diagram operations recurse once for each generator. */
    private static final long STACK_BYTES = 64L << 20;

    private Ending() {}

    /** The command's exit code, or what {@code stopped} makes of a stop that it did not wait for. */
    static int of(Callable<Integer> command, Budget budget, boolean saves, ToIntFunction<SearchStopped> stopped) {

        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        Thread hook = new Thread(() -> {
            if (!ended.isDone()) {
                // A library that is still starting prints that it cannot add a hook of its own. Our messages
                // go through a writer that keeps the original stream.
                System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
                budget.cancel();
                ended.join();
            }
        });

        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException alreadyStopping) {
            return ExitCode.STOPPED;
        }
        try {
            return await(command, budget, () -> saves || budget.hasWorkToSave() ? Integer.MAX_VALUE : POLLS_OF_GRACE);
        } catch (SearchStopped e) {
            return stopped.applyAsInt(e);
        } finally {
            ended.complete(true);
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException alreadyStopping) {
                // It has run, or is about to.
            }
        }
    }

    /** Does work on a thread of its own, which is left behind if it outlasts the budget by more than so many polls. */
    public static <T> T await(Callable<T> work, Budget budget, int grace) {
        return await(work, budget, () -> grace);
    }

    private static <T> T await(Callable<T> work, Budget budget, IntSupplier grace) {
        FutureTask<T> task = new FutureTask<>(work);
        Thread worker = new Thread(null, task, "misere-command", STACK_BYTES);
        worker.setDaemon(true);
        worker.start();
        for (int overdue = 0; ; overdue += budget.isSpent() ? 1 : 0) {
            if (overdue > grace.getAsInt()) {
                budget.check();
            }
            try {
                return task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillWorking) {
                // The budget is looked at again.
            } catch (InterruptedException e) {
                budget.cancel();
            } catch (ExecutionException e) {
                LangUtil.rethrowUnchecked(e.getCause());
            }
        }
    }
}
