package misere.internal.memo;

import java.util.List;
import java.util.function.Consumer;

/** Where a memo spills and is saved. The defaults are those of a backing that forgets, as any may. */
public interface Backing {
    /** Keeps nothing, and a memo that outgrows its budget over it stops the search. */
    Backing NONE = (roots, entries) -> {};

    /** Makes new pieces of the log of roots durable, and only then the entries, which may name them. */
    void save(List<int[]> roots, Entries entries);

    /** The saved value, or {@link Entries#ABSENT}. Any number of threads may call this, but not during a save. */
    default int get(long hash) {
        return Entries.ABSENT;
    }

    /** Gives back the pieces of the log of roots, in the order in which they were saved. */
    default void replayRoots(Consumer<int[]> reader) {}

    default boolean isCheckpointDue() {
        return false;
    }
}
