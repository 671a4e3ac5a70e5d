package misere.cli.questions;

import java.util.List;
import misere.analysis.Classes;
import misere.analysis.Separation;
import misere.analysis.Step;
import misere.cli.options.ClosureOptions;
import misere.cli.output.Rows;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "step",
        description = "Says why the staircase steps at a heap, and what the step is made of.",
        footer = "  misere step 20")
public final class StepCommand extends Question {
    @Mixin
    HeapAt at;

    @Mixin
    ClosureOptions sizes;

    @Option(
            names = "--weight",
            paramLabel = "N",
            description = "Where no finite quotient is known, try older companies up to this total. Default: 60.")
    int weight = 60;

    @Override
    void answer() {
        int heap = at.of(ruleset);
        Step step = Step.at(game, sizes.closure(), heap);
        List<Separation> older = Separation.within(
                game, step.splits().stream().map(Step.SplitClass::parts).toList(), heap - 1, weight);
        List<String> summary = new StepSummary(game, sizes.closure(), heap, step, older).sentences();
        nameGame();
        summary.forEach(printer::note);
        printer.heading("");
        try (Rows rows = printer.rows("kind", "representative", "size", "parts", "tests", "older_company")) {
            for (int i = 0; i < older.size(); i++) {
                Step.SplitClass split = step.splits().get(i);
                List<String> parts = format(split.parts());
                String company = SeparateCommand.company(ruleset, older.get(i));
                rows.add(List.of("split", parts.get(0), split.size(), parts, format(split.tests()), company));
            }
            for (Classes.Members fresh : step.newClasses()) {
                String representative = ruleset.format(fresh.representative());
                rows.add(List.of("new", representative, fresh.members().size(), List.of(), List.of(), ""));
            }
        }
    }
}
