package misere.cli.options;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import misere.game.InputException;

/** A file that a user typed, or {@code -} for standard input. */
public final class TextFile {
    public static final String NOT_TEXT = "The file is not UTF-8 text. Save it as UTF-8, plain or CSV.";

    private static final int MAX_BYTES = 64 << 20;
    private static final int LONGEST_LINE = 4 << 20;

    private TextFile() {}

    /** What a message calls the file. */
    public static String source(String name) {
        return name.equals("-") ? "standard input" : name;
    }

    public static InputStream open(String name) {
        try {
            return name.equals("-") ? System.in : new FileInputStream(name);
        } catch (IOException e) {
            throw new InputException("Cannot read " + e.getMessage() + ".");
        }
    }

    /** Adds to a line that is being read, and refuses one that grows too long. */
    public static void append(StringBuilder line, char c) {
        if (line.length() == LONGEST_LINE) {
            throw new InputException("A line is past the limit of " + (LONGEST_LINE >> 20) + " MB.");
        }
        line.append(c);
    }

    /** An error names the file. */
    public static <T> T parse(String name, Function<String, T> parser) {
        InputStream in = open(name);
        try (in) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new InputException("The file is past the limit of " + (MAX_BYTES >> 20) + " MB.");
            }
            String text = new String(bytes, StandardCharsets.UTF_8);
            if (text.indexOf(0) >= 0) {
                throw new InputException(NOT_TEXT);
            }
            return parser.apply(text);
        } catch (IOException | InputException e) {
            throw new InputException(source(name) + ": " + e.getMessage());
        }
    }
}
