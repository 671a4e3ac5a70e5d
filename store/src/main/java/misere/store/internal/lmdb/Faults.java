package misere.store.internal.lmdb;

import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import misere.store.StoreException;

/** The ways in which a store fails, each with what to do. */
public final class Faults {
    private Faults() {}

    public static StoreException damaged(Path folder, String fault) {
        return new StoreException(
                "The run " + folder + " is damaged: " + fault + ". Run 'misere verify " + folder.getFileName()
                        + " --repair' to drop what is damaged and keep the rest.",
                null);
    }

    public static StoreException cannotWrite(Path folder, Throwable cause) {
        return new StoreException(
                "Cannot write to " + folder + ": " + reason(cause)
                        + ". Free some disk space or allow writing there, and"
                        + " give the same command again: it goes on from the last checkpoint. Or name another --data-dir.",
                cause);
    }

    public static StoreException cannotRead(Path folder, Throwable cause) {
        return new StoreException(
                "Cannot read " + folder + ": " + reason(cause) + ". Check the disk and its permissions.", cause);
    }

    private static String reason(Throwable cause) {
        return cause instanceof AccessDeniedException ? "permission denied" : String.valueOf(cause.getMessage());
    }
}
