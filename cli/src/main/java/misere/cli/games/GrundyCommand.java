package misere.cli.games;

import static misere.cli.options.Shared.FORMAT;
import static misere.cli.options.Shared.GAME;
import static misere.cli.options.Shared.MEMORY;
import static misere.cli.options.Shared.TIME_LIMIT;

import java.util.ArrayList;
import java.util.List;
import misere.cli.command.Subcommand;
import misere.cli.options.GameOptions;
import misere.cli.options.Obeys;
import misere.cli.output.GrundyRows;
import misere.cli.output.Wording;
import misere.cli.questions.SumValue;
import misere.game.Convention;
import misere.game.Ruleset;
import misere.solution.NormalPlay;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grundy",
        description = "Gives the normal-play value of a position, or of each heap with their period.",
        footer = "  misere grundy --game 0.07 --to 200")
@Obeys(
        value = {GAME, FORMAT, TIME_LIMIT, MEMORY},
        only = Convention.NORMAL)
public final class GrundyCommand extends Subcommand {
    @Parameters(paramLabel = "POSITION", description = "A sum, as in 3+13+20, in place of --to.")
    List<String> words = new ArrayList<>();

    @Option(names = "--to", paramLabel = "H", description = "The largest heap.")
    private @Nullable Integer to;

    @Mixin
    GameOptions game;

    @Override
    protected Subcommand meant() {
        if (words.isEmpty()) {
            return this;
        }
        refuse("a position", "--to");
        return new SumValue(game, words);
    }

    @Override
    protected void run() {
        Ruleset ruleset = game.ruleset();
        NormalPlay values = new NormalPlay(ruleset, budget);
        int last = GameOptions.heap(ruleset, "--to", to, values.limit());
        GrundyRows grundy = new GrundyRows(ruleset, values);
        printer.heading(Wording.describe(ruleset, Convention.NORMAL));
        grundy.print(last, printer, () -> {
            flush();
            budget.check();
        });
        grundy.onPeriod(last).ifPresent(printer::note);
    }

    @Override
    protected boolean savesWork() {
        return false;
    }
}
