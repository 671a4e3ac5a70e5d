package misere.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import misere.store.internal.disk.Disk;

/**
 * Runs the command line, and has it killed with signal 9 just after the nth sync of a chosen phase. The work goes on for
 * a given delay, so that a kill can fall in the middle of a write, but never past the next sync of a checkpoint.
 */
final class Ambush implements Consumer<Path> {
    enum Phase {
        /** The hot table is saved, to be emptied. */
        SPILL(2, Duration.ofMillis(10)),
        /** Reading a run syncs nothing, so this starts at the first sync of the process and has a long delay. */
        RECOVERY(1, Duration.ofMillis(700)),
        /** The store takes more disk: a commit lengthens LMDB's file, or Chronicle adds a map. */
        RESIZE(2, Duration.ofMillis(10)),
        MERGE(2, Duration.ofMillis(2)),
        /** A table is being copied into a larger domain. */
        GROWTH(1, Duration.ofMillis(1)),
        CHECKPOINT(8, Duration.ofMillis(10));

        /** Every job has at least so many syncs in the phase. */
        final int syncs;

        final Duration longestDelay;

        Phase(int syncs, Duration longestDelay) {
            this.syncs = syncs;
            this.longestDelay = longestDelay;
        }
    }

    private final Phase phase;
    private final long delayMicros;
    private final boolean chronicle;
    private final Map<Path, Long> lengths = new HashMap<>();
    private int spared;

    /** Java cannot send itself the signal, and a shell that is already waiting does so at once. */
    private final Process killer = new ProcessBuilder("bash", "-c", "read -r && kill -9 $PPID").start();

    private Ambush(String[] args) throws IOException {
        phase = Phase.valueOf(args[0]);
        spared = Integer.parseInt(args[1]);
        delayMicros = Long.parseLong(args[2]);
        chronicle = Arrays.asList(args).contains("chronicle");
    }

    /** The phase, the number of its syncs to let pass, the delay in microseconds, and then the command. */
    public static void main(String[] args) throws IOException {
        Disk.witness = new Ambush(args);
        Main.main(Arrays.copyOfRange(args, 3, args.length));
    }

    @Override
    public synchronized void accept(Path synced) {
        String callers = Arrays.toString(Thread.currentThread().getStackTrace());
        boolean saving = callers.contains("WritableTable.save");
        long length = synced.toFile().length();
        Long before = lengths.put(synced, length);
        boolean inPhase = switch (phase) {
            case SPILL -> callers.contains(".spill(");
            case RECOVERY -> true;
            case RESIZE ->
                chronicle
                        ? callers.contains("ChronicleGeneration.create")
                        : saving && before != null && length > before;
            case MERGE -> callers.contains("SpillTable.merge");
            case GROWTH -> callers.contains("GrowingTable.finishGrowing");
            case CHECKPOINT -> saving;
        };
        if (spared < 0 && saving) {
            kill();
        } else if (inPhase && spared-- == 0) {
            CompletableFuture.delayedExecutor(delayMicros, TimeUnit.MICROSECONDS, Runnable::run)
                    .execute(this::kill);
        }
    }

    /** Does not return. */
    private void kill() {
        try {
            killer.getOutputStream().write('\n');
            killer.getOutputStream().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            killer.onExit().join();
        }
    }
}
