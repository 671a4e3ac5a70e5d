package misere.cli.runs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import misere.cli.options.CommonOptions;
import misere.game.InputException;
import misere.job.Job;
import misere.store.DataDirectory;
import misere.store.StoredWork;
import org.jspecify.annotations.Nullable;

/** Finds the runs that a command means. */
public final class Runs {
    private Runs() {}

    /**
     * The name of the work that was typed. A path means that folder, so the one above it becomes the data directory:
     * ask for the directory only after this.
     */
    static String locate(String typed, CommonOptions common) {
        Path path = Path.of(typed);
        if (path.toString().equals(typed) && path.getParent() == null && !typed.matches("\\.\\.?")) {
            requireOneMeaning(typed, common);
            return typed;
        }
        if (!Files.isDirectory(path)) {
            throw new InputException("There is no folder " + typed + ".");
        }
        Path folder = path.endsWith(".") || path.endsWith("..") ? real(path) : path;
        if (folder.getFileName() == null) {
            throw new InputException(typed + " is not a run.");
        }
        Path above = Objects.requireNonNullElse(folder.getParent(), Path.of("."));
        if (common.namesDataDir() && !real(above).equals(real(common.dataDir()))) {
            throw new InputException(typed + " is not in the data directory " + common.dataDir()
                    + ". Give the path without --data-dir, or the name alone.");
        }
        common.useDataDir(above);
        return folder.getFileName().toString();
    }

    private static void requireOneMeaning(String name, CommonOptions common) {
        Path here = Path.of(".");
        if (!common.namesDataDir()
                && !real(here).equals(real(common.dataDir()))
                && new DataDirectory(here).holds(name)
                && common.directory().holds(name)) {
            throw new InputException("There are two runs of this name. Give the path of one: " + here.resolve(name)
                    + " or " + common.dataDir().resolve(name) + ".");
        }
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath();
        }
    }

    /** The work that is named, or else the latest of some sort. If there is none, one that cannot be read may be meant. */
    public static FoundWork meant(
            CommonOptions common, @Nullable String typed, Predicate<StoredWork> wanted, String otherwise) {
        if (typed != null) {
            FoundWork found = named(typed, common);
            found.run(Job.Kind.QUESTIONS).ifPresent(run -> {
                throw run.job().hasNoRows();
            });
            return found;
        }
        List<RuntimeException> faults = new ArrayList<>();
        return common.directory().list(faults::add).stream()
                .map(work -> new FoundWork(work, common.dataDir()))
                .filter(found -> found.run(Job.Kind.QUESTIONS).isEmpty() && wanted.test(found.work()))
                .findFirst()
                .orElseThrow(() -> faults.isEmpty() ? new InputException(otherwise) : faults.get(0));
    }

    static FoundWork named(String typed, CommonOptions common) {
        String name = locate(typed, common);
        return new FoundWork(common.directory().find(name), common.dataDir());
    }
}
