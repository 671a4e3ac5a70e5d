package misere.store.internal.disk;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import misere.game.InputException;
import misere.store.StoreException;

/** The ways in which a store fails, each with what to do. */
public final class Faults {
    /** Work on files that gives a result. */
    public interface FileRead<T> {
        T get() throws IOException;
    }

    /** Work on files that gives none. */
    public interface FileWrite {
        void run() throws IOException;
    }

    private Faults() {}

    public static <T> T reading(Path place, FileRead<T> work) {
        try {
            return work.get();
        } catch (IOException | UncheckedIOException e) {
            throw cannotRead(place, e);
        }
    }

    public static void writing(Path place, FileWrite work) {
        try {
            work.run();
        } catch (IOException e) {
            throw cannotWrite(place, e);
        }
    }

    /** Passes over a run that cannot be read: its own commands say why. */
    public static <T> List<T> orNone(Supplier<List<T>> reading) {
        try {
            return reading.get();
        } catch (StoreException | InputException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    /** The native code of a library is unpacked into the temporary folder, and loaded from there. */
    public static StoreException cannotLoad(String library, Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String told = String.valueOf(cause.getMessage()).strip().replaceAll("\\s*\\R\\s*", " ");
        // These are the words of the system's loader and of jffi's for a file that may not be run.
        String cure = told.contains("failed to map segment") || told.contains("could not load jffi library from")
                ? " The temporary folder " + Scratch.root() + " may be mounted noexec. Set TMPDIR to a folder from"
                        + " which programs may run."
                : " A system property is set as in MISERE_JAVA_OPTS=-DNAME=VALUE.";
        return new StoreException(
                "Cannot load " + library + ": " + told.replaceFirst("\\.$", "") + "." + cure, failure);
    }

    public static StoreException damaged(Path folder, String fault) {
        // A copy on local disk is gone by the time this is read.
        Path run = Scratch.holds(folder) ? folder.getFileName() : folder;
        return new StoreException(
                "The run " + run + " is damaged: " + fault + ". Run 'misere verify " + run
                        + " --repair' to drop what is damaged and keep the rest.",
                new Damage());
    }

    /** Beside a live writer, what looks like damage may be a read that it overtook. */
    public static boolean isDamage(StoreException fault) {
        return fault.getCause() instanceof Damage;
    }

    private static final class Damage extends Exception {
        private static final long serialVersionUID = 1;
    }

    public static StoreException cannotWrite(Path folder, Throwable cause) {
        if (cause instanceof StoreException told) {
            return told;
        }
        return new StoreException(
                "Cannot write to " + folder + ": " + reason(cause)
                        + ". Free some disk space or allow writing there, and"
                        + " give the same command again: it goes on from the last checkpoint. Or name another "
                        + (Scratch.holds(folder) ? "--scratch." : "--data-dir."),
                cause);
    }

    public static StoreException cannotRead(Path folder, Throwable cause) {
        return new StoreException(
                "Cannot read " + folder + ": " + reason(cause) + ". Check the disk and its permissions.", cause);
    }

    static String reason(Throwable cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        if (cause instanceof FileSystemException told && told.getReason() != null) {
            return told.getReason();
        }
        return cause instanceof NoSuchFileException ? "no such file or folder" : String.valueOf(cause.getMessage());
    }
}
