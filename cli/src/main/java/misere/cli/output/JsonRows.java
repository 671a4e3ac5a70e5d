package misere.cli.output;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An array of objects, one a line. */
final class JsonRows implements Rows {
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
        out.print(separator + "\n  " + object(columns, cells));
        separator = ",";
    }

    static String object(List<String> names, List<?> cells) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            fields.put(names.get(i), cells.get(i).equals(BLANK) ? null : cells.get(i));
        }
        return JsonLine.write(fields);
    }

    @Override
    public void close() {
        out.print(separator.isEmpty() ? "]\n" : "\n]\n");
        out.flush();
    }
}
