package misere.cli;

import java.util.List;
import java.util.Locale;
import misere.analysis.Plane;
import misere.cli.output.Format;
import misere.cli.output.Printer;
import misere.cli.output.Rows;
import misere.game.Ruleset;
import misere.search.Search;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plane",
        description = "Marks the losses among heaps of two kinds.",
        footer = {"%nExample:", "  misere plane --game nim --play pass 2 4 --size 25"})
final class PlaneCommand extends Question {
    private static final int TICK = 5;

    @Parameters(index = "0", paramLabel = "A", description = "The heap that is counted across.")
    String first = "";

    @Parameters(index = "1", paramLabel = "B", description = "The heap that is counted upwards.")
    String second = "";

    @Option(
            names = "--size",
            order = 1,
            required = true,
            paramLabel = "N",
            description = "The most heaps of either kind.")
    int size;

    @Option(names = "--beside", order = 2, paramLabel = "POSITION", description = "A position to add to every point.")
    String beside = "0";

    @Override
    void answer(Search search, Printer printer) {
        Ruleset ruleset = search.ruleset();
        Plane plane = new Plane(search, ruleset.parse(first), ruleset.parse(second), size, ruleset.parse(beside));
        nameGame(search, printer);
        if (printer.format() == Format.TABLE) {
            printer.line("Losses (#), with heaps of " + ruleset.format(ruleset.parse(first)) + " across and of "
                    + ruleset.format(ruleset.parse(second)) + " upwards, beside "
                    + ruleset.format(ruleset.parse(beside)) + ".");
            printGrid(plane, printer);
            return;
        }
        try (Rows rows = printer.rows("count_a", "count_b")) {
            for (int a = 0; a <= size; a++) {
                for (int b = 0; b <= size; b++) {
                    if (plane.isLoss(a, b)) {
                        rows.add(List.of(a, b));
                    }
                }
            }
        }
    }

    private static void printGrid(Plane plane, Printer printer) {
        for (int b = plane.size(); b >= 0; b--) {
            StringBuilder line = new StringBuilder(String.format(Locale.ROOT, "%4d ", b));
            for (int a = 0; a <= plane.size(); a++) {
                line.append(plane.isLoss(a, b) ? " #" : " .");
            }
            printer.line(line.toString());
        }
        StringBuilder axis = new StringBuilder("      ");
        for (int a = 0; a <= plane.size(); a += TICK) {
            axis.append(String.format(Locale.ROOT, "%-10d", a));
        }
        printer.line(axis.toString().stripTrailing());
    }
}
