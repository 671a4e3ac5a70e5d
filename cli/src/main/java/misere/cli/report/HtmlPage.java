package misere.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import misere.cli.options.OutputFile;
import misere.cli.output.Rows;
import misere.game.InputException;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** One HTML page that needs no other file and no network, or its first figure alone. Whatever is added to it is taken as text. */
public final class HtmlPage {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>
            body { font: 16px/1.5 Georgia, serif; color: #1b1b1b; max-width: 800px; margin: 2em auto; padding: 0 1em; }
            h1 { font-size: 1.6em; overflow-wrap: anywhere; } h2 { font-size: 1.2em; margin-top: 1.8em; }
            figure { margin: 1.5em 0; overflow-x: auto; } figcaption { font-style: italic; }
            figure a { display: block; font: 13px sans-serif; } circle { pointer-events: all; } text { pointer-events: none; }
            pre { background: #f3f3f0; padding: 0.8em; white-space: pre-wrap; }
            table { border-collapse: collapse; font: 14px sans-serif; font-variant-numeric: tabular-nums; }
            th, td { padding: 0.15em 0.9em; text-align: right; } th { border-bottom: 1px solid; }
            tr:nth-child(even) { background: #f6f6f3; }
            </style>""";

    private final String title;
    private final StringBuilder html = new StringBuilder(HEAD);
    private final List<String> figures = new ArrayList<>();

    HtmlPage(String title, String subject) {
        this.title = title;
        element("title", title).element("h1", title).paragraph(subject);
    }

    HtmlPage heading(String text) {
        return element("h2", text);
    }

    HtmlPage paragraph(String text) {
        return element("p", text);
    }

    HtmlPage command(String text) {
        return element("pre", text);
    }

    HtmlPage figure(Svg figure) {
        String svg = figure.finish();
        figures.add(svg);
        html.append("<figure>");
        element("figcaption", figure.title);
        html.append(svg + "<a download=\"figure-" + figures.size() + ".svg\" href=\"data:image/svg+xml;base64,"
                + Base64.getEncoder().encodeToString(svg.getBytes(UTF_8)) + "\">Save as SVG</a></figure>\n");
        return this;
    }

    <T> HtmlPage table(List<String> columns, Iterable<T> rows, Function<T, ? extends Iterable<?>> cells) {
        html.append("<table><tr>");
        columns.forEach(column -> element("th", column));
        for (T row : rows) {
            html.append("</tr>\n<tr>");
            cells.apply(row).forEach(cell -> element("td", Rows.text(cell)));
        }
        html.append("</tr></table>\n");
        return this;
    }

    private HtmlPage element(String tag, String text) {
        html.append("<" + tag + ">" + escapeHtml4(text) + "</" + tag + ">");
        return this;
    }

    /** The converter for an option that names a page or its figure. */
    public static final class PageConverter implements ITypeConverter<OutputFile> {
        @Override
        public OutputFile convert(String name) {
            if (name.matches("(?is).*\\.(?!(html?|svg)$)\\p{L}\\w*")) {
                throw new TypeConversionException("it writes .html or .svg, not " + name + ". 'rsvg-convert' makes a"
                        + " PDF, an EPS or a PNG of an SVG, and --format gives a table on standard output");
            }
            return new OutputFile(Path.of(name));
        }
    }

    /** Writes the first figure if the name ends in {@code .svg}, and else the page. */
    public void write(OutputFile file) {
        file.write(file.toString().toLowerCase(Locale.ROOT).endsWith(".svg") ? firstFigure() : html + "</html>\n");
    }

    private String firstFigure() {
        if (figures.isEmpty()) {
            throw new InputException(title + " has no figure to draw. An .html page gives what it has.");
        }
        return figures.get(0);
    }
}
