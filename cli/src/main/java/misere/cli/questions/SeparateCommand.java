package misere.cli.questions;

import java.util.List;
import misere.analysis.Separation;
import misere.budget.SearchStopped;
import misere.cli.options.GameOptions;
import misere.game.Position;
import misere.game.Ruleset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "separate",
        description = "Finds the lightest company that tells two positions apart.",
        footer = "  misere separate --game nim --play pass --to 4 5x2 7x2")
public final class SeparateCommand extends Question {
    @Parameters(index = "0", paramLabel = "A", description = "One position.")
    String first = "";

    @Parameters(index = "1", paramLabel = "B", description = "The other.")
    String second = "";

    @Option(names = "--to", paramLabel = "H", description = "The largest heap of a company.")
    private @Nullable Integer to;

    @Option(
            names = "--weight",
            paramLabel = "N",
            description = "Where not all companies can be covered, try those up to this total. Default: 60.")
    int weight = 60;

    @Override
    void answer() {
        int largest = GameOptions.heap(ruleset, "--to", to);
        List<Position> both = read(largest, first, second);
        int[] covered = {-1};
        try {
            print(
                    Separation.within(game, List.of(both), largest, weight, total -> covered[0] = total)
                            .get(0),
                    largest);
        } catch (SearchStopped e) {
            if (covered[0] >= 0) {
                printer.note(
                        "No company up to weight " + covered[0] + " tells the two apart. Heavier ones were not tried.");
            }
            throw e;
        }
    }

    private void print(Separation separation, int largest) {
        nameGame();
        List<String> columns = List.of("company", "outcome_a", "outcome_b");
        String company = company(ruleset, separation);
        printer.row(
                columns,
                separation instanceof Separation.Separator found
                        ? List.of(company, outcome(found.firstLoses()), outcome(!found.firstLoses()))
                        : List.of(company, "", ""));
        if (separation instanceof Separation.Impossible) {
            printer.note("Proved: no sum of these heaps, of any weight, tells the two apart.");
        } else if (separation instanceof Separation.NoneUpTo tried) {
            printer.note((game.isKnownInfinite(largest)
                            ? "The quotient of these heaps is proved infinite, so no finite list of companies settles it."
                            : "Nothing is proved of heavier companies.")
                    + (tried.total() < weight ? " There are too many past weight " + tried.total() + " to try." : ""));
        }
    }

    static String company(Ruleset ruleset, Separation separation) {
        if (separation instanceof Separation.Separator found) {
            return ruleset.format(found.company());
        }
        return separation instanceof Separation.NoneUpTo tried ? "none up to weight " + tried.total() : "none";
    }
}
