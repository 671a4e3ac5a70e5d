package misere.store.internal.spill;

import misere.internal.memo.Entries;

/**
 * A map from scrambled keys to values, on disk, that grows as it is written to. It may forget and never lies: damage
 * is reported to the listener that it was opened with, and reads as absent. If a key is written twice, either value
 * may be read.
 */
public interface SpillTable extends AutoCloseable {
    /** The value, or {@link Entries#ABSENT}. Any number of threads may call this, but not during a write. */
    int get(long hash);

    void write(Entries batch);

    /** Checks everything, and visits the intact entries in any order. */
    void scan(Entries.Sink sink);

    @Override
    void close();
}
