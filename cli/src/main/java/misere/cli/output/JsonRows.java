package misere.cli.output;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
        Map<String, Object> row = new LinkedHashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            row.put(columns.get(i), cells.get(i));
        }
        out.print(separator + "\n  ");
        separator = ",";
        Json.print(row, out);
    }

    @Override
    public void close() {
        out.print(separator.isEmpty() ? "]\n" : "\n]\n");
        out.flush();
    }
}
