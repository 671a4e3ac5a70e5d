package misere.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import misere.cli.output.Json;
import misere.cli.output.Rows;
import misere.game.InputException;

/** One HTML page that needs no other file and no network. Whatever is added to it is taken as text. */
public final class Page {
    private static final String ECHARTS = "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

    private final String title;
    private final StringBuilder body = new StringBuilder();

    Page(String title) {
        this.title = title;
        element("h1", title);
    }

    Page heading(String text) {
        return element("h2", text);
    }

    Page paragraph(String text) {
        return element("p", text);
    }

    Page command(String text) {
        return element("pre", text);
    }

    Page figure(Figure figure) {
        StringWriter json = new StringWriter();
        Json.print(figure.drawing(), json);
        body.append("<figure data-drawing=\"").append(escape(json.toString())).append("\">");
        element("figcaption", figure.title());
        body.append("<div></div><a download>Save as SVG</a></figure>\n");
        return this;
    }

    Page table(List<String> columns, List<? extends List<?>> rows) {
        body.append("<table><tr>");
        columns.forEach(column -> element("th", column));
        for (List<?> row : rows) {
            body.append("</tr>\n<tr>");
            row.forEach(cell -> element("td", Rows.text(cell)));
        }
        body.append("</tr></table>\n");
        return this;
    }

    private Page element(String tag, String text) {
        body.append('<')
                .append(tag)
                .append('>')
                .append(escape(text))
                .append("</")
                .append(tag)
                .append('>');
        return this;
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }

    public void write(Path file) {
        try (OutputStream out = new FileOutputStream(file.toFile())) {
            String html = "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
                    + "<meta name=\"viewport\" content=\"width=device-width\"><title>" + escape(title)
                    + "</title><style>"
                    + resource("page.css") + "</style></head>\n<body>" + body
                    + "<script>" + resource(ECHARTS) + "</script>\n<script>" + resource("figures.js")
                    + "</script></body></html>\n";
            out.write(html.getBytes(UTF_8));
        } catch (IOException e) {
            throw new InputException("Cannot write " + e.getMessage() + ".");
        }
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
