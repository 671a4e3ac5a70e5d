package misere.internal.memo;

import java.util.List;
import java.util.function.Consumer;

/** Where a memo spills and is saved. */
public interface Backing {
    /** Keeps nothing, so a memo that outgrows its budget stops the search. */
    Backing NONE = new Backing() {
        @Override
        public int get(long hash) {
            return Entries.ABSENT;
        }

        @Override
        public void replayRoots(Consumer<int[]> reader) {}

        @Override
        public boolean isCheckpointDue() {
            return false;
        }

        @Override
        public void save(List<int[]> roots, Entries entries) {}
    };

    /** The saved value, or {@link Entries#ABSENT}. Any number of threads may call this, but not during a save. */
    int get(long hash);

    /** Gives back the pieces of the log of roots, in the order in which they were saved. */
    void replayRoots(Consumer<int[]> reader);

    boolean isCheckpointDue();

    /** Makes new pieces of the log of roots durable, and only then the entries, which may name them. */
    void save(List<int[]> roots, Entries entries);
}
