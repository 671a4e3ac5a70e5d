package misere.cli.report;

import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * A figure, in points from its top left corner. It uses only what converters to PDF understand. Its title is not drawn,
 * since a paper or a page gives it a caption. A shape's {@code tip} is what a browser shows under the pointer.
 */
final class Svg {
    static final String INK = "#1b1b1b";
    static final String BLUE = "#1f5fa8";
    static final String RED = "#e8896f";
    static final String FAINT = "#dddddd";
    static final String NONE = "none";
    static final double FONT = 12;
    static final double SMALL_FONT = 10;
    static final double MARGIN = 16;

    /** Where a text stands against its point. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }

    private interface XmlAction {
        void run() throws XMLStreamException;
    }

    final String title;
    private final StringWriter written = new StringWriter();
    private final XMLStreamWriter xml;

    Svg(String title, double width, double height) {
        this.title = title;
        try {
            xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(written);
            open("svg", "xmlns", "http://www.w3.org/2000/svg", "viewBox", numbers(0, 0, width, height));
            set("width", width, "height", height, "font-family", "serif", "font-size", FONT, "fill", INK);
            leaf("title", title);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        box(0, 0, width, height, "#fff", "");
    }

    /** Room enough for each of these texts in any common serif font. */
    static double widthOf(List<String> texts) {
        return 0.6
                * FONT
                * texts.stream()
                        .mapToInt(text -> text.replace("^", "").length())
                        .max()
                        .orElse(0);
    }

    void box(double x, double y, double across, double down, String fill, String tip) {
        shape(tip, () -> open("rect", "x", x, "y", y, "width", across, "height", down, "fill", fill));
    }

    void circle(double x, double y, double radius, String fill, String rim, String tip) {
        shape(tip, () -> open("circle", "cx", x, "cy", y, "r", radius, "fill", fill, "stroke", rim));
    }

    /** A line through points, given as x, y, x, y and so on. Its dashes are lengths, drawn and left out, or {@link #NONE}. */
    void line(String colour, double thickness, String dashes, double... points) {
        shape("", () -> {
            open("polyline", "fill", NONE, "stroke", colour, "stroke-width", thickness);
            set("stroke-dasharray", dashes, "points", numbers(points));
        });
    }

    /** A text whose middle is at height {@code y}, turned by so many degrees. A power, as in {@code ab^2}, is raised. */
    void text(double x, double y, int turn, Anchor anchor, String text) {
        shape("", () -> {
            open("text", "x", x, "y", y + FONT / 3, "text-anchor", anchor.name().toLowerCase(Locale.ROOT));
            if (turn != 0) {
                set("transform", "rotate(" + numbers(turn, x, y) + ")");
            }
            String[] pieces = text.split("\\^", -1);
            xml.writeCharacters(pieces[0]);
            for (int i = 1; i < pieces.length; i++) {
                String rest = pieces[i].replaceFirst("^\\d+", "");
                leaf("tspan", pieces[i].substring(0, pieces[i].length() - rest.length()), "dy", -4, "font-size", 9);
                leaf("tspan", rest, "dy", 4);
            }
        });
    }

    /** A small number beside the point that it is the value of. */
    void value(double x, double y, String colour, String text) {
        shape("", () -> {
            open("text", "x", x, "y", y, "font-size", SMALL_FONT, "fill", colour);
            xml.writeCharacters(text);
        });
    }

    /** Ends the figure, and gives it as one element. */
    String finish() {
        shape("", () -> {});
        return written.toString();
    }

    /** Closes the element that {@code opening} leaves open. */
    private void shape(String tip, XmlAction opening) {
        try {
            opening.run();
            if (!tip.isEmpty()) {
                leaf("title", tip);
            }
            xml.writeEndElement();
            xml.writeCharacters("\n");
            xml.flush();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    private void leaf(String name, String text, Object... attributes) throws XMLStreamException {
        open(name, attributes);
        xml.writeCharacters(text);
        xml.writeEndElement();
    }

    private void open(String name, Object... attributes) throws XMLStreamException {
        xml.writeStartElement(name);
        set(attributes);
    }

    /** Attributes come as name, value, name, value and so on. */
    private void set(Object... attributes) throws XMLStreamException {
        for (int i = 0; i < attributes.length; i += 2) {
            Object value = attributes[i + 1];
            xml.writeAttribute(
                    attributes[i].toString(), value instanceof Double real ? number(real) : value.toString());
        }
    }

    private static String numbers(double... values) {
        return Arrays.stream(values).mapToObj(Svg::number).collect(Collectors.joining(" "));
    }

    private static String number(double value) {
        long hundredths = Math.round(100 * value);
        return hundredths % 100 == 0 ? Long.toString(hundredths / 100) : Double.toString(hundredths / 100.0);
    }
}
