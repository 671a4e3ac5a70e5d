package misere.cli.output;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

final class CsvRows implements Rows {
    private static final CSVFormat FORMAT =
            CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

    private final PrintWriter out;

    CsvRows(PrintWriter out, List<String> columns) {
        this.out = out;
        add(columns);
    }

    @Override
    public void add(List<?> cells) {
        try {
            FORMAT.printRecord(out, cells.stream().map(CsvRows::inert).toArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A spreadsheet would run a text that starts like a formula, and a run's folder can be given any name. */
    private static String inert(Object cell) {
        String text = Rows.text(cell);
        return cell instanceof String && !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }

    @Override
    public void close() {
        out.flush();
    }
}
