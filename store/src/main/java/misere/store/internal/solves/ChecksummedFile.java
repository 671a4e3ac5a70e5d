package misere.store.internal.solves;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;
import misere.store.StoreException;
import misere.store.internal.disk.Disk;
import misere.store.internal.disk.Faults;

/**
 * A small text file that is whole or absent. The checksum is the CRC-32C of all bytes before its line.
 *
 * <pre>
 *  misere-games 1
 *  KEY VALUE
 *  ...
 *  checksum 0123abcd
 * </pre>
 */
record ChecksummedFile(List<String> lines) {
    private static final String MARK = "misere-games";
    private static final int VERSION = 1;
    private static final String CHECKSUM = "checksum ";

    ChecksummedFile() {
        this(new ArrayList<>(List.of(MARK + " " + VERSION)));
    }

    /** Empty if the file is damaged. */
    static Optional<ChecksummedFile> read(Path file) throws IOException {
        String text = Files.readString(file, StandardCharsets.ISO_8859_1);
        String body = text.substring(0, Math.max(0, text.lastIndexOf(CHECKSUM)));
        if (!text.equals(sealed(body)) || !body.startsWith(MARK + " ")) {
            return Optional.empty();
        }
        ChecksummedFile fields = new ChecksummedFile(body.lines().toList());
        if (!fields.get(MARK).equals(Integer.toString(VERSION))) {
            throw new StoreException(file + " is from a newer release of misere. Use that release.", null);
        }
        return Optional.of(fields);
    }

    /** Empty if the file is damaged or missing. */
    static Optional<ChecksummedFile> find(Path file) {
        return Files.exists(file) ? Faults.reading(file, () -> read(file)) : Optional.empty();
    }

    /** Whether a file begins or ends as such a file does, which one that is damaged in one place still will. */
    static boolean isMarked(Path file) {
        int last = sealed("").length();
        try (FileChannel channel = FileChannel.open(file)) {
            return text(channel, 0, MARK.length()).equals(MARK)
                    || text(channel, channel.size() - last, last).matches(CHECKSUM + "\\p{XDigit}{8}\n");
        } catch (IOException | UncheckedIOException goneOrUnreadable) {
            return false;
        }
    }

    private static String text(FileChannel channel, long from, int length) {
        return StandardCharsets.ISO_8859_1
                .decode(Disk.read(channel, from, length))
                .toString();
    }

    ChecksummedFile add(String key, Object value) {
        lines.add(key + " " + value);
        return this;
    }

    List<String> all(String key) {
        return lines.stream()
                .filter(line -> line.startsWith(key + " "))
                .map(line -> line.substring(key.length() + 1))
                .toList();
    }

    Optional<String> first(String key) {
        return all(key).stream().findFirst();
    }

    /** The empty string if there is no such line. */
    String get(String key) {
        return first(key).orElse("");
    }

    int number(String key) {
        return Integer.parseInt(get(key));
    }

    private String body() {
        return String.join("\n", lines) + "\n";
    }

    String checksum() {
        return checksum(body());
    }

    private static String checksum(String body) {
        CRC32C crc = new CRC32C();
        crc.update(body.getBytes(StandardCharsets.ISO_8859_1));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }

    private static String sealed(String body) {
        return body + CHECKSUM + checksum(body) + "\n";
    }

    void write(Path file) {
        Disk.write(file, sealed(body()).getBytes(StandardCharsets.ISO_8859_1));
    }
}
