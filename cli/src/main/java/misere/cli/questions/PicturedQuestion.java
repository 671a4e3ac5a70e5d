package misere.cli.questions;

import java.util.function.Supplier;
import misere.cli.options.OutputFile;
import misere.cli.report.HtmlPage;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A question whose answer can also be drawn. */
abstract class PicturedQuestion extends Question {
    @Option(
            names = "--out",
            order = 9,
            paramLabel = "FILE",
            converter = HtmlPage.PageConverter.class,
            description = "Also write the picture, as .svg or .html.")
    private @Nullable OutputFile out;

    final void draw(Supplier<HtmlPage> picture) {
        if (out != null) {
            save(picture.get(), out);
        }
    }
}
