package misere.rule;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import misere.analysis.Quotients;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.LargePosition;
import misere.game.Position;
import misere.game.Ruleset;
import misere.search.Search;
import misere.search.Valuation;
import misere.solution.Answers;
import misere.solution.Moves;
import misere.solution.Solution;
import misere.solution.stored.Summary.Verdict;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleTest {
    private static final Map<String, Solution> SOLVED = new HashMap<>();

    private final Random random = new Random(21);

    private static Solution solved(String code, Convention convention) {
        return SOLVED.computeIfAbsent(
                code + convention, key -> Solution.of(Ruleset.of(code), convention, new Budget(500 << 20, 1)));
    }

    /** Each company meets every heap, and so every line that it has within reach. */
    private List<Position> crossingTheLine(int largest) {
        List<Position> positions = new ArrayList<>();
        for (int company = 0; company < 80; company++) {
            Position others = Position.of(random.ints(company % 6, 1, 1 + (company % 3 == 0 ? largest : 16))
                    .toArray());
            IntStream.rangeClosed(1, largest).forEach(heap -> positions.add(others.plus(Position.of(heap))));
        }
        return positions;
    }

    private void agreesWithTheSearch(Rule rule, int largest) {
        List<Position> positions = crossingTheLine(largest);
        Valuation monoid = rule.valuation(largest).orElseThrow();
        try (Search search = new Search(rule.ruleset(), rule.convention())) {
            BitSet losses = search.losses(positions);
            assertThat(losses.cardinality()).isGreaterThan(100);
            for (int i = 0; i < positions.size(); i++) {
                Position position = positions.get(i);
                assertThat(List.of(rule.isLoss(LargePosition.of(position)), monoid.isLoss(monoid.of(position))))
                        .as("%s", position)
                        .containsOnly(losses.get(i));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0.357,MISERE", "0.337,MISERE", "4.7,MISERE"})
    void aRuleAgreesWithTheSearch(String code, Convention convention) {
        Solution solution = solved(code, convention);
        assertThat(solution.verdict()).isEqualTo(Verdict.SOLVED);
        agreesWithTheSearch(solution.rule().orElseThrow(), 44);
    }

    @Tag("more")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.754", "0.355", "0.732", "0.734", "0.26", "0.261", "0.57", "0.724", "0.756", "0.516", "0.157", "0.54"
            })
    void soDoTheOthers(String code) {
        agreesWithTheSearch(solved(code, Convention.MISERE).rule().orElseThrow(), 50);
    }

    /** The solution that a separate program found and Z3 proved, in other terms than the engine's. */
    private static boolean loses357(LargePosition position) {
        long x = position.largest();
        BigInteger n = BigInteger.ZERO;
        long p = 0;
        for (int kind = 0; kind < position.kinds(); kind++) {
            long heap = position.heap(kind);
            long count = position.count(kind) - (heap == x ? 1 : 0);
            long weight = heap < 3 ? heap - 1 : heap / 3 - (heap % 3 == 1 ? 0 : 1);
            n = n.add(BigInteger.valueOf(weight).multiply(BigInteger.valueOf(count)));
            p ^= heap & count & 1;
        }
        long odd = n.testBit(0) ? 1 : 0;
        BigInteger past = BigInteger.valueOf(x).subtract(n.multiply(BigInteger.valueOf(3)));
        if (p == odd) {
            return n.signum() == 0 && (x == 3 || x == 5);
        }
        return (x + odd) % 2 == 1
                ? n.signum() > 0 && past.compareTo(BigInteger.valueOf(9)) <= 0
                : past.compareTo(BigInteger.valueOf(14)) >= 0;
    }

    @Test
    void hugeHeapsOfThreeFiveSevenObeyItsTheoremAndTheirMovesAreLegalAndLeaveLosses() {
        Solution solution = solved("0.357", Convention.MISERE);
        int splits = 0;
        try (Search search = new Search(solution.ruleset(), Convention.MISERE)) {
            Answers answers = new Answers(search, solution);
            for (int round = 0; round < 300; round++) {
                long[] others =
                        random.longs(round % 4, 3, LargePosition.LIMIT / 4).toArray();
                long largest = round % 2 == 0
                        ? LongStream.of(others).sum() + random.nextInt(30) + 9
                        : LargePosition.LIMIT - random.nextInt(30);
                LargePosition position = LargePosition.of(others)
                        .plus(LargePosition.of(largest))
                        .plus(LargePosition.copies(1 + (round % 5 == 0 ? LargePosition.LIMIT / 2 : round % 3), 2));
                assertThat(solution.isLoss(position)).as("%s", position).isEqualTo(loses357(position));
                List<LargePosition> moves =
                        answers.winningMoves(List.of(position), 3).get(0).leaving();
                assertThat(moves.isEmpty()).as("%s", position).isEqualTo(loses357(position));
                assertThat(moves).allMatch(move -> isMoveOf357(position, move) && loses357(move));
                splits += moves.stream().anyMatch(move -> move.kinds() > position.kinds()) ? 1 : 0;
            }
        }
        assertThat(splits).isGreaterThan(50);
    }

    private static boolean isMoveOf357(LargePosition from, LargePosition to) {
        Map<Long, Long> change = new HashMap<>();
        IntStream.range(0, to.kinds()).forEach(kind -> change.merge(to.heap(kind), to.count(kind), Long::sum));
        IntStream.range(0, from.kinds()).forEach(kind -> change.merge(from.heap(kind), -from.count(kind), Long::sum));
        long taken = -change.entrySet().stream()
                .mapToLong(e -> e.getKey() * e.getValue())
                .sum();
        long parts = change.values().stream()
                .filter(count -> count > 0)
                .mapToLong(count -> count)
                .sum();
        long moved = -change.values().stream()
                .filter(count -> count < 0)
                .mapToLong(count -> count)
                .sum();
        return moved == 1 && taken >= 1 && taken <= 3 && ((("357".charAt((int) taken - 1) - '0') >> parts) & 1) == 1;
    }

    @ParameterizedTest
    @CsvSource({"0.357,MISERE", "0.337,MISERE", "4.7,MISERE"})
    void divisionFindsTheSameSplitsAsTryingThemAll(String code, Convention convention) {
        Solution solution = solved(code, convention);
        Rule rule = solution.rule().orElseThrow();
        try (Search search = new Search(rule.ruleset(), convention)) {
            for (int round = 0; round < 40; round++) {
                LargePosition position =
                        LargePosition.of(random.longs(1 + round % 3, 1, 300).toArray());
                Moves moves = new Answers(search, solution)
                        .winningMoves(List.of(position), Answers.ALL_MOVES)
                        .get(0);
                assertThat(moves.leaving())
                        .as("%s", position)
                        .containsExactlyInAnyOrderElementsOf(IntStream.range(0, position.kinds())
                                .boxed()
                                .flatMap(kind -> rule.ruleset().options((int) position.heap(kind)).stream()
                                        .map(option -> position.replace(kind).plus(LargePosition.of(option))))
                                .distinct()
                                .filter(rule::isLoss)
                                .toList());
            }
        }
    }

    @Test
    void theFiniteMonoidOfARuleKeepsItsOutcomesHoweverManyHeapsThereAre() {
        Valuation monoid = solved("0.357", Convention.MISERE)
                .rule()
                .orElseThrow()
                .valuation(90)
                .orElseThrow();
        for (int round = 0; round < 3_000; round++) {
            Position position = Position.of(
                            random.ints(round % 70, 1, 3 + round % 9).toArray())
                    .plus(Position.of(90 - round % 7));
            assertThat(monoid.isLoss(monoid.of(position))).isEqualTo(loses357(LargePosition.of(position)));
        }
    }

    @Test
    void aRuleIsReadAsItWasStoredAndIsNoRuleOfAnotherGame() {
        Rule rule = solved("0.337", Convention.MISERE).rule().orElseThrow();
        int[] numbers = RuleNumbers.of(rule);
        assertThat(RuleNumbers.read(rule.ruleset(), Convention.MISERE, numbers)).isEqualTo(rule);
        assertThat(RuleNumbers.read(Ruleset.of("0.336"), Convention.MISERE, numbers)
                        .isProved(Budget.standard()))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.137", "0.77", "0.123"})
    void aGameWithNoSlopingLineGetsNoRule(String code) {
        Budget budget = Budget.standard();
        try (Quotients quotients = new Quotients(Ruleset.of(code), Convention.MISERE, 24, budget)) {
            assertThat(IntStream.rangeClosed(1, 24).allMatch(quotients::moveTo)).isTrue();
            assertThat(Rule.find(quotients.latest(), budget)).isEmpty();
        }
    }
}
