package misere.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A list of positions, one a line. */
final class PositionFile {
    private static final int MAX_HEAPS_IN_ALL = 50_000_000;

    private final Ruleset ruleset;
    private final List<Position> positions = new ArrayList<>();
    private boolean started;
    private long unnamedColumns;
    private long heaps;

    private PositionFile(Ruleset ruleset) {
        this.ruleset = ruleset;
    }

    static List<Position> parse(String text, Ruleset ruleset) {
        PositionFile file = new PositionFile(ruleset);
        Line.forEach(text, file::read);
        if (file.positions.isEmpty()) {
            throw new InputException("There is no position in it. Write one a line, as in 3+13+20.");
        }
        return file.positions;
    }

    private void read(Line line) {
        boolean first = !started;
        started = true;
        if (first && line.isHeader()) {
            requireOnlyHeaps(line.cells());
            unnamedColumns = line.indent();
            return;
        }
        if (line.indent() < unnamedColumns) {
            throw new InputException(
                    "The first column has no title, so it may hold row numbers. Keep only the positions.");
        }
        Position position = ruleset.parse(line.text());
        heaps += position.count();
        if (heaps > MAX_HEAPS_IN_ALL) {
            throw new InputException("The file is past the limit of " + MAX_HEAPS_IN_ALL + " heaps in all.");
        }
        positions.add(position);
    }

    /** Every cell of a line is read as heaps, so a column of row numbers beside them would change the answers. */
    private static void requireOnlyHeaps(List<String> titles) {
        for (String title : titles) {
            String words = title.toLowerCase(Locale.ROOT);
            if (words.matches("(row|index|id|no) .*")
                    || (titles.size() > 1 && !words.matches(".*(heap|pile|position).*"))) {
                throw new InputException("It is unclear whether the column '" + title
                        + "' holds heaps. Keep only the positions, or name each column as a heap.");
            }
        }
    }
}
