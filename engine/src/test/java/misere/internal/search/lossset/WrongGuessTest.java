package misere.internal.search.lossset;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import misere.Oracle;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.Ruleset;
import misere.internal.search.diagram.Space;
import misere.internal.search.memo.Backing;
import misere.internal.search.reduction.Generators;
import misere.internal.search.reduction.Split;
import misere.internal.search.table.BlockCache;
import misere.internal.search.table.BlockFrame;
import misere.internal.search.table.Entry;
import misere.internal.search.table.GrowingTable;
import misere.internal.search.threads.Safepoint;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WrongGuessTest {
    /** Every loss set of Dawson's single heaps is put forward for every one of them, twice: the second time with masks. */
    @ParameterizedTest
    @ValueSource(ints = {6, 80, Space.FAR})
    void aGuessIsAcceptedExactlyWhenItIsTheLossSetUpToTheAim(int aim) {
        Budget budget = Oracle.budget(1);
        Split split = new Split(new Generators(Ruleset.of("dawson"), Convention.MISERE, 40, false), 20, () -> {});
        try (Codes codes = new Codes(split, Backing.NONE, budget);
                ProofCaches caches = new ProofCaches(split, Space.FAR - 1, codes, budget, 1 << 27);
                BlockCache cache = new BlockCache(budget, 0);
                GrowingTable blank = new GrowingTable(Backing.NONE, cache, BlockFrame.MOST_BITS, List::of, budget)) {
            Safepoint safepoint = () -> {};
            LossSetFinder finder = new LossSetFinder(caches, budget, safepoint);
            // No heap to 40 splits into two above the cut, so a core of one heap moves only to those, or to none.
            int[] codeOf = new int[split.largeCount() + 1];
            List<Options> cores = new ArrayList<>();
            for (int large = 0; large < codeOf.length; large++) {
                Split.CoreMove[] moves = split.moves(large);
                Options options = new Options(blank.table());
                // The table is blank, so each option is asked for by its rank, which here is its place in the list.
                options.start(
                        0,
                        80,
                        (place, unusedClass) -> Entry.of(
                                codeOf[Arrays.stream(moves[(int) place].large()).sum()], false));
                options.set(
                        LongStream.range(0, moves.length)
                                .map(place -> place << 24)
                                .toArray(),
                        0,
                        Arrays.stream(moves)
                                .mapToInt(move -> Options.move(move.group(), 0))
                                .toArray(),
                        moves.length);
                codeOf[large] = codes.firstCode(0, codes.number(0, Entry.code(finder.find(options))));
                cores.add(options);
            }

            Space space = new Space(caches.diagrams, budget, safepoint);
            Parts parts = new Parts(caches, space, safepoint);
            CoreParts core = new CoreParts(caches, parts, space.nodes());
            LossSetProof proof = new LossSetProof(caches, parts, core, space, safepoint);
            for (int large = 0; large < codeOf.length; large++) {
                core.gather(cores.get(large));
                for (int guess : Arrays.stream(codeOf).distinct().toArray()) {
                    Need need = proof.need(Options.target(guess, 0), aim);
                    assertThat(proof.holds(need, aim))
                            .as("loss set %d for heap %d above the cut", guess, large)
                            .isEqualTo(
                                    codes.lossSets.agree(codes.number(0, guess), codes.number(0, codeOf[large]), aim));
                    if (aim == Space.FAR || guess != codeOf[large]) {
                        assertThat(proof.holdsByMasks(need)).isEqualTo(guess == codeOf[large]);
                    }
                }
            }
            assertThat(Arrays.stream(codeOf).distinct().count()).isGreaterThan(10);
        }
    }
}
