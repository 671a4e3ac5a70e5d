package misere.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import java.util.BitSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GrundySequenceTest {
    private static final int SEEDS = Integer.getInteger("seeds", 60);

    private static int[] values(Ruleset game, int last) {
        return IntStream.rangeClosed(0, last)
                .map(new GrundySequence(game).extendTo(last, () -> {})::of)
                .toArray();
    }

    /** Every split of every heap, straight from the digits. */
    private static int[] plainMex(String code, int last) {
        String digits = code.replaceAll("[.!]", "");
        int gap = code.contains("!") ? 1 : 0;
        int[] values = new int[last + 1];
        int[] reachedBy = new int[1 << 16];
        for (int heap = 1; heap <= last; heap++) {
            for (int taken = 0; taken < digits.length() && taken <= heap; taken++) {
                int digit = digits.charAt(taken) - '0';
                int left = heap - taken;
                if ((digit & (left == 0 ? 1 : 2)) != 0) {
                    reachedBy[values[left]] = heap;
                }
                for (int part = 1; digit >= 4 && 2 * part + gap <= left; part++) {
                    reachedBy[values[part] ^ values[left - part]] = heap;
                }
            }
            while (reachedBy[values[heap]] == heap) {
                values[heap]++;
            }
        }
        return values;
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.6", "0.16", "0.56", "0.376", "0.104", "0.106", "0.054", "0.127", "0.354", "4!.0"})
    void aSparseSpaceGivesThePlainMex(String code) {
        assertThat(values(Ruleset.of(code), 9_000)).isEqualTo(plainMex(code, 9_000));
    }

    @Test
    void randomOctalCodesGiveThePlainMex() {
        Random random = new Random(1);
        for (int seed = 0; seed < 3 * SEEDS; seed++) {
            String code = (seed % 4 == 0 ? "4." : "0.")
                    + digits(random, 2 + random.nextInt(3), "01234567")
                    + (seed % 9 == 0 ? "0".repeat(random.nextInt(59)) + "4" : "");
            assertThat(values(Ruleset.of(code), 2_200)).as(code).isEqualTo(plainMex(code, 2_200));
        }
    }

    private static String digits(Random random, int count, String choices) {
        return random.ints(count, 0, choices.length())
                .mapToObj(i -> choices.substring(i, i + 1))
                .collect(Collectors.joining());
    }

    @Test
    void markedCodesAndPoolsCountAndValueTheOptionsThatTheyList() {
        Random random = new Random(2);
        for (int seed = 0; seed < SEEDS; seed++) {
            String head = digits(random, 1, "048C") + "." + digits(random, 2, "0123456789ABCDEF");
            String code = (head + (seed % 2 == 0 ? "" : "(" + digits(random, 2, "0137BF") + ")"))
                    .chars()
                    .mapToObj(c -> (char) c + (Character.isLetterOrDigit(c) && random.nextBoolean() ? "!" : ""))
                    .collect(Collectors.joining());
            Ruleset game = seed % 3 == 0 ? Ruleset.parsePool("grundy:9,nim:3," + code + ":28") : Ruleset.of(code);
            int[] values = values(game, 40);
            for (int heap = 1; heap <= 40; heap++) {
                BitSet reached = new BitSet();
                game.options(heap)
                        .forEach(option ->
                                reached.set(IntStream.of(option.heaps()).reduce(0, (sum, part) -> sum ^ values[part])));
                assertThat(values[heap]).as("%s at %d", game, heap).isEqualTo(reached.nextClearBit(0));
                assertThat(game.options(heap)).as("%s at %d", game, heap).hasSize((int) game.optionCount(heap));
            }
        }
    }

    @Test
    void randomSubtractionSetsHaveTheirMovesAndThePlainMex() {
        Random random = new Random(3);
        for (int seed = 0; seed < SEEDS; seed++) {
            boolean allBut = seed % 2 == 0;
            Set<Integer> set = IntStream.concat(random.ints(random.nextInt(12), 1, 20), random.ints(2, 50, 100))
                    .boxed()
                    .collect(Collectors.toSet());
            Ruleset game = Ruleset.of((allBut ? "allbut" : "") + set);
            assertThat(Ruleset.of(game.name())).isEqualTo(game).isEqualTo(Ruleset.fromDefinition(game.definition()));
            int[] values = values(game, 250);
            for (int heap = 1; heap <= 250; heap++) {
                int tokens = heap;
                int[] left = IntStream.range(0, heap)
                        .filter(rest -> set.contains(tokens - rest) != allBut)
                        .toArray();
                BitSet reached = new BitSet();
                IntStream.of(left).forEach(rest -> reached.set(values[rest]));
                assertThat(values[heap]).as("%s at %d", game, heap).isEqualTo(reached.nextClearBit(0));
                assertThat(game.options(heap).stream()
                                .mapToInt(Position::largest)
                                .sorted()
                                .toArray())
                        .isEqualTo(left);
                assertThat(game.optionCount(heap)).isEqualTo(left.length);
            }
        }
    }

    @Test
    void squaresAndPrimesHaveTheirKnownLossesAndEndAtAMillion() {
        int[] squares = values(Ruleset.of("squares"), 70);
        assertThat(IntStream.rangeClosed(1, 70).filter(heap -> squares[heap] == 0))
                .containsExactly(2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44, 52, 57, 62, 65, 67);
        int[] primes = values(Ruleset.of("primes"), 125);
        assertThat(IntStream.rangeClosed(1, 125).filter(heap -> primes[heap] == 0))
                .containsExactly(1, 9, 10, 25, 34, 35, 49, 55, 85, 91, 100, 115, 121, 125);
        assertThat(Ruleset.of("primes").optionCount(1_000_000)).isEqualTo(78_498);
        assertThatThrownBy(() -> values(Ruleset.of("squares"), 1_000_001)).hasMessageContaining("limit of 1000000 ");
    }

    @Test
    void aLargeSubtractionSetIsKnownToBeOctalWithoutReadingItsDigitsAgain() {
        Ruleset game = Ruleset.of("{1,1000000}");
        assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
            for (int heap = 1; heap <= 200_000; heap++) {
                assertThat(game.isFiniteOctal()).isTrue();
            }
        });
    }
}
