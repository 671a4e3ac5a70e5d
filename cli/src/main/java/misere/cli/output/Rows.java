package misere.cli.output;

import java.util.List;

/** Rows on their way out. Closing it completes the document, so a stopped job still prints a whole one. */
public interface Rows extends AutoCloseable {
    /** A cell is a number, a truth value, a text, or a list of those. */
    void add(List<?> cells);

    @Override
    void close();

    /** A cell as text, with the items of a list apart by spaces. */
    static String text(Object cell) {
        return cell instanceof List<?> items
                ? String.join(" ", items.stream().map(Rows::text).toList())
                : cell.toString();
    }
}
