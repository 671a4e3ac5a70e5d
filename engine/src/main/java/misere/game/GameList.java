package misere.game;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import misere.game.internal.Header;
import misere.game.internal.Line;

/** The games of a survey, as people name them: by patterns such as {@code 0.???}, or in a file. */
public final class GameList {
    /** The most games in one list. */
    public static final int MAX_GAMES = 100_000;

    private static final Pattern SEPARATORS =
            Pattern.compile("[,;\t](?![\\d,\\h]*+[\\])}])|(?<=[\\d?)\\]}!])\\h+(?=\\d?!?\\.|\\{)");

    private static final Pattern PATTERN =
            Pattern.compile("(?i)[048C]?[.·][\\p{XDigit}?]*([(\\[][\\p{XDigit}?]+[)\\]])?");

    private final int largestDigit;
    private final Convention convention;
    private final Set<Ruleset> games = new LinkedHashSet<>();

    /** An empty list for misère play. */
    public GameList(int largestDigit) {
        this(largestDigit, Convention.MISERE);
    }

    /** An empty list, in whose patterns {@code ?} stands for each digit from 0 to {@code largestDigit}. */
    public GameList(int largestDigit, Convention convention) {
        this.convention = convention;
        if (largestDigit < 1 || largestDigit > 15) {
            throw new InputException("The largest digit for ? is from 1 to 15, not " + largestDigit + ".");
        }
        this.largestDigit = largestDigit;
    }

    /** Adds a game or a pool, or all that fit a pattern. That leaves out 0.0, which has no move, and a pool with a game twice. */
    public GameList add(String pattern) {
        String text = pattern.strip();
        Ruleset.requireMeaningUnder(convention, text);
        if (text.indexOf('?') < 0) {
            return add(gameOrPool(text));
        }
        if (Stream.of(text.split("[,:]"))
                .anyMatch(part ->
                        part.contains("?") && !PATTERN.matcher(part.strip()).matches())) {
            throw new InputException("'" + Line.quote(text) + "' is not a pattern. Write a code with ? for"
                    + " any digit after the point, as in '0.???' or '4.?7'.");
        }
        long openDigits = text.chars().filter(c -> c == '?').count();
        if (Math.pow(largestDigit + 1, (double) openDigits) > MAX_GAMES) {
            throw tooMany();
        }
        expand(text);
        return this;
    }

    private void expand(String pattern) {
        if (pattern.indexOf('?') >= 0) {
            for (int digit = 0; digit <= largestDigit; digit++) {
                expand(pattern.replaceFirst("\\?", Integer.toHexString(digit)));
            }
            return;
        }
        List<Ruleset> named = Pool.games(pattern);
        if (!named.contains(Ruleset.of("0.0")) && Set.copyOf(named).size() == named.size()) {
            add(gameOrPool(pattern));
        }
    }

    private static Ruleset gameOrPool(String text) {
        return text.contains(":") ? Ruleset.parsePool(text) : Ruleset.of(text);
    }

    /** Adds one game, unless the list has its rules already. */
    public GameList add(Ruleset game) {
        if (games.add(game) && games.size() > MAX_GAMES) {
            throw tooMany();
        }
        return this;
    }

    private static InputException tooMany() {
        return new InputException("That is past the limit of " + MAX_GAMES + " games in one survey.");
    }

    /**
     * Adds the games and patterns of a file. Under a header with a column {@code game} or {@code code} only that column
     * is read, so a survey's own CSV will do. An error names its line.
     */
    public GameList addLines(String text) {
        List<Line> lines = Line.all(text);
        Header header = lines.stream()
                .map(line -> new Header(line.mayBeTitles() ? line : line.withoutComment()))
                .filter(titles -> columnOfGames(titles) >= 0)
                .findFirst()
                .orElse(null);
        boolean inTable = header != null && header.hasSeveralColumns();
        boolean any = false;
        for (Line whole : lines) {
            if (header != null && header.passesOver(whole, cell -> inTable && isGame(cell))) {
                continue;
            }
            if (header != null && whole.number() < header.line.number()) {
                requireTitle(whole.withoutComment(), header);
                continue;
            }
            Line line = inTable ? whole : whole.withoutComment();
            if (!line.isBlank()) {
                line.read(() -> addAll(header != null && inTable ? cell(line, header) : line.text()));
                any = true;
            }
        }
        if (!any) {
            throw new InputException("There is no game in it. Write one a line, as in 0.137 or 0.7?.");
        }
        return this;
    }

    /** Only a title may stand above the header. */
    private static void requireTitle(Line line, Header header) {
        if (!line.isBlank() && (!line.startsWithLetter() || isGame(line.cells().get(0)))) {
            throw line.complaint("It stands above the header, on line " + header.line.number() + ".");
        }
    }

    private static String cell(Line row, Header header) {
        String cell = header.cells(row, true).get(columnOfGames(header));
        if (cell.isEmpty()) {
            throw new InputException("The column of games is missing.");
        }
        return cell;
    }

    /** Several games, or one pool. */
    private GameList addAll(String text) {
        if (text.contains(":")) {
            return add(text.replaceAll("^[,;\\h]+|[,;\\h]+$", ""));
        }
        SEPARATORS.splitAsStream(text).filter(game -> !game.isBlank()).forEach(this::add);
        return this;
    }

    private static boolean isGame(String text) {
        try {
            gameOrPool(text);
            return true;
        } catch (InputException e) {
            return false;
        }
    }

    private static int columnOfGames(Header header) {
        List<String> titles = header.titles;
        return IntStream.range(0, titles.size())
                .filter(i -> titles.get(i).matches("(?i)#? ?(octal[ _])?(game|code)s?"))
                .findFirst()
                .orElse(-1);
    }

    /** The games in the order in which they were added, each once. */
    public List<Ruleset> games() {
        return List.copyOf(games);
    }
}
