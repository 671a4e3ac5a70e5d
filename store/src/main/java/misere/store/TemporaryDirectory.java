package misere.store;

import java.nio.file.Path;
import java.util.Optional;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.Ruleset;
import misere.search.Search;
import misere.search.Strategy;
import misere.store.internal.disk.Scratch;

/** A data directory in the temporary folder, for a job that is not to be stored but may still have to spill. */
public final class TemporaryDirectory implements AutoCloseable {
    private final Path path;

    /** Makes the folder, under {@code TMPDIR} if that is set, and removes any that killed processes left there. */
    public TemporaryDirectory() {
        this(Optional.empty());
    }

    /** The same under a folder on local disk, if one is named. */
    public TemporaryDirectory(Optional<Path> scratch) {
        path = Scratch.createLocal(scratch);
    }

    /** A search that reads and keeps nothing, but spills to such a directory if its memory runs short. */
    public static Search search(
            Ruleset ruleset, Convention convention, Strategy strategy, Budget budget, Optional<Path> scratch) {
        return new Search(ruleset, convention, strategy, budget, QuestionTables.keepingNothing(strategy, scratch));
    }

    /** Where to open runs. */
    public DataDirectory directory() {
        return new DataDirectory(path);
    }

    /** Deletes it, with its runs. Close those first. */
    @Override
    public void close() {
        Scratch.delete(path);
    }
}
