package misere.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import misere.Oracle;
import misere.game.Convention;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.search.sweep.LossSetComparison;
import misere.search.Search;
import misere.search.Strategy;
import misere.solution.Game;
import org.junit.jupiter.api.Test;

class LikenessTest {
    private static final Ruleset DAWSON = Ruleset.of("dawson");

    @Test
    void dawsonsHeapsPlayAsAnIndependentTrialFound() {
        try (Game game = new Game(DAWSON, Convention.MISERE, Oracle.budget(1))) {
            List<Likeness> all = Likeness.of(
                    game, IntStream.rangeClosed(24, 60).mapToObj(Position::of).toList(), 23, 60);
            Map<Integer, String> playsAs = all.stream()
                    .collect(Collectors.toMap(
                            each -> each.position().largest(),
                            each -> each.playsAs().map(DAWSON::format).orElse("none")));

            assertThat(all).allMatch(each -> each.upTo().isEmpty());
            assertThat(playsAs)
                    .containsAllEntriesOf(Map.of(25, "1+9", 26, "3+9", 30, "1+13", 49, "1+13", 28, "0", 42, "0"));
            assertThat(List.of(27, 36, 41, 55, 60)).map(playsAs::get).containsOnly("1+3+3");
            assertThat(Separation.of(game, Position.of(41), Position.of(22), 23, 60))
                    .isEqualTo(new Separation.Impossible());
            assertThat(Separation.of(game, Position.of(41), Position.of(22), 24, 60))
                    .isEqualTo(new Separation.Separator(Position.of(1, 3, 3, 24), true));
            assertThat(Separation.of(game, Position.of(1, 3, 3), Position.of(3, 24, 28), 40, 60))
                    .isInstanceOfSatisfying(
                            Separation.Separator.class,
                            found -> assertThat(found.company()).isEqualTo(Position.of(1, 24, 24)));
        }
    }

    @Test
    void aLikenessOfTruncatedLossSetsHoldsUpToTheTotalThatItNames() {
        List<Position> heaps =
                IntStream.rangeClosed(34, 42).mapToObj(Position::of).toList();
        int truncated = 0;
        try (Game game = new Game(DAWSON, Convention.MISERE, Oracle.budget(1));
                Search second = new Search(DAWSON, Convention.MISERE, Strategy.DIAGRAMS, Oracle.budget(1))) {
            for (int total : new int[] {0, 8}) {
                for (Likeness each : Likeness.of(game, heaps, 23, total)) {
                    if (each.upTo().isPresent()) {
                        truncated++;
                        assertThat(each.upTo()).hasValue(total);
                    }
                    each.playsAs()
                            .ifPresent(sum -> assertThat(Separation.of(second, each.position(), sum, 23, total))
                                    .as("%s", each)
                                    .isEqualTo(new Separation.NoneUpTo(total)));
                }
            }
        }
        assertThat(truncated).isPositive();
    }

    @Test
    void lossSetsGiveTheCompanyThatThePlainSearchFinds() {
        Random random = new Random(41);
        int[] seen = new int[2];
        for (int trial = 0; trial < 150; trial++) {
            Ruleset game = Oracle.randomGame(random);
            Convention play = List.of(Convention.values()).get(trial % 3);
            int cut = 1 + random.nextInt(3);
            List<Position> pair = Oracle.randomPositions(random, game, 2, 9, 10);
            try (Search plain = new Search(game, play, Strategy.PLAIN, Oracle.budget(1));
                    LossSetComparison sets = new LossSetComparison(
                            game, play, pair, List.of(Position.EMPTY), cut, 10, Oracle.budget(1))) {
                int a = sets.lossSet(pair.get(0));
                int b = sets.lossSet(pair.get(1));
                Optional<Position> company = sets.lightestCompany(a, b, 10);
                Separation expected = Separation.of(plain, pair.get(0), pair.get(1), cut, 10);
                if (expected instanceof Separation.Separator found) {
                    assertThat(company).as("%s %s %s", game, play, pair).contains(found.company());
                    assertThat(sets.loses(a, found.company())).isEqualTo(found.firstLoses());
                    assertThat(sets.agree(a, b, false)).isFalse();
                } else {
                    assertThat(company).as("%s %s %s", game, play, pair).isEmpty();
                }
                seen[company.isPresent() ? 1 : 0]++;
            }
        }
        assertThat(Math.min(seen[0], seen[1])).isGreaterThan(20);
    }
}
