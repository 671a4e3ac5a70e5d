package misere.cli.games;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.cli.options.CommonOptions;
import misere.cli.options.TextFile;
import misere.cli.output.Format;
import misere.cli.output.Latex;
import misere.cli.output.Rows;
import misere.cli.output.SummaryRow;
import misere.cli.output.Theorem;
import misere.cli.output.Wording;
import misere.game.Convention;
import misere.game.GameList;
import misere.game.InputException;
import misere.game.Ruleset;
import misere.solution.Survey;
import misere.solution.stored.SolveStore;
import misere.solution.stored.Summary;
import misere.solution.table.GapTable;
import misere.store.games.GameFolder;
import misere.store.games.GameRun;
import misere.store.games.GameRuns;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "survey",
        description = "Solves many games, each under a time limit of its own.",
        footer = "  misere survey '0.??' '4.?' --time-each 3s")
public final class SurveyCommand extends SolvingCommand {
    private static final Pattern SHARD = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

    @Parameters(
            paramLabel = "PATTERN",
            description = "A game or a pool, with ? for any octal digit, as in '0.???' or 'nim:3,0.??:5'.")
    List<String> patterns = new ArrayList<>();

    @Option(names = "--games", paramLabel = "FILE", description = "Games or patterns, one a line.")
    private @Nullable String file;

    @Option(names = "--pool", paramLabel = "GAMES", description = "A pool. It may be given many times.")
    List<String> pools = new ArrayList<>();

    @Option(names = "--rules", arity = "1..*", paramLabel = "FILE", description = "Rules files, each of one game.")
    List<String> rulesFiles = new ArrayList<>();

    @Option(names = "--to", paramLabel = "H", description = "Take no game past this heap.")
    int to = Integer.MAX_VALUE;

    @Option(
            names = "--time-each",
            paramLabel = "TIME",
            converter = CommonOptions.TimeConverter.class,
            description = "The time for each game. Default: 10s.")
    Duration timeEach = GameRun.USUAL_TIME_EACH;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Do every Nth game, from the Ith. Without it, the same command then prints all rows.")
    String share = "1/1";

    @Option(
            names = "--largest-digit",
            paramLabel = "D",
            description = "What ? goes up to: 3 for quaternary codes, 15 for hexadecimal. Default: 7.")
    int largestDigit = 7;

    @Option(
            names = "--heaps",
            paramLabel = "K",
            description = "Solve only the sums of up to K heaps, as 'solve --heaps' does.")
    private @Nullable Integer heaps;

    @Option(names = "--play", paramLabel = "P", description = "misere (default), normal or pass.")
    Convention convention = Convention.MISERE;

    private final Map<Ruleset, String> fileOfGame = new HashMap<>();

    @Override
    protected void run() {
        Survey whole = input(this::whole);
        Matcher parts = SHARD.matcher(share);
        if (!parts.matches()) {
            throw new InputException("--shard takes I/N, as in 3/16, not '" + share + "'.");
        }
        int index = Integer.parseInt(parts.group(1));
        int count = Integer.parseInt(parts.group(2));
        Survey shard = whole.shard(index, count);
        if (heaps != null) {
            refuse("--heaps", "--to");
            surveyByGaps(shard.games(), heaps);
            return;
        }
        GameFolder folder =
                common.noStore ? null : new GameRuns(common.dataDir()).openSurvey(whole, index, count, err()::println);
        survey(shard, folder);
    }

    @Override
    public void resume(GameRun run, @Nullable Integer goal) {
        int last = goal == null ? run.asked().last() : lastHeap(goal);
        survey(new Survey(run.games(), run.convention(), last, run.asked().timeEach()), reopen(run));
    }

    private void survey(Survey shard, @Nullable GameFolder folder) {
        List<Summary> done = new ArrayList<>();
        try (folder) {
            if (folder != null && !common.quiet) {
                err().println("Stored as " + folder.name() + " in " + common.dataDir() + ".");
            }
            SolveStore solves = ask(folder, "survey", shard.last(), shard.timeEach());
            printer.heading("A survey of " + Wording.count(shard.games().size(), "game") + ", with --play "
                    + shard.convention() + ".");
            try (Rows rows = printer.rows(SummaryRow.columns(printer.format()), true)) {
                shard.run(solves, common.checkpointEvery, budget, row -> {
                    Ruleset game = shard.games().get(done.size());
                    rows.add(SummaryRow.of(printer.format(), game, Optional.ofNullable(fileOfGame.get(game)), row));
                    done.add(row);
                    flush();
                });
            }
        }
        for (int i = 0; i < done.size(); i++) {
            printTheorem(shard.games().get(i), shard.convention(), done.get(i));
        }
        printer.note("In all: " + SummaryRow.tally(done) + ".");
    }

    private void printTheorem(Ruleset game, Convention play, Summary row) {
        row.witness().ifPresent(line -> {
            Optional<String> rulesFile = Optional.ofNullable(fileOfGame.get(game));
            Theorem theorem = new Theorem(game, play, line, rulesFile);
            if (printer.format() == Format.LATEX) {
                printer.line(Latex.theorem(theorem.statement(row.heap())));
            }
            printer.heading(rulesFile.orElse(game.toString()) + ": " + theorem.sentence());
            printer.heading("  " + theorem.command());
        });
    }

    private void surveyByGaps(List<Ruleset> games, int most) {
        games.forEach(game -> GapTable.requirePossible(game, most));
        try (Rows rows = printer.rows(SummaryRow.GAPS_COLUMNS, true)) {
            for (Ruleset game : games) {
                Budget own = budget.child();
                own.limitTime(timeEach);
                try {
                    rows.add(SummaryRow.ofGaps(
                            game, convention, most, GapTable.find(game, convention, most, own), Summary.Stop.METHOD));
                } catch (SearchStopped e) {
                    budget.check();
                    Summary.Stop stop = own.lackedMemory() ? Summary.Stop.MEMORY : Summary.Stop.TIME;
                    rows.add(SummaryRow.ofGaps(game, convention, most, Optional.empty(), stop));
                }
                flush();
            }
        }
    }

    /** The survey of all shards. */
    private Survey whole() {
        if (patterns.isEmpty() && pools.isEmpty() && rulesFiles.isEmpty() && file == null) {
            throw new InputException("Say which games, as in survey '0.???', or give --games FILE or --rules FILE.");
        }
        int last = lastHeap(to);
        GameList list = new GameList(largestDigit, convention);
        patterns.forEach(list::add);
        pools.forEach(list::add);
        for (String name : rulesFiles) {
            Ruleset game = TextFile.parse(name, Ruleset::parseRules);
            String earlier = fileOfGame.putIfAbsent(game, name);
            if (earlier != null && !earlier.equals(name)) {
                err().println(name + " has the rules of " + earlier + ", and shares its row.");
            }
            list.add(game);
        }
        if (file != null) {
            TextFile.parse(file, list::addLines);
        }
        return new Survey(list.games(), convention, last, timeEach);
    }

    /** Refuses a {@code --to} that is no heap. */
    private static int lastHeap(int to) {
        if (to < 1) {
            throw new InputException("--to takes a heap from 1, not " + to + ".");
        }
        return to;
    }
}
