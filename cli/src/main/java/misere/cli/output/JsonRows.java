package misere.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An array of objects, one a line. */
final class JsonRows implements Rows {
    private static final JsonFactory FACTORY = new JsonFactory()
            .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
            .disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM);

    private final PrintWriter out;
    private final List<String> columns;
    private String separator = "";

    JsonRows(PrintWriter out, List<String> columns) {
        this.out = out;
        this.columns = columns;
        out.print('[');
    }

    @Override
    public void add(List<?> cells) {
        Map<String, Object> row = new LinkedHashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            row.put(columns.get(i), cells.get(i));
        }
        out.print(separator + "\n  ");
        separator = ",";
        print(row, out);
    }

    static void print(Map<String, Object> document, PrintWriter out) {
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            write(document, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(Object value, JsonGenerator json) throws IOException {
        if (value instanceof Map<?, ?> fields) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                json.writeFieldName(field.getKey().toString());
                write(field.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(item, json);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }

    @Override
    public void close() {
        out.print(separator.isEmpty() ? "]\n" : "\n]\n");
        out.flush();
    }
}
