package misere.cli.output;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import misere.store.Run;

/** Shows where a run is: as a bar on a terminal, and in a log as a plain line now and then. */
public final class ProgressDisplay implements AutoCloseable {
    private static final int BAR_MILLIS = 500;
    private static final int FIRST_LINE_MILLIS = 5_000;
    private static final int LONGEST_PAUSE_MILLIS = 600_000;
    private static final int WIDTH = 79;
    private static final int CELLS = 12;

    /** The launcher knows whether standard error is a terminal. The JDK knows only of the other two streams. */
    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs JDK 22.
    private static final boolean TERMINAL =
            Boolean.parseBoolean(System.getProperty("misere.terminal", String.valueOf(System.console() != null)));

    private final Run run;
    private final int goal;
    private final PrintWriter err;
    private boolean drawn;
    private boolean closed;

    public ProgressDisplay(Run run, int goal, boolean quiet, PrintWriter err) {
        this.run = run;
        this.goal = goal;
        this.err = err;
        if (!quiet) {
            showAfter(TERMINAL ? BAR_MILLIS : FIRST_LINE_MILLIS);
        }
    }

    private void showAfter(long millis) {
        CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(() -> show(millis));
    }

    private synchronized void show(long waited) {
        if (closed) {
            return;
        }
        Run.Snapshot now = run.progress();
        String details = now.share().stream()
                        .mapToObj(share -> (int) (100 * share) + "%, ")
                        .findFirst()
                        .orElse("")
                + String.format(Locale.ROOT, "%,d entries, %s", now.entries(), Quantities.bytes(now.ramBytes()))
                + run.timeLeft()
                        .map(way -> ", " + Quantities.range(way) + " left")
                        .orElse("");
        if (TERMINAL) {
            int done = (int) (CELLS * now.share().orElse(Math.min(1, (double) now.heap() / Math.max(1, goal))));
            String line = "heap " + now.heap() + "/" + goal + " [" + "=".repeat(done) + " ".repeat(CELLS - done) + "] "
                    + details;
            err.print("\r" + (line + " ".repeat(WIDTH)).substring(0, WIDTH));
            err.flush();
            drawn = true;
        } else {
            err.println("heap " + now.heap() + " of " + goal + ": " + details);
        }
        // A week's log stays short.
        showAfter(TERMINAL ? waited : Math.min(LONGEST_PAUSE_MILLIS, waited * 5 / 4));
    }

    /** Prints something else with the bar out of its way. */
    public synchronized void around(Runnable printing) {
        if (drawn) {
            err.print("\r" + " ".repeat(WIDTH) + "\r");
            err.flush();
            drawn = false;
        }
        printing.run();
    }

    @Override
    public void close() {
        around(() -> closed = true);
    }
}
