package misere.cli.report;

import static misere.cli.report.Svg.MARGIN;
import static misere.cli.report.Svg.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Quantities of some items against a whole number that each item has, such as its heap. */
final class Plot<T> {
    private static final String RUST = "#c8401e";
    private static final List<String> COLOURS =
            List.of(Svg.BLUE, "#6a6a6a", Svg.INK, RUST, "#1b7f5c", "#8a4fa8", "#a8780a");

    /** Staircases often run together, and a paper may be printed in grey. */
    private static final List<String> DASHES = List.of(NONE, "6 3", "1.5 2.5", "8 3 2 3", "3 3");

    private static final double LEFT = 72;
    private static final double WIDTH = 560;
    private static final double HEIGHT = 308;
    private static final double SAMPLE = 24;

    enum Mark {
        STEPS,
        LINE,
        DASHES,
        DOTS,
        RINGS,
        VERTICAL
    }

    private record DataPoint(int x, double y) {}

    private record KeyPlace(double x, double y) {}

    private record Rectangle(double left, double top, double right, double foot) {
        boolean meets(Rectangle other) {
            return left <= other.right && other.left <= right && top <= other.foot && other.top <= foot;
        }
    }

    private record Series(String name, Mark mark, List<DataPoint> points) {}

    private final String xName;
    private final ToIntFunction<T> xOf;
    private final String yName;
    private final boolean logarithmic;
    private final List<Series> shown = new ArrayList<>();

    Plot(String xName, ToIntFunction<T> xOf, String yName, boolean logarithmic) {
        this.xName = xName;
        this.xOf = xOf;
        this.yName = yName;
        this.logarithmic = logarithmic;
    }

    /** A series with no point that the axes can show is left out, and so is its key. */
    Plot<T> add(String name, Mark mark, List<T> items, ToDoubleFunction<T> yOf) {
        List<DataPoint> points = items.stream()
                .map(item -> new DataPoint(xOf.applyAsInt(item), yOf.applyAsDouble(item)))
                .filter(point -> !logarithmic || point.y() > 0)
                .toList();
        if (!points.isEmpty()) {
            shown.add(new Series(name, mark, points));
        }
        return this;
    }

    void addVertical(String name, int x) {
        shown.add(new Series(name, Mark.VERTICAL, List.of(new DataPoint(x, Double.NaN))));
    }

    Svg draw(String title) {
        List<KeyPlace> keys = keys();
        double top = keys.stream().mapToDouble(KeyPlace::y).reduce(MARGIN, Math::max) + MARGIN;
        Svg svg = new Svg(title, WIDTH, top + HEIGHT);
        List<DataPoint> all =
                shown.stream().flatMap(series -> series.points().stream()).toList();
        Axis x = Axis.around(all.stream().mapToDouble(DataPoint::x), false, LEFT, WIDTH - 2 * MARGIN);
        Axis y = Axis.around(
                all.stream().mapToDouble(DataPoint::y).filter(Double::isFinite),
                logarithmic,
                top + HEIGHT - Axis.FOOT,
                top);
        for (double tick : y.ticks()) {
            svg.line(Svg.FAINT, 0.5, NONE, x.from(), y.at(tick), x.to(), y.at(tick));
        }
        Axis.draw(svg, x, xName, y, yName);
        for (int i = 0; i < shown.size(); i++) {
            drawSeries(svg, i, keys.get(i), x, y);
        }
        if (logarithmic) {
            labelSteps(svg, x, y);
        }
        return svg;
    }

    /** Where the key of each series starts, in as many lines as they need. */
    private List<KeyPlace> keys() {
        List<KeyPlace> keys = new ArrayList<>();
        double across = LEFT;
        double down = MARGIN;
        for (Series series : shown) {
            double width = SAMPLE + 6 + Svg.widthOf(List.of(series.name()));
            if (across > LEFT && across + width > WIDTH) {
                across = LEFT;
                down += MARGIN;
            }
            keys.add(new KeyPlace(across, down));
            across += width + 6;
        }
        return keys;
    }

    private String colour(int index) {
        return shown.get(index).mark() == Mark.RINGS ? RUST : COLOURS.get(index % COLOURS.size());
    }

    private void drawSeries(Svg svg, int index, KeyPlace key, Axis x, Axis y) {
        Series series = shown.get(index);
        Mark mark = series.mark();
        String colour = colour(index);
        if (mark == Mark.VERTICAL) {
            double at = x.at(series.points().get(0).x());
            svg.line(colour, 0.8, "2 2", at, y.from(), at, y.to());
            svg.line(colour, 0.8, "2 2", key.x() + SAMPLE / 2, key.y() - 6, key.x() + SAMPLE / 2, key.y() + 6);
        } else {
            if (mark != Mark.DOTS && mark != Mark.RINGS) {
                String dashes =
                        mark == Mark.STEPS ? DASHES.get(index % DASHES.size()) : mark == Mark.DASHES ? "4 3" : NONE;
                svg.line(colour, 1.5, dashes, corners(series, x, y));
                svg.line(colour, 1.5, dashes, key.x(), key.y(), key.x() + SAMPLE, key.y());
            }
            for (DataPoint point : series.points()) {
                String tip = series.name() + " at " + xName + " " + point.x() + ": " + Axis.label(point.y());
                dot(svg, mark, colour, x.at(point.x()), y.at(point.y()), tip);
            }
            dot(svg, mark, colour, key.x() + SAMPLE / 2, key.y(), "");
        }
        svg.text(key.x() + SAMPLE + 6, key.y(), 0, Svg.Anchor.START, series.name());
    }

    /** No count can be read off a logarithmic axis, so each level has its own beside the corner where it starts. */
    private void labelSteps(Svg svg, Axis x, Axis y) {
        List<Rectangle> taken = new ArrayList<>(
                shown.stream().flatMap(series -> strokes(series, x, y)).toList());
        for (int i = 0; i < shown.size(); i++) {
            double before = 0;
            for (DataPoint point :
                    shown.get(i).mark() == Mark.STEPS ? shown.get(i).points() : List.<DataPoint>of()) {
                String text = Axis.label(point.y());
                double level = y.at(point.y());
                double right = x.at(point.x()) - 4;
                // It reaches below the corner, since a count would seem to belong to a line that ran just under it.
                Rectangle room =
                        new Rectangle(right - 0.62 * Svg.SMALL_FONT * text.length(), level - 13, right, level + 3);
                if (point.y() != before
                        && room.left() > x.from()
                        && taken.stream().noneMatch(other -> room.meets(other) && other.top() != level)) {
                    svg.value(room.left(), level - 4, colour(i), text);
                    taken.add(new Rectangle(room.left(), room.top(), right, level - 6));
                }
                before = point.y();
            }
        }
    }

    private static Stream<Rectangle> strokes(Series series, Axis x, Axis y) {
        if (series.mark() == Mark.VERTICAL) {
            double at = x.at(series.points().get(0).x());
            return Stream.of(new Rectangle(at, y.to(), at, y.from()));
        }
        double[] ends = series.mark() == Mark.STEPS ? corners(series, x, y) : new double[0];
        return IntStream.iterate(2, i -> i < ends.length, i -> i + 2)
                .mapToObj(i -> new Rectangle(
                        ends[i - 2], Math.min(ends[i - 1], ends[i + 1]), ends[i], Math.max(ends[i - 1], ends[i + 1])));
    }

    private static double[] corners(Series series, Axis x, Axis y) {
        DoubleStream.Builder corners = DoubleStream.builder();
        DataPoint before = series.points().get(0);
        for (DataPoint point : series.points()) {
            if (series.mark() == Mark.STEPS) {
                corners.add(x.at(point.x())).add(y.at(before.y()));
            }
            corners.add(x.at(point.x())).add(y.at(point.y()));
            before = point;
        }
        return corners.build().toArray();
    }

    private static void dot(Svg svg, Mark mark, String colour, double x, double y, String tip) {
        switch (mark) {
            // It is unseen, and only carries the tip.
            case STEPS, VERTICAL -> svg.circle(x, y, 3, NONE, NONE, tip);
            case RINGS -> svg.circle(x, y, 4.5, NONE, colour, tip);
            case LINE, DASHES, DOTS -> svg.circle(x, y, 2, colour, NONE, tip);
        }
    }
}
