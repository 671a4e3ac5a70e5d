package misere.internal.search.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import misere.Oracle;
import misere.game.Convention;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.search.reduction.Generators;
import misere.internal.search.reduction.Split;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DomainTest {
    private static final int[] NO_CORE = {};

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 60));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theRanksNumberTheReachableCoresWithEveryOptionFirst(int seed) {
        Random random = new Random(seed * 7_919L);
        Ruleset game = Oracle.randomGame(random);
        Generators generators = new Generators(
                game, List.of(Convention.values()).get(seed % 3), Math.min(14, game.largestHeap()), false);
        Split split = new Split(generators, random.nextInt(5), () -> {});
        try (Domains domains = new Domains(generators, split.levels(), Oracle.budget(1))) {
            List<int[]> starts = Oracle.randomPositions(random, game, 3, 14, 24).stream()
                    .filter(position -> IntStream.of(position.heaps()).allMatch(game::has))
                    .map(domains::coreOf)
                    .toList();
            Domain domain = domains.rank(() -> domains.below(starts));
            Set<Position> reachable = reachable(starts, split);
            assertThat(domain.size()).isEqualTo(reachable.size());
            CorePath path = new CorePath(domain);
            for (Position core : reachable) {
                long rank = domain.rank(core.heaps(), NO_CORE);
                path.seek(rank);
                assertThat(path.core()).isEqualTo(core.heaps());
                options(core, split)
                        .forEach(option ->
                                assertThat(domain.rank(option.heaps(), NO_CORE)).isBetween(0L, rank - 1));
                for (int large = 1; large <= split.largeCount(); large++) {
                    assertThat(domain.rank(core.heaps(), new int[] {large}) != Domain.OUTSIDE)
                            .isEqualTo(reachable.contains(core.plus(Position.of(large))));
                }
            }
            Domain part =
                    domains.rank(() -> domains.below(starts.stream().limit(1).toList()));
            CorePath inPart = new CorePath(part);
            long[] next = {0};
            part.forEachRun(domain, (rank, larger, length) -> {
                for (assertThat(rank).isEqualTo(next[0]); next[0] < rank + length; next[0]++) {
                    inPart.seek(next[0]);
                    assertThat(domain.rank(inPart.core(), NO_CORE)).isEqualTo(larger + next[0] - rank);
                }
            });
            assertThat(next[0]).isEqualTo(part.size());
        }
    }

    private static Set<Position> reachable(List<int[]> starts, Split split) {
        Set<Position> seen = new HashSet<>(List.of(Position.EMPTY));
        Deque<Position> pending =
                new ArrayDeque<>(starts.stream().map(Position::of).toList());
        while (!pending.isEmpty()) {
            Position core = pending.pop();
            if (seen.add(core)) {
                pending.addAll(options(core, split));
            }
        }
        return seen;
    }

    private static List<Position> options(Position core, Split split) {
        List<Position> options = new ArrayList<>();
        for (int i = 0; i < core.count(); i++) {
            int[] rest = core.heaps();
            int large = rest[i];
            rest[i] = 0;
            for (Split.CoreMove move : split.moves(large)) {
                options.add(Position.of(rest).plus(Position.of(move.large())));
            }
        }
        return options;
    }

    /** The counts are those of a separate C++ program. */
    @ParameterizedTest
    @CsvSource({"0.137, 76, 28, 49555121", "0.137, 85, 28, 474119352", "0.547, 47, 17, 3427179", "0.642, 27, 3, 4798936"
    })
    void theSumsOfFiveHeapsHaveThePublishedNumberOfCores(String code, int heap, int cut, long cores) {
        Ruleset game = Ruleset.of(code);
        Generators generators = new Generators(game, Convention.MISERE, heap, false).withAllowance();
        try (Domains domains = new Domains(generators, generators.countTo(cut), Oracle.budget(1))) {
            assertThat(domains.size(domains.belowSums(game.heapsTo(heap), 5))).isEqualTo(cores);
        }
    }
}
