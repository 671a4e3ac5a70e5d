package misere.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Writes known positions as tables in many layouts. Each must read back, or be refused with its line. */
class RandomTablesTest {
    private static final List<String> NOTES =
            List.of("", "x", "see #4", "#1", "a, b", "3", "say \"so\"", "# hm", "7 8");
    private static final List<String> ERRORS = List.of("#NV", "###", "#N/A", "#¡VALOR!", "NA", "#DIV/0!");

    /** A column that holds no heap. Some of these titles do not say so. */
    private static final List<String> OTHERS =
            List.of("id", "note", "name", "outcome", "count", "number", "", "# of heaps");

    private final Random random = new Random(27);

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Test
    void aTableGivesItsPositionsOrNamesTheCause() {
        int read = 0;
        int tables = 4_000 * Integer.getInteger("seeds", 1);
        for (int table = 0; table < tables; table++) {
            List<Position> positions = new ArrayList<>();
            boolean spoilt = random.nextInt(5) == 0;
            String text = write(positions, spoilt);
            try {
                List<PositionFile.PositionOnLine> entries =
                        new PositionFile(Ruleset.of("0.137"), List.of()).readAll(text);
                assertThat(spoilt).as(text).isFalse();
                assertThat(entries)
                        .as(text)
                        .map(entry -> entry.position().toPosition())
                        .isEqualTo(positions);
                read++;
            } catch (InputException refusal) {
                assertThat(refusal).as(text).hasMessageMatching("line \\d+: .{20,}");
            }
        }
        assertThat(read).as("the tables that were read").isGreaterThan(tables / 3);
    }

    private String write(List<Position> positions, boolean spoilt) {
        int heaps = 2 + random.nextInt(2);
        boolean oneCell = random.nextBoolean();
        List<String> titles = new ArrayList<>(
                oneCell
                        ? List.of("position")
                        : List.of("heap_a", "Heap B", "heapC").subList(0, heaps));
        IntStream.range(0, random.nextInt(3)).forEach(unused -> titles.add(any(OTHERS)));
        Collections.shuffle(titles, random);
        List<List<String>> rows = new ArrayList<>(List.of(titles));
        int[] totals = new int[heaps];
        for (int row = 1, last = 2 + random.nextInt(4); row <= last; row++) {
            int[] sizes = random.ints(heaps, 1, 60).toArray();
            IntStream.range(0, heaps).forEach(i -> totals[i] += sizes[i]);
            positions.add(Position.of(sizes));
            rows.add(cells(titles, sizes, any(List.of("", "#")) + row));
        }
        if (spoilt && titles.contains("id") && random.nextBoolean()) {
            rows.add(cells(titles, totals, any(List.of("", "Total", "Gesamt", "合計"))));
        } else if (spoilt) {
            rows.get(1 + random.nextInt(rows.size() - 1))
                    .set(titles.indexOf(oneCell ? "position" : "heap_a"), any(ERRORS));
        }
        String separator = any(List.of(",", ";", "\t", "|", ", "));
        boolean quoteAll = random.nextInt(4) == 0;
        String end = any(List.of("\n", "\r\n", "\r", "\n\n"));
        return any(List.of("", "\uFEFF", "Sums for May" + end, "# saved by hand" + end))
                + rows.stream()
                        .map(row -> row.stream()
                                .map(cell -> quoteAll || cell.matches(".*[,\"].*")
                                        ? '"' + cell.replace("\"", "\"\"") + '"'
                                        : cell)
                                .collect(Collectors.joining(separator)))
                        .collect(Collectors.joining(end));
    }

    private List<String> cells(List<String> titles, int[] sizes, String id) {
        return titles.stream()
                .map(title -> switch (title) {
                    case "position" -> Position.of(sizes).toString();
                    case "heap_a" -> "" + sizes[0];
                    case "Heap B" -> "" + sizes[1];
                    case "heapC" -> "" + sizes[2];
                    case "id" -> id;
                    case "outcome" -> any(List.of("P", "N"));
                    case "note", "name" -> any(NOTES);
                    default -> "" + random.nextInt(9);
                })
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
