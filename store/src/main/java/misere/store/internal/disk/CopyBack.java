package misere.store.internal.disk;

import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import misere.store.StoreException;

/**
 * Replaces and deletes several files of a folder, all or none, with nothing but copies and renames.
 *
 * <pre>
 *  copy-ID.claim      the right to deliver, and the names that are to go
 *  copy-ID-NAME.new   the next NAME
 *  copy-ID.whole      the claim, renamed once all of those are synced: from then on anyone may finish the delivery
 * </pre>
 *
 * The locks of some network file systems do not reach other machines. So a new writer deletes every other claim, and
 * whoever has lost one can no longer rename it.
 */
public final class CopyBack implements AutoCloseable {
    private static final String ID = "copy-\\p{XDigit}{16}";
    private static final String CLAIM = ".claim";
    private static final String WHOLE = ".whole";
    private static final String DRAFT = ".new";

    /** The names of all its files. */
    public static final String FILES = ID + "(\\.claim|\\.whole|-.*\\.new)";

    private final Path folder;
    private final String id;
    private final Path claim;
    private final Path whole;

    private CopyBack(Path folder, String id) {
        this.folder = folder;
        this.id = id;
        claim = folder.resolve(id + CLAIM);
        whole = folder.resolve(id + WHOLE);
    }

    /** Becomes the one that may deliver. Of two that start together, at least one sees the other's claim. */
    public static CopyBack claim(Path folder) {
        CopyBack own = new CopyBack(
                folder, "copy-" + HexFormat.of().toHexDigits(UUID.randomUUID().getLeastSignificantBits()));
        Faults.writing(folder, () -> Files.createFile(own.claim));
        settle(folder, "(?!" + own.id + ")");
        return own;
    }

    /** Finishes the deliveries that are whole, and calls off the rest. Every writer starts with this or a claim. */
    public static void settle(Path folder) {
        settle(folder, "");
    }

    private static void settle(Path folder, String others) {
        String names = others + ID + "\\.(claim|whole)";
        for (List<Path> claims = Disk.list(folder, names); !claims.isEmpty(); claims = Disk.list(folder, names)) {
            for (Path file : claims) {
                String name = file.getFileName().toString();
                if (name.endsWith(WHOLE)) {
                    new CopyBack(folder, name.replace(WHOLE, "")).finish();
                } else {
                    Disk.delete(List.of(file));
                }
            }
        }
        Disk.delete(Disk.list(folder, others + ID + "-.*\\.new"));
    }

    /** Copies these files in under their own names, and deletes those of the other names. */
    public void deliver(List<Path> files, List<String> gone) {
        try {
            if (Files.exists(whole)) {
                finish();
            }
            for (Path file : files) {
                Path draft = folder.resolve(id + "-" + file.getFileName() + DRAFT);
                Faults.writing(Files.exists(file) ? folder : file, () -> Files.copy(file, draft));
                Disk.sync(draft);
            }
            Faults.writing(folder, () -> Files.write(claim, gone, WRITE, TRUNCATE_EXISTING));
            Disk.sync(claim);
            Disk.syncFolder(folder);
            Disk.rename(claim, whole);
            finish();
        } catch (StoreException e) {
            if (Files.notExists(whole)) {
                Disk.delete(drafts());
                if (Files.notExists(claim)) {
                    throw new StoreException(
                            "Another process has taken over the run " + folder + ", so this one stops. The locks of"
                                    + " that file system do not reach other machines: start one job at a time.",
                            e);
                }
            }
            throw e;
        }
    }

    private void finish() {
        List<String> gone = Faults.reading(folder, () -> Files.readAllLines(whole));
        // So a table comes before the ledger that it was once part of, and before the maps that name its loss sets.
        List<Path> drafts = new ArrayList<>(drafts());
        Collections.reverse(drafts);
        for (Path draft : drafts) {
            String name = draft.getFileName().toString();
            Disk.rename(draft, folder.resolve(name.substring(id.length() + 1, name.length() - DRAFT.length())));
        }
        Disk.delete(Disk.list(folder, ".*").stream()
                .filter(file -> gone.contains(file.getFileName().toString()))
                .toList());
        Disk.syncFolder(folder);
        Disk.rename(whole, claim);
    }

    private List<Path> drafts() {
        return Disk.list(folder, id + "-.*\\.new");
    }

    @Override
    public void close() {
        Disk.delete(List.of(claim));
    }
}
