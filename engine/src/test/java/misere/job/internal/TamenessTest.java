package misere.job.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import misere.Oracle;
import misere.analysis.Genus;
import misere.game.Convention;
import misere.game.GrundySequence;
import misere.game.Position;
import misere.game.Ruleset;
import misere.job.Row;
import misere.search.Search;
import misere.search.Strategy;
import misere.solution.Game;
import org.junit.jupiter.api.Test;

class TamenessTest {
    /** Each heap's kind, and whether it is tame. */
    private static List<Row> rows(Ruleset game, int last) {
        List<Row> rows = new ArrayList<>();
        try (Search search = new Search(game, Convention.MISERE, Strategy.DIAGRAMS, Oracle.budget(1));
                Game known = new Game(game, Convention.MISERE, Oracle.budget(1))) {
            List<Genus> genera = Genus.of(
                    search,
                    Arrays.stream(game.heapsTo(last)).mapToObj(Position::of).toList());
            for (Genus genus : genera) {
                int heap = rows.size() + 1;
                String kind = genus.kind().toString();
                int[] tame = tameHeaps(rows);
                // By definition, a tame heap has the genus of a Nim position, and options of tame heaps alone.
                assertThat(known.isTame(heap))
                        .isEqualTo(genus.kind() != Genus.Tameness.WILD
                                && game.options(heap).stream()
                                        .flatMapToInt(option -> Arrays.stream(option.heaps()))
                                        .allMatch(part -> Arrays.binarySearch(tame, part) >= 0));
                rows.add(new Row(heap, Map.of("kind", kind, "tame", known.isTame(heap))));
            }
        }
        return rows;
    }

    private static int[] tameHeaps(List<Row> rows) {
        return rows.stream()
                .filter(row -> row.get("tame").equals(true))
                .mapToInt(Row::heap)
                .toArray();
    }

    @Test
    void dawsonsHeaps20And54AreFirmButNotTameAndTheirSumIsAWin() {
        Ruleset dawson = Ruleset.of("dawson");
        List<Row> rows = rows(dawson, 54);
        assertThat(List.of(rows.get(19), rows.get(53)))
                .map(Row::cells)
                .containsOnly(Map.of("kind", "firm", "tame", false));
        try (Search search = new Search(dawson, Convention.MISERE, Strategy.DIAGRAMS, Oracle.budget(1))) {
            assertThat(search.isLoss(Position.of(20, 54))).isFalse();
        }
    }

    @Test
    void sumsOfTameHeapsFollowTheRuleOfMisereNim() {
        Random random = new Random(20);
        for (int round = 0; round < 40; round++) {
            Ruleset game = Oracle.randomGame(random);
            List<Row> rows = rows(game, Math.min(10, game.largestHeap()));
            int[] tame = tameHeaps(rows);
            GrundySequence values = new GrundySequence(game).extendTo(rows.size(), () -> {});
            Oracle oracle = new Oracle(game);
            for (int i = 0; i < 10; i++) {
                int[] heaps =
                        random.ints(3, 0, tame.length).map(index -> tame[index]).toArray();
                boolean firm = Arrays.stream(heaps)
                        .anyMatch(heap -> rows.get(heap - 1).get("kind").equals("firm"));
                assertThat(oracle.isLoss(Position.of(heaps), Convention.MISERE))
                        .isEqualTo(values.of(Position.of(heaps)) == (firm ? 0 : 1));
            }
        }
    }

    @Test
    void allOfNimIsTameAndKaylesOnlyToHeap4() {
        assertThat(tameHeaps(rows(Ruleset.of("nim"), 12))).hasSize(12);
        assertThat(tameHeaps(rows(Ruleset.of("kayles"), 12))).containsExactly(1, 2, 3, 4);
    }
}
