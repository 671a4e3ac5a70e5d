package misere.store.internal.spill;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import misere.store.internal.disk.Disk;
import misere.store.internal.disk.Faults;

/** The files of one table's Chronicle maps. Nothing here loads Chronicle. */
public record ChronicleFiles(Path folder, long table) {
    /** What follows the table's id in their names. */
    public static final String ENDINGS = "(roots|\\d+\\.(blocks|seal))";

    private String prefix() {
        return "chronicle-" + Long.toHexString(table) + "-";
    }

    /** The numbers of the maps, ascending. */
    List<Integer> numbers() {
        return Disk.list(folder, prefix() + "\\d{1,9}" + Pattern.quote(ChronicleGeneration.MAP)).stream()
                .map(map -> map.getFileName().toString().substring(prefix().length()))
                .map(rest -> Integer.valueOf(rest.substring(0, rest.indexOf('.'))))
                .sorted()
                .toList();
    }

    /** A map's files are named by this and a suffix. */
    Path stem(int number) {
        return folder.resolve(prefix() + number);
    }

    /** Holds the number of pieces of the log that the maps may refer to. */
    private Path piecesFile() {
        return folder.resolve(prefix() + "roots");
    }

    /**
     * The maps and the log of loss sets can get out of step, in a copy of a live run or a restored backup. Entries that may
     * name loss sets which the log lacks must go, or those numbers would be given to other loss sets.
     */
    private boolean isInStepWith(int pieces) {
        try {
            return Integer.parseInt(Files.readString(piecesFile())) <= pieces;
        } catch (IOException | NumberFormatException e) {
            return false;
        }
    }

    void notePieces(int pieces) {
        Disk.write(piecesFile(), Integer.toString(pieces).getBytes(StandardCharsets.US_ASCII));
    }

    /** Tells if the maps are out of step with a log of so many pieces, and then deletes them if it {@code repairs}. */
    public void checkStep(int pieces, boolean repairs, Consumer<String> damage) {
        if (!numbers().isEmpty() && !isInStepWith(pieces)) {
            damage.accept("the Chronicle maps are out of step with the run");
            if (repairs) {
                delete();
            }
        }
    }

    /** Tells of every closed map that has changed since, and deletes those if it {@code repairs}. */
    public void checkSeals(boolean repairs, Consumer<String> damage) {
        for (int number : numbers()) {
            if (Faults.reading(folder, () -> ChronicleGeneration.isDamaged(stem(number)))) {
                damage.accept("a Chronicle map fails its checksum");
                if (repairs) {
                    ChronicleGeneration.delete(stem(number));
                }
            }
        }
    }

    public void delete() {
        Disk.delete(Disk.list(folder, prefix() + ENDINGS + Disk.OR_ITS_DRAFT));
        Disk.syncFolder(folder);
    }
}
