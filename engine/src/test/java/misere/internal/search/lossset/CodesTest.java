package misere.internal.search.lossset;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import misere.MemoryBacking;
import misere.Oracle;
import misere.game.Convention;
import misere.game.Ruleset;
import misere.internal.search.reduction.Generators;
import misere.internal.search.table.BlockFrame;
import misere.internal.search.table.Entry;
import org.junit.jupiter.api.Test;

class CodesTest {
    private static final int CLASS = 5;

    private final MemoryBacking backing = new MemoryBacking(1);

    private Codes open() {
        return new Codes(new Generators(Ruleset.of("nim"), Convention.MISERE, 2, false), backing, Oracle.budget(1));
    }

    /** The code that the last of so many cores gets. */
    private static int afterUses(Codes codes, int number, int cores) {
        int entry = Entry.of(codes.take(CLASS, number), false);
        return Entry.code(
                IntStream.range(0, cores).map(core -> codes.use(CLASS, entry)).toArray()[cores - 1]);
    }

    @Test
    void aCommonLossSetThatComesAfterManyRareOnesStillFitsInAByte() {
        try (Codes codes = open()) {
            IntStream.range(0, 2_000).forEach(rare -> afterUses(codes, rare, 3));
            int code = afterUses(codes, 2_000, 100);
            assertThat(code).isLessThan(BlockFrame.ESCAPE);
            assertThat(codes.number(CLASS, code)).isEqualTo(2_000);
        }
    }

    @Test
    void everyCodeKeepsItsMeaningInTheLogAlsoOnceNoShortOneIsLeft() {
        int[] given = new int[300];
        try (Codes codes = open()) {
            for (int number = 0; number < given.length; number++) {
                given[number] = afterUses(codes, number, 1 << (number < BlockFrame.ESCAPE ? (number + 1) / 14 : 0));
                if (number % 7 == 0 || number == given.length - 1) {
                    backing.savePages(codes.drain(), List.of(), List.of(), 0, false);
                }
            }
        }
        assertThat(IntStream.of(given).filter(code -> code < BlockFrame.ESCAPE)).hasSize(BlockFrame.ESCAPE - 1);
        try (Codes codes = open()) {
            for (int number = 0; number < given.length; number++) {
                assertThat(codes.number(CLASS, given[number])).isEqualTo(number);
                assertThat(afterUses(codes, number, 1)).isEqualTo(given[number]);
            }
        }
    }
}
