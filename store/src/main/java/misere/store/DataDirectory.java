package misere.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import misere.budget.Budget;
import misere.game.InputException;
import misere.job.Job;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.Ledger;
import misere.store.internal.ledger.Table;
import misere.store.internal.lmdb.Faults;
import misere.store.internal.lmdb.Lmdb;

/** A folder of runs, one for each job. Any method may throw {@link StoreException}. */
public final class DataDirectory {
    /** A live writer may reuse a page between two reads of it. The checksums notice, and the read is repeated. */
    private static final int READS_OF_A_LIVE_RUN = 20;

    private final Path path;

    /** The folder need not exist until a run is opened. */
    public DataDirectory(Path path) {
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new InputException("The data directory " + path + " is a file. Name a folder with --data-dir.");
        }
        this.path = path;
    }

    /** Opens the job's run for writing, and creates it if it is new. */
    public Run open(Job job, RunOptions options) {
        return new Run(path.resolve(job.name()), job, options);
    }

    /** Opens a run for writing, with the job that it has stored. */
    public Run open(String name, RunOptions options) {
        return new Run(folder(name), status(name).job(), options);
    }

    /** The names of the runs, in alphabetical order. */
    public List<String> runs() {
        if (!Files.exists(path)) {
            return List.of();
        }
        try (Stream<Path> folders = Files.list(path)) {
            return folders.filter(folder -> Files.exists(Lmdb.file(folder)))
                    .map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Faults.cannotRead(path, e);
        }
    }

    /** A run as it was last saved. It takes no lock and writes nothing, so it works beside a live run. */
    public RunStatus status(String name) {
        Path folder = folder(name);
        try {
            boolean running = RunLock.isHeld(folder);
            Contents contents = Contents.read(folder);
            for (int read = 1; running && !contents.faults().isEmpty() && read < READS_OF_A_LIVE_RUN; read++) {
                contents = Contents.read(folder);
            }
            contents.requireSound();
            return new RunStatus(
                    name,
                    contents.job()
                            .orElseThrow(() -> new InputException(
                                    "The run " + name + " has saved nothing yet. Give its command again.")),
                    contents.state().goal(),
                    running,
                    contents.state().table().map(Table::toString).orElse("none"),
                    contents.rows(),
                    contents.costs(),
                    contents.state().entries(),
                    Ledger.diskBytes(folder),
                    Files.getLastModifiedTime(Lmdb.file(folder)).toInstant());
        } catch (IOException e) {
            throw Faults.cannotRead(folder, e);
        }
    }

    /**
     * Checks every checksum, solves a seeded sample of stored answers again, and compares rows with other runs of the
     * same job. With {@code repair} it drops what is damaged, and the verdict is that of the run as it was found.
     */
    public Verdict verify(String name, boolean repair, Budget budget) {
        Path folder = folder(name);
        RunLock lock = RunLock.acquire(folder);
        try (lock) {
            return new Verifier(this, folder, budget).verify(repair);
        }
    }

    /** A name is looked up among the runs and never resolved as a path, so that it cannot lead elsewhere. */
    private Path folder(String name) {
        List<String> runs = runs();
        if (!runs.contains(name)) {
            throw new InputException("There is no run named '" + name + "' in " + path + "."
                    + (runs.isEmpty() ? "" : " Its runs are: " + String.join(", ", runs) + "."));
        }
        return path.resolve(name);
    }
}
