package misere.game;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import misere.game.internal.Header;
import misere.game.internal.Line;
import misere.game.internal.Totals;
import org.jspecify.annotations.Nullable;

/**
 * A list of positions, read a line at a time. Every cell is read, or lies under a title that says it is no heap, or the
 * file is refused. An error names its line.
 */
public final class PositionFile {
    private static final Pattern SPACES = Pattern.compile("(?<=\\d) ++(?=\\d)");
    private static final Pattern SEVERAL = Pattern.compile("(?<![eE])\\+|\\d[\\h,;]++\\d(?![\\d,\\h]*+})");

    /**
     * A position in the file.
     *
     * @param line the number of its line, from 1
     * @param position what the line says
     */
    public record PositionOnLine(int line, LargePosition position) {}

    private final Ruleset ruleset;
    private final List<String> wanted;
    private final Totals totals = new Totals();

    /** The last line of words before the first position. */
    private @Nullable Header header;

    /** The last comment before the first position. */
    private @Nullable Line comment;

    private @Nullable Line first;
    private List<Integer> columns = List.of();
    private int number;
    private int rows;

    /** The rows from the first whose first cells count up from {@link #firstCount}. */
    private int counted;

    private long firstCount;

    /** The separator and the number of cells of the last row that had several. */
    private String shape = "";

    /** {@code columns} are the titles, or the numbers from 1, of the columns of heaps. If empty, the header decides. */
    public PositionFile(Ruleset ruleset, List<String> columns) {
        this.ruleset = ruleset;
        wanted = List.copyOf(columns);
        if (Set.copyOf(wanted).size() < wanted.size()) {
            throw new InputException("A column is named twice.");
        }
    }

    /** Reads a whole file. */
    public List<PositionOnLine> readAll(String text) {
        List<PositionOnLine> all =
                text.lines().flatMap(line -> read(line).stream()).toList();
        finish();
        return all;
    }

    /** Takes the next line, without its line end, and gives its position if it has one. */
    public Optional<PositionOnLine> read(String text) {
        Line whole = Line.of(++number, text);
        boolean inTable = header != null && header.hasSeveralColumns() && (first != null || header.namesHeaps(wanted));
        if (whole.isBlank() || (header != null && header.passesOver(whole, cell -> inTable && isPosition(cell)))) {
            return Optional.empty();
        }
        // Under a header a row of #s is a cell that was too narrow.
        Line line = inTable || (header != null && text.matches("##+")) ? whole : whole.withoutComment();
        if (first == null) {
            if (isAbovePositions(whole, line)) {
                return Optional.empty();
            }
            start(whole, line);
        }
        Line row = header != null && header.hasSeveralColumns() ? whole : line;
        return row.isBlank()
                ? Optional.empty()
                : Optional.of(new PositionOnLine(number, row.read(() -> position(row))));
    }

    /** Refuses the rows so far if their first cells may be row numbers. Ask this before answering any. */
    public void requireNoRowNumbers() {
        if (first != null && (counted >= 3 || (counted == rows && rows > firstCount))) {
            throw first.complaint("The first column counts the rows. Name the columns of heaps with --column, as in"
                    + " --column 2,3, and the first among them if it holds heaps.");
        }
    }

    /** Says that the file has ended, and refuses one that had no position. */
    public void finish() {
        requireNoRowNumbers();
        totals.finish();
        if (first == null) {
            chooseColumns();
            throw new InputException("There is no position in it. Write one a line, as in 3+13+20.");
        }
    }

    /** Keeps the line if it is a comment, a title or a header. */
    private boolean isAbovePositions(Line whole, Line line) {
        Header titles = new Header(whole.mayBeTitles() && new Header(whole).namesHeaps(wanted) ? whole : line);
        boolean underHeader = header != null && header.namesHeaps(wanted);
        boolean isTitle = !underHeader && line.startsWithLetter();
        // A title may hold a date, but a row that is read by its columns may start with a label.
        long cellsToTry = isTitle && wanted.isEmpty() ? 1 : Long.MAX_VALUE;
        boolean isHeader = titles.isNumbered()
                ? !underHeader
                : (isTitle || titles.namesHeaps(wanted))
                        && titles.line.cells().stream().limit(cellsToTry).noneMatch(this::isPosition);
        if (isHeader) {
            header = titles;
            return true;
        }
        comment = line.isBlank() ? new Line(number, whole.raw().replaceAll("^\\W*?#+|\"", "")) : comment;
        return line.isBlank();
    }

    private boolean isPosition(String text) {
        try {
            var unused = ruleset.parseLarge(text);
            return true;
        } catch (InputException e) {
            return false;
        }
    }

    private void start(Line whole, Line line) {
        first = line;
        List<String> words = comment == null ? List.of() : comment.cells();
        // NumPy writes its titles as a comment. Only the row below shows that it has one for each cell.
        if (header == null
                && comment != null
                && words.size() > 1
                && (words.size() == line.cells().size()
                        || words.size() == whole.cells().size())) {
            Header titles = new Header(comment);
            if (titles.knowsEveryTitle() && titles.hasSeveralColumns() && titles.namesHeaps(wanted)) {
                header = titles;
            } else if (wanted.isEmpty()
                    && !titles.knowsEveryTitle()
                    && words.stream().anyMatch(word -> word.matches("(?i)(heap|pile|position)(_?\\d+|_\\w+)?"))) {
                throw comment.complaint("It may hold the titles of the columns. Name those of heaps with --column.");
            }
        }
        chooseColumns();
        if (header == null && columns.contains(-1)) {
            throw line.complaint("The file has no header, so a column is named by its number, from 1.");
        }
        if (header == null && line.cells().size() > 1 && Header.countsFromZero(line.cells())) {
            throw line.complaint(line.shown() + " may be the titles that pandas gives columns. If so delete the line."
                    + " If they are heaps, put a header such as heap_a,heap_b above them.");
        }
    }

    private void chooseColumns() {
        Header titles = header;
        // Columns that are named by number may have any titles, but a digit may be of a mistyped row.
        if (titles != null
                && !titles.namesHeaps(wanted)
                && (wanted.isEmpty() || titles.line.text().matches(".*\\d.*"))) {
            throw titles.line.complaint(
                    titles.line.shown() + " is not a position. If it is a header, name its columns of"
                            + " heaps with --column. If it is a title, put # before it.");
        }
        columns = titles == null
                ? wanted.stream().map(Header::columnByNumber).toList()
                : titles.line.read(() -> titles.columns(wanted));
    }

    private LargePosition position(Line line) {
        Header titles = header;
        boolean sums = columns.size() == 1 && (titles == null || !titles.holdsOneHeap(columns.get(0)));
        LargePosition position =
                columns.isEmpty() || (titles != null && titles.titles.size() == 1 && sums && !line.startsWithQuote())
                        ? untitled(line)
                        : row(line, titles == null ? line.cells() : titles.cells(line, !wanted.isEmpty()), sums);
        rows++;
        return position;
    }

    private LargePosition row(Line line, List<String> cells, boolean sums) {
        List<String> read =
                columns.stream().map(i -> i < cells.size() ? cells.get(i) : "").toList();
        if (read.stream().allMatch(String::isEmpty)) {
            throw new InputException("The row has no position. The empty board is written 0.");
        }
        List<LargePosition> parts = read.stream()
                .map(cell -> cell.isEmpty() ? LargePosition.EMPTY : sums ? sum(cell) : heap(cell))
                .toList();
        if (header != null
                && !line.startsWithQuote()
                && wanted.isEmpty()
                && columns.contains(0)
                && header.mayLackATitle(line)) {
            count(cells.get(0));
        }
        totals.add(
                line,
                parts.stream().mapToDouble(LargePosition::tokens).toArray(),
                IntStream.range(0, cells.size())
                        .filter(i -> !columns.contains(i) && (header == null || !header.holdsResults(i)))
                        .mapToObj(cells::get)
                        .toList());
        return parts.stream().reduce(LargePosition::plus).orElseThrow();
    }

    /** A row that is one position, or a heap in each cell. */
    private LargePosition untitled(Line line) {
        String text = line.text().strip();
        if (Line.isPlainSum(text)) {
            return ruleset.parseLarge(text);
        }
        if ("([{".indexOf(text.charAt(0)) >= 0) {
            List<String> cells = List.of(PositionSyntax.unbracket(text).split("[,;\\h]+", 2));
            count(cells.size() > 1 && !cells.get(1).startsWith("+") ? cells.get(0) : "");
            return ruleset.parseLarge(text);
        }
        char separator = line.separator();
        List<String> cells = separator == ' '
                ? List.of(SPACES.split(text))
                : line.cells().stream().filter(cell -> !cell.isEmpty()).toList();
        if (cells.size() == 1) {
            return sum(cells.get(0));
        }
        // In a table, the row before has shown that the mark parts heaps, and not thousands.
        if (!shape.equals(separator + "" + cells.size()) || line.startsWithQuote()) {
            PositionSyntax.requireNoThousands(text);
        }
        shape = separator + "" + cells.size();
        count(cells.get(0));
        return cells.stream().map(this::heap).reduce(LargePosition::plus).orElseThrow();
    }

    /** Takes the first cell of a row, which has no title of its own. */
    private void count(String cell) {
        if (counted == rows && cell.matches("\\d[\\d.]*([eE]\\+?\\d+)?")) {
            long count = heap(cell).largest();
            firstCount = rows == 0 ? count : firstCount;
            counted += firstCount <= 1 && count == firstCount + rows ? 1 : 0;
        }
    }

    private LargePosition sum(String cell) {
        PositionSyntax.requireNoThousands(cell);
        return ruleset.parseLarge(cell);
    }

    private LargePosition heap(String cell) {
        if (SEVERAL.matcher(cell).find()) {
            throw new InputException(
                    "'" + Line.quote(cell) + "' is not one heap. Write 1200 with no separator. For a sum in"
                            + " one cell, name its column with --column or give it the title 'position'.");
        }
        return ruleset.parseLarge(cell);
    }
}
