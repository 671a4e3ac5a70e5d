package misere.game.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import misere.game.InputException;

/**
 * The titles of a table's columns. Every cell below them is read, or has a title that says it is no heap, or is refused.
 * A list of {@code wanted} columns has those that the user has named, by title or by number from 1. It may be empty.
 */
public final class Header {
    /** What a title says of its column. The first whose pattern fits the plain title counts. */
    private enum Role {
        POSITION("positions?|representative"),
        SUM("heaps|piles|(heap|pile) sizes"),
        HEAP("(heap|pile)( size)?( ?\\d+| [a-z])?|h ?\\d+"),
        UNTITLED("|unnamed: [1-9].*"),
        LABEL("unnamed.*|id|index|row|(row|position) (id|no|nr|number|index|#)"
                + "|name|label|(note|comment|remark)s?|description"),
        RESULT("outcome|winning moves|grundy|misere value|equals|(new )?genus|kind|tame"
                + "|(old |normal )?classes|order|p portion"),
        UNKNOWN(".*");

        private final Pattern titles;

        Role(String titles) {
            this.titles = Pattern.compile(titles, Pattern.DOTALL);
        }

        static Role of(String title, int column) {
            String plain = plain(title);
            // The first column may number the rows. Anywhere else the same titles could stand over counts of heaps.
            if (column == 0 && plain.matches("|#|no|nr")) {
                return LABEL;
            }
            return Stream.of(values())
                    .filter(role -> role.titles.matcher(plain).matches())
                    .findFirst()
                    .orElseThrow();
        }

        boolean holdsHeaps() {
            return this == POSITION || this == SUM || this == HEAP;
        }
    }

    /** A # before a blank or a small letter, or alone. Before a tab, ## is a cell that was too narrow for its number. */
    private static final Pattern COMMENT = Pattern.compile("[ \"]*+(?!##+\t)#++(\\h.*|\\p{Ll}.*)|#[\\h,;]*+");

    /** After its first #, a later cell starts with # or is R's NA. Such a line is a row, and no comment. */
    private static final Pattern ROW_WITH_MISSING_VALUE = Pattern.compile("[^#]*+#.*[\t,;|][ \"]*(#|NA\\b).*");

    public final Line line;
    public final List<String> titles;

    private final char separator;

    /** Whether it takes two spaces to part cells, since a title may hold one. */
    private final boolean aligned;

    /** The number of its cells, with any empty ones at the end. */
    private final int width;

    private final List<Role> roles;

    public Header(Line line) {
        this.line = line;
        separator = line.separator();
        // One space parts titles only if they are quoted, or if each word is a title.
        aligned = separator == ' '
                && !line.startsWithQuote()
                && line.cells().size() > 1
                && line.cells().stream().anyMatch(word -> Role.of(word, 0) == Role.UNKNOWN);
        List<String> cells = split(line);
        width = cells.size();
        titles = trimEnd(cells);
        boolean numbered = isNumbered();
        roles = IntStream.range(0, titles.size())
                .mapToObj(column -> numbered && column > 0 ? Role.HEAP : Role.of(titles.get(column), column))
                .toList();
    }

    private List<String> split(Line row) {
        return aligned ? row.phrases() : row.cells(separator);
    }

    /** A copy without the empty cells at the end, and without a comment in the last that is left. */
    private static List<String> trimEnd(List<String> cells) {
        int last = cells.size() - 1;
        while (last >= 0 && cells.get(last).isEmpty()) {
            last--;
        }
        List<String> kept = new ArrayList<>(cells.subList(0, last + 1));
        int comment = last < 0 ? -1 : kept.get(last).indexOf(" # ");
        if (comment > 0) {
            kept.set(last, kept.get(last).substring(0, comment).strip());
        }
        return kept;
    }

    /** So that {@code heap_a}, {@code Heap A} and {@code heapA} are one title. A comment's mark is no part of it. */
    private static String plain(String title) {
        return title.replaceAll("^# *+(?!of |$)|(?<=\\p{Ll})(?=\\p{Lu})|[_.* -]+", " ")
                .toLowerCase(Locale.ROOT)
                .strip();
    }

    /** Whether the cells are 0, 1, 2 and so on, which are pandas' titles for columns that have no names. */
    public static boolean countsFromZero(List<String> cells) {
        return IntStream.range(0, cells.size()).allMatch(i -> cells.get(i).equals(Integer.toString(i)));
    }

    /** Whether the titles count from zero, after an empty one over the row numbers. */
    public boolean isNumbered() {
        return hasSeveralColumns() && titles.get(0).isEmpty() && countsFromZero(titles.subList(1, titles.size()));
    }

    public boolean hasSeveralColumns() {
        return titles.size() > 1;
    }

    /** Whether some title is known to stand over heaps, or is one of those wanted. */
    public boolean namesHeaps(List<String> wanted) {
        return roles.stream().anyMatch(Role::holdsHeaps)
                || wanted.stream().anyMatch(name -> !columnsTitled(name).isEmpty());
    }

    public boolean knowsEveryTitle() {
        return !roles.contains(Role.UNKNOWN);
    }

    /** The columns of heaps: those wanted, or else those that the titles show beyond doubt. */
    public List<Integer> columns(List<String> wanted) {
        if (!wanted.isEmpty()) {
            return wanted.stream().map(this::column).toList();
        }
        List<Integer> found = columnsWhere(column -> roles.get(column).holdsHeaps());
        // One column of positions may have anything beside it. Several columns must be a series, as heap 1, heap 2.
        boolean clear = found.size() == 1
                ? knowsEveryTitle() || roles.contains(Role.POSITION)
                : knowsEveryTitle() && found.stream().allMatch(this::isOfASeries);
        if (!clear) {
            throw new InputException(
                    "It is unclear which of the columns " + line.shown() + " hold heaps. Name them with --column.");
        }
        return found;
    }

    private boolean isOfASeries(int column) {
        return plain(titles.get(column)).matches(".*(\\d| [a-z])");
    }

    private int column(String name) {
        List<Integer> titled = columnsTitled(name);
        int column = titled.isEmpty() || isNumbered() ? columnByNumber(name) : titled.get(0);
        if (column < 0 || column >= titles.size() || titled.size() > 1) {
            throw new InputException("There is no one column '" + Line.quote(name) + "' among " + line.shown() + ".");
        }
        return column;
    }

    /** The index of a column that is named by its number from 1, or else -1. */
    public static int columnByNumber(String name) {
        return name.matches("[1-9]\\d{0,5}") ? Integer.parseInt(name) - 1 : -1;
    }

    private List<Integer> columnsTitled(String name) {
        return columnsWhere(column -> plain(titles.get(column)).equals(plain(name)));
    }

    private List<Integer> columnsWhere(IntPredicate test) {
        return IntStream.range(0, titles.size()).filter(test).boxed().toList();
    }

    public boolean holdsOneHeap(int column) {
        return roles.get(column) == Role.HEAP;
    }

    /** Whether a column holds what a command prints, and so no label. */
    public boolean holdsResults(int column) {
        return roles.get(column) == Role.RESULT;
    }

    /** Whether a line is this header, a copy of it or a comment. A line with a cell that is readable is no comment. */
    public boolean passesOver(Line row, Predicate<String> isReadable) {
        if (row.number() == line.number()
                || row.text().strip().equals(line.text().strip())) {
            return true;
        }
        String raw = row.raw();
        if (!raw.contains("#")
                || !COMMENT.matcher(raw).matches()
                || ROW_WITH_MISSING_VALUE.matcher(raw).matches()) {
            return false;
        }
        // The quotes of a comment need not be closed.
        Line unquoted = new Line(row.number(), raw.replace('"', ' '));
        return separator == ' ' || unquoted.cells(separator).stream().noneMatch(isReadable);
    }

    /** Whether a row has one more cell than the header, as where R leaves its row names without a title. */
    public boolean mayLackATitle(Line row) {
        return split(row).size() == width + 1;
    }

    /** A cell for each title. A digit under no title is refused, unless the user has named the columns. */
    public List<String> cells(Line row, boolean named) {
        boolean rowName = line.startsWithQuote() && row.startsWithQuote() && mayLackATitle(row);
        List<String> all = split(row);
        List<String> cells = trimEnd(all.subList(rowName ? 1 : 0, all.size()));
        if (cells.size() > titles.size()) {
            throw new InputException("The row has more cells than the header has titles. Give each column a title,"
                    + " quote a cell that has commas, and write 1200 with no separator.");
        }
        for (int i = 0; i < cells.size(); i++) {
            if (!named && roles.get(i) == Role.UNTITLED && cells.get(i).matches(".*\\d.*")) {
                throw new InputException(
                        "'" + Line.quote(cells.get(i)) + "' stands under no title. Give its column one.");
            }
        }
        cells.addAll(Collections.nCopies(titles.size() - cells.size(), ""));
        return cells;
    }
}
