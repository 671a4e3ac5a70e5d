package misere.cli.output;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A table that fits the pages of an article, with no package. Long cells wrap into further rows. A table that is too wide
 * is set smaller, and then in blocks of columns. One that is too long is several {@code tabular}s.
 */
final class Tabular {
    private static final int LINES_PER_PAGE = 42;

    /** The gap between columns and the line's width are in points. The usual size leaves a paragraph's indent free. */
    private record FontSize(double scale, int gap, double line) {
        static final FontSize USUAL = new FontSize(1, 8, 330);
        static final FontSize SMALL = new FontSize(0.86, 5, 345);

        double forColumns(int count) {
            return (line - gap * (count - 1)) / scale;
        }
    }

    private final List<String> alignments;
    private final List<List<String>> rows;
    private final double[] widest;
    private final double[] narrowest;

    /** The first row is the header, and each cell is LaTeX. An alignment is {@code l}, {@code r} or the like. */
    Tabular(List<String> alignments, List<List<String>> rows) {
        this.alignments = alignments;
        this.rows = rows;
        widest = most(LatexLine::width);
        narrowest = most(LatexLine::narrowest);
    }

    private double[] most(ToDoubleFunction<String> measure) {
        return IntStream.range(0, alignments.size())
                .mapToDouble(column -> rows.stream()
                        .map(row -> row.get(column))
                        .distinct()
                        .mapToDouble(measure)
                        .reduce(0, Math::max))
                .toArray();
    }

    boolean isOneBlock() {
        return blocks().size() == 1;
    }

    private List<List<Integer>> blocks() {
        List<List<Integer>> blocks = new ArrayList<>(List.of(new ArrayList<>(List.of(0))));
        for (int column = 1; column < alignments.size(); column++) {
            List<Integer> block = blocks.get(blocks.size() - 1);
            block.add(column);
            if (block.size() > 2 && !fits(block, 0, FontSize.SMALL)) {
                blocks.add(new ArrayList<>(List.of(0, block.remove(block.size() - 1))));
            }
        }
        return blocks;
    }

    private double width(int column, double cap) {
        return Math.max(narrowest[column], Math.min(widest[column], cap));
    }

    private boolean fits(List<Integer> block, double cap, FontSize size) {
        return block.stream().mapToDouble(column -> width(column, cap)).sum() <= size.forColumns(block.size());
    }

    void print(Consumer<String> out) {
        List<List<Integer>> blocks = blocks();
        boolean small = blocks.size() > 1 || !fits(blocks.get(0), 0, FontSize.USUAL);
        FontSize size = small ? FontSize.SMALL : FontSize.USUAL;
        String before = small ? "\\begin{footnotesize}\\noindent" : "";
        for (List<Integer> block : blocks) {
            int cap = IntStream.iterate((int) size.forColumns(1), wide -> wide - 1)
                    .filter(wide -> wide == 0 || fits(block, wide, size))
                    .findFirst()
                    .orElseThrow();
            List<String> header = lines(rows.get(0), block, cap);
            List<String> body = rows.stream()
                    .skip(1)
                    .flatMap(row -> lines(row, block, cap).stream())
                    .toList();
            int pages = Math.max(0, body.size() - 1) / (LINES_PER_PAGE - header.size()) + 1;
            for (long page = 0; page < pages; page++) {
                out.accept(block.stream()
                        .map(alignments::get)
                        .collect(Collectors.joining(
                                "@{\\hspace{" + size.gap() + "pt}}", before + "\\begin{tabular}{@{}", "@{}}")));
                header.forEach(out);
                out.accept("\\hline\\noalign{\\smallskip}");
                body.subList((int) (page * body.size() / pages), (int) ((page + 1) * body.size() / pages))
                        .forEach(out);
                out.accept("\\end{tabular}");
                before = "\\par\\bigskip" + (small ? "\\noindent" : "");
            }
        }
        if (small) {
            out.accept("\\par\\end{footnotesize}");
        }
    }

    private List<String> lines(List<String> row, List<Integer> block, int cap) {
        List<List<String>> cells = block.stream()
                .map(column -> LatexLine.wrap(row.get(column), width(column, cap)))
                .toList();
        return IntStream.range(0, cells.stream().mapToInt(List::size).max().orElseThrow())
                .mapToObj(line -> cells.stream()
                        .map(cell -> line < cell.size() ? cell.get(line) : "")
                        .collect(Collectors.joining(" & ", "", " \\\\")))
                .toList();
    }
}
