package misere.cli.output;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** One line of JSON: a value, or all that a command of the shell printed. */
public final class JsonLine {
    /** Jackson's full object mapper would double the time of a short command. */
    private static final JSON JACKSON = JSON.std.with(JSON.Feature.WRITE_NULL_PROPERTIES);

    private JsonLine() {}

    public static String answer(String printed) {
        return write(read(printed));
    }

    /** The rows that were finished before the error are its {@code answer}. */
    public static String error(String message, int code, String printed) {
        Map<String, Object> error = new LinkedHashMap<>();
        error.put("error", message);
        error.put("code", code);
        if (!printed.isEmpty()) {
            error.put("answer", read(printed));
        }
        return write(error);
    }

    private static Object read(String printed) {
        try (JsonParser parser = JACKSON.createParser(printed)) {
            Object value = JACKSON.anyFrom(parser);
            if (value != null && parser.nextToken() == null) {
                return value;
            }
        } catch (IOException notJson) {
            // Help, and any other format that a line asks for, is text.
        }
        return Map.of("text", printed);
    }

    static String write(Object value) {
        try {
            return JACKSON.asString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
