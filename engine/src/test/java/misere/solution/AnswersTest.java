package misere.solution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import misere.Oracle;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.game.Position;
import misere.game.Ruleset;
import misere.search.Search;
import misere.search.Strategy;
import misere.solution.stored.SolveStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AnswersTest {
    private static final Ruleset KAYLES = Ruleset.of("kayles");

    /** Guy and Smith's values of Kayles: these by the heap modulo 12, but for the exceptions. */
    private static final int[] KAYLES_VALUES = {4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7};

    private static final int[][] KAYLES_EXCEPTIONS = {
        {3, 3}, {6, 3}, {9, 4}, {11, 6}, {15, 7}, {18, 3}, {21, 4}, {22, 6}, {28, 5}, {34, 6}, {39, 3}, {57, 4}, {70, 6}
    };

    private static Game game(Ruleset rules, Convention convention, Strategy strategy) {
        return new Game(new Search(rules, convention, strategy, Oracle.budget(1)), SolveStore.NONE);
    }

    private static Game misere(Ruleset rules) {
        return game(rules, Convention.MISERE, Strategy.DIAGRAMS);
    }

    /** The theorem of Sibert and Conway: misère Kayles has the outcome of normal play, but for nine families. */
    private static boolean sibertConwayLoss(LargePosition position) {
        int sum = 0;
        for (int kind = 0; kind < position.kinds(); kind++) {
            long heap = position.heap(kind);
            int value = Arrays.stream(KAYLES_EXCEPTIONS)
                    .filter(pair -> pair[0] == heap)
                    .mapToInt(pair -> pair[1])
                    .findAny()
                    .orElse(KAYLES_VALUES[(int) (heap % 12)]);
            sum ^= position.count(kind) % 2 == 1 ? value : 0;
        }
        boolean exception = Stream.of(
                        "E5 E4,1",
                        "E17,12,9 E20,4,1",
                        "S25 E17,12,9 D20,4,1",
                        "D5 D4,1",
                        "E5 D4,1",
                        "D9 E4,1",
                        "S12 E4,1",
                        "E17,12,9 D20,4,1",
                        "S25 D9 D4,1")
                .anyMatch(family -> isIn(position, family));
        return (sum == 0) != exception;
    }

    /** A family has an Even number, an oDd number or a Single one of the heaps of each group, and no other heap. */
    private static boolean isIn(LargePosition position, String family) {
        int kinds = 0;
        for (String group : family.split(" ", -1)) {
            List<String> heaps = List.of(group.substring(1).split(",", -1));
            long count = 0;
            for (int kind = 0; kind < position.kinds(); kind++) {
                if (heaps.contains(Long.toString(position.heap(kind)))) {
                    count += position.count(kind);
                    kinds++;
                }
            }
            if (group.charAt(0) == 'S' ? count != 1 : count % 2 != (group.charAt(0) == 'D' ? 1 : 0)) {
                return false;
            }
        }
        return kinds == position.kinds();
    }

    private static List<LargePosition> kaylesPositions(int count) {
        Random random = new Random(1);
        long[] wild = {1, 4, 1, 4, 5, 9, 12, 17, 20, 25};
        List<LargePosition> positions = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            LargePosition position = LargePosition.EMPTY;
            for (int heaps = random.nextInt(i % 3 == 1 ? 26 : 6); heaps > 0; heaps--) {
                long heap = switch (i % 3) {
                    case 0 -> wild[random.nextInt(wild.length)];
                    case 1 -> 1 + random.nextInt(59);
                    default -> 1 + random.nextLong(LargePosition.LIMIT >> random.nextInt(58));
                };
                position = position.plus(LargePosition.copies(i % 5 == 0 ? random.nextLong(1L << 54) : 1, heap));
            }
            positions.add(position);
        }
        return positions;
    }

    @Test
    void misereKaylesObeysSibertAndConway() {
        List<LargePosition> positions = kaylesPositions(9_000);
        BitSet losses = misere(KAYLES).lossesAmong(positions);
        for (int i = 0; i < positions.size(); i++) {
            assertThat(losses.get(i)).as("%s", positions.get(i)).isEqualTo(sibertConwayLoss(positions.get(i)));
        }
    }

    @Test
    void movesFromHugeHeapsAreLegalAndLeaveLosses() {
        List<LargePosition> positions = kaylesPositions(1_500);
        List<Moves> all = new Answers(misere(KAYLES)).winningMoves(positions, 5);
        for (int i = 0; i < positions.size(); i++) {
            LargePosition from = positions.get(i);
            assertThat(all.get(i).leaving().isEmpty()).isEqualTo(sibertConwayLoss(from) || from.kinds() == 0);
            assertThat(all.get(i).leaving()).allMatch(to -> sibertConwayLoss(to) && isKaylesMove(from, to));
        }
        assertThat(all).anyMatch(Moves::more);
    }

    private static boolean isKaylesMove(LargePosition from, LargePosition to) {
        Map<Long, Long> change = new TreeMap<>();
        for (int kind = 0; kind < to.kinds(); kind++) {
            change.put(to.heap(kind), to.count(kind));
        }
        for (int kind = 0; kind < from.kinds(); kind++) {
            change.merge(from.heap(kind), -from.count(kind), Long::sum);
        }
        long tokens = change.entrySet().stream()
                .mapToLong(heap -> heap.getKey() * heap.getValue())
                .sum();
        return change.values().stream().mapToLong(n -> Math.min(n, 0)).sum() == -1
                && change.values().stream().mapToLong(n -> Math.max(n, 0)).sum() <= 2
                && (tokens == -1 || tokens == -2);
    }

    @Test
    void skippingPeriodsOfSplitsMissesNoMove() {
        Answers answers = new Answers(misere(KAYLES));
        for (int heap = 400; heap < 424; heap++) {
            Position position = Position.of(heap % 9, 25, heap);
            List<LargePosition> winning = KAYLES.moves(position).stream()
                    .map(LargePosition::of)
                    .filter(AnswersTest::sibertConwayLoss)
                    .toList();
            List<LargePosition> asked = List.of(LargePosition.of(position));
            assertThat(answers.winningMoves(asked, Answers.ALL_MOVES))
                    .containsExactly(new Moves(winning, false, false));
            assertThat(answers.winningMoves(asked, 3))
                    .containsExactly(new Moves(winning.stream().limit(3).toList(), winning.size() > 3, false));
        }
    }

    @ParameterizedTest
    @EnumSource(Convention.class)
    void movesAndRepliesAreThoseOfThePlainSearch(Convention convention) {
        Random random = new Random(convention.name().hashCode());
        for (int round = 0; round < 25; round++) {
            Ruleset game = Oracle.randomGame(random);
            List<LargePosition> positions = Oracle.randomPositions(random, game, 20, 9, 18).stream()
                    .map(LargePosition::of)
                    .toList();
            try (Game quick = game(game, convention, Strategy.DIAGRAMS);
                    Game plain = game(game, convention, Strategy.PLAIN)) {
                Answers ours = new Answers(quick);
                Answers theirs = new Answers(plain);
                int most = round % 2 == 0 ? Answers.ALL_MOVES : 2;
                BitSet losses = plain.lossesAmong(positions);
                assertThat(quick.lossesAmong(positions)).as("%s", game).isEqualTo(losses);
                assertThat(ours.winningMoves(positions, most)).isEqualTo(theirs.winningMoves(positions, most));
                losses.stream()
                        .limit(2)
                        .mapToObj(positions::get)
                        .forEach(loss -> assertThat(ours.replies(loss, most)).isEqualTo(theirs.replies(loss, most)));
            }
        }
    }

    @Test
    void sumsOfTameHeapsHaveTheOutcomesOfTheRules() {
        Random random = new Random(7);
        int longRuns = 0;
        for (int round = 0; round < 150; round++) {
            Ruleset game = Oracle.randomGame(random);
            Elements tame = new TameHeaps(game, Oracle.budget(1)).upTo(Math.min(12, game.largestHeap()));
            Oracle oracle = new Oracle(game);
            longRuns += tame.largest() > 8 ? 1 : 0;
            for (Position position : Oracle.randomPositions(random, game, 20, tame.largest(), 16)) {
                assertThat(tame.isLoss(LargePosition.of(position)))
                        .as("%s in %s", position, game.definition())
                        .isEqualTo(oracle.isLoss(position, Convention.MISERE));
            }
        }
        assertThat(longRuns).isGreaterThan(20);
    }

    @Test
    void aHeapPastWhatIsProvedIsRefused() {
        assertThatThrownBy(() -> misere(Ruleset.of("0.76")).isLoss(LargePosition.of(5000)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("past the limit");
    }

    @Test
    void aSecondOpinionNeverUsesAQuotient() {
        for (Strategy strategy : List.of(Strategy.PLAIN, Strategy.cutAt(5))) {
            assertThatThrownBy(() -> game(KAYLES, Convention.MISERE, strategy).isLoss(LargePosition.of(5000)))
                    .hasMessageContaining("for a search");
        }
    }

    @Test
    void misereNimTakesAnyCountOfSmallHeaps() {
        // Bouton: heaps of one alone lose when they are odd in number, and all else is as in normal play.
        Ruleset nim = Ruleset.of("nim");
        List<LargePosition> positions = Stream.of("10^18x1", "999999999999999999x1", "10^18x1+10^18x5", "10^18x7+3")
                .map(nim::parseLarge)
                .toList();
        assertThat(misere(nim).lossesAmong(positions).stream()).containsExactly(1, 2);
    }
}
