package misere.analysis;

import static misere.game.Convention.MISERE;
import static misere.game.Convention.NORMAL;
import static misere.game.Convention.PASS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import misere.Oracle;
import misere.game.Convention;
import misere.game.Position;
import misere.game.Ruleset;
import misere.search.Search;
import misere.solution.Answers;
import misere.solution.Game;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeldPassFiguresTest {
    private final Ruleset nim = Ruleset.of("nim");
    private final Game withPass = new Game(nim, PASS, Oracle.budget(1));

    @AfterEach
    void close() {
        withPass.close();
    }

    private static List<Integer> boxes(Ruleset game, Convention play, int largest, int size) {
        List<Integer> classes = new ArrayList<>();
        try (Search boxed = new Search(game, play)) {
            Box.sweep(boxed, largest, size, box -> classes.add(box.classes()));
        }
        return classes;
    }

    @ParameterizedTest
    @CsvSource({"nim,1,4,2,2", "nim,2,11,6,4", "nim,3,14,6,4", "kayles,4,11,6,4", "dawson,5,11,6,4", "kayles,5,19,12,8"
    })
    void sixPoolsCloseInBoxesAndExactly(String name, int largest, int pass, int misere, int normal) {
        Ruleset game = Ruleset.of(name);
        Map.of(PASS, pass, MISERE, misere, NORMAL, normal).forEach((play, order) -> {
            assertThat(boxes(game, play, largest, 4)).endsWith(order);
            Quotient quotient = Oracle.quotient(game, play, largest).orElseThrow();
            assertThat(quotient.order()).isEqualTo(order);
            assertThat(quotient.kernel()).hasSize(normal);
            // Among heaps of one alone, Bouton's exception puts the misère loss at 1.
            assertThat(quotient.kernelLossNimSums(() -> {}))
                    .containsExactly(play == PASS || (play == MISERE && largest == 1) ? 1 : 0);
        });
    }

    @Test
    void heapsOfFourKeepGrowingOnlyUnderThePass() {
        assertThat(boxes(nim, PASS, 4, 7)).endsWith(31, 43, 55, 71, 87, 102);
        assertThat(boxes(nim, MISERE, 4, 3)).endsWith(10, 10);
        assertThat(boxes(nim, NORMAL, 4, 3)).endsWith(8, 8);
        assertThat(boxes(nim, PASS, 5, 3)).containsExactly(24, 45, 64);
        assertThat(Oracle.quotient(nim, PASS, 4)).isEmpty();
    }

    @Test
    void aHeapOfFourWithNoThreeBelowItIsANimHeapOfThree() {
        Ruleset gapped = Ruleset.parseRules("1: 0\n2: 0, 1\n4: 0, 1, 2\n");
        assertThat(Oracle.quotient(gapped, PASS, 4).orElseThrow().order()).isEqualTo(14);
    }

    @Test
    void theLossesAmongTwosAndFoursLieOnALine() {
        Plane plane = new Plane(withPass, Position.of(2), Position.of(4), 27, Position.EMPTY);
        for (int twos = 0; twos <= 27; twos++) {
            for (int fours = 0; fours <= 27; fours++) {
                boolean onLine = fours % 2 == 0 && twos == fours + 3;
                boolean foursAlone = twos == 0 && List.of(0, 7, 13, 19, 25).contains(fours);
                assertThat(plane.isLoss(twos, fours))
                        .as("%d twos, %d fours", twos, fours)
                        .isEqualTo(onLine || foursAlone);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"2,1", "3,0", "4,1+2x4", "5,2x4", "6,1+4x4", "7,4x4", "8,1+6x4"})
    void runsOfFoursTellCountsOfTwosApart(int twos, String company) {
        assertThat(Separation.of(withPass, Position.copies(twos, 2), Position.copies(twos + 2, 2), 4, 60))
                .isInstanceOfSatisfying(
                        Separation.Separator.class,
                        found -> assertThat(found.company()).isEqualTo(nim.parse(company)));
    }

    @Test
    void noCompanyIsProvedOnlyWhereTheQuotientCloses() {
        assertThat(Separation.of(withPass, nim.parse("8x2"), nim.parse("10x2"), 3, 60))
                .isEqualTo(new Separation.Impossible());
        assertThat(Separation.of(withPass, nim.parse("8x2"), nim.parse("10x2"), 4, 20))
                .isEqualTo(new Separation.NoneUpTo(20));
        assertThat(Separation.of(withPass, nim.parse("2x2"), nim.parse("4x2"), 3, 0))
                .isEqualTo(new Separation.Separator(Position.of(1), false));
    }

    @Test
    void aCutOfOneFourIsAnsweredByCuttingTheOther() {
        Map<String, List<String>> replies = new HashMap<>();
        new Answers(withPass)
                .replies(nim.parseLarge("5x2+2x4"), Answers.ALL_MOVES)
                .replies()
                .forEach(reply -> replies.put(
                        reply.move().map(Object::toString).orElse("pass"),
                        reply.answers().format(nim)));
        for (int x = 0; x <= 3; x++) {
            assertThat(replies.get(nim.parse("5x2+4+" + x).toString()))
                    .contains(nim.parse("5x2+" + x + "+" + (3 - x)).toString());
        }
        String fourTwos = nim.parse("4x2+2x4").toString();
        assertThat(replies.get(fourTwos)).contains("pass");
        assertThat(replies.get("pass")).contains(fourTwos);
        assertThat(replies).hasSize(7);
    }
}
