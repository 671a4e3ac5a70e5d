package misere.game;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A line of a typed file, without its comment, and without the marks that editors and spreadsheets add. */
record Line(int number, String text) {
    private static final Pattern SPACES = Pattern.compile("[\\h\\uFEFF\"]");
    private static final Pattern ERROR_CELL = Pattern.compile("#(N/A|NAME\\?|[A-Z/0]+!)");

    /** Visits the lines that say something. A complaint about one is given its number. */
    static void forEach(String file, Consumer<Line> reader) {
        int number = 0;
        for (var lines = file.lines().iterator(); lines.hasNext(); ) {
            String raw = lines.next();
            int comment = raw.indexOf('#');
            String text = SPACES.matcher(comment < 0 ? raw : raw.substring(0, comment))
                    .replaceAll(found -> found.group().equals("\t") ? "\t" : " ");
            Line line = new Line(++number, text.stripTrailing());
            // A spreadsheet's error values start like a comment, which would hide the rest of their line.
            if (comment >= 0
                    && ERROR_CELL.matcher(raw).region(comment, raw.length()).lookingAt()) {
                throw line.complaint("A cell holds a spreadsheet's error value.");
            }
            if (!(number == 1 && line.text().matches("sep=.?"))
                    && !text.chars().allMatch(c -> " \t,;".indexOf(c) >= 0)) {
                try {
                    reader.accept(line);
                } catch (InputException e) {
                    throw line.complaint(e.getMessage() + "");
                }
            }
        }
    }

    /** Whether these are column titles: words, and nothing that could be a mistyped position. */
    boolean isHeader() {
        return cells().stream()
                .allMatch(cell -> cell.matches("(?i)[\\p{L}_]{3,}[\\p{L}_ :()]*|(heap|pile|position)[_ ]?\\d+"));
    }

    /** The number of empty cells before the first that holds something. */
    long indent() {
        return text.chars()
                .takeWhile(c -> " \t,;".indexOf(c) >= 0)
                .filter(c -> c != ' ')
                .count();
    }

    /** The cells that are not empty. */
    List<String> cells() {
        return Pattern.compile("[,;\t]")
                .splitAsStream(text)
                .map(String::strip)
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    InputException complaint(String message) {
        return new InputException("line " + number + ": " + message);
    }
}
