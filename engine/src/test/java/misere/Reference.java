package misere;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** The tables of right answers, without their headers. */
public final class Reference {
    private Reference() {}

    public static List<String> lines(String table) {
        try (InputStream in = Reference.class.getResourceAsStream("/reference/" + table + ".csv")) {
            return new String(in.readAllBytes(), UTF_8).lines().skip(1).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
