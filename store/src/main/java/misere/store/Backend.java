package misere.store;

import java.util.Locale;

/** Where a run's solved positions spill. Settings, rows and loss sets are in LMDB either way. */
public enum Backend {
    /** Sorted blocks in LMDB, as durable as the rest of the run. */
    LMDB,
    /** Chronicle Map. What a crash costs it is computed again. It needs a full JDK. */
    CHRONICLE;

    /** The name that users type. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
