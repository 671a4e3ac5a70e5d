package misere.store;

import org.jspecify.annotations.Nullable;

/** A run is locked, damaged, from a newer release or out of disk. The message says what to do. */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes a message for the user, and the failure behind it if there is one. */
    public StoreException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
