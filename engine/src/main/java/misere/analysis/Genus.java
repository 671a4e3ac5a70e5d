package misere.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import misere.game.Position;
import misere.search.Oracle;

/**
 * Conway's genus of a sum.
 *
 * @param grundy its normal-play value
 * @param exponents its misère values beside 0, 1, 2, ... Nim heaps of two, the last two of which alternate for ever
 */
public record Genus(int grundy, List<Integer> exponents) {
    /**
     * Whether some position of Nim has the genus. That does not make a sum add like Nim: it must be tame, with such a
     * genus at every position that it can come to.
     */
    public enum Tameness {
        /** That of a sum of heaps of one. */
        FICKLE,
        /** That of a Nim position with a larger heap. */
        FIRM,
        /** That of no Nim position. */
        WILD;

        /** The name that tables print. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Drops the exponents that the alternation implies, so that equal genera are equal records. */
    public Genus {
        int length = exponents.size();
        while (length > 2 && exponents.get(length - 1).equals(exponents.get(length - 3))) {
            length--;
        }
        exponents = List.copyOf(exponents.subList(0, length));
    }

    /** The genus with this Grundy value and these misère values. */
    public static Genus of(int grundy, int... exponents) {
        return new Genus(grundy, Arrays.stream(exponents).boxed().toList());
    }

    /** The genus of each position. It is the misère one, whatever the convention. */
    public static List<Genus> of(Oracle game, List<Position> positions) {
        List<int[]> exponents = game.misereValues(positions);
        return IntStream.range(0, positions.size())
                .mapToObj(i -> of(game.grundyValue(positions.get(i)), exponents.get(i)))
                .toList();
    }

    /** Fickle, firm or wild. */
    public Tameness kind() {
        if (equals(of(0, 1, 2, 0)) || equals(of(1, 0, 3, 1))) {
            return Tameness.FICKLE;
        }
        return equals(of(grundy, grundy, grundy ^ 2)) ? Tameness.FIRM : Tameness.WILD;
    }

    /** As in {@code 3^1431} or {@code 8^0208(10)}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(grundy + "^");
        exponents.forEach(value -> text.append(value < 10 ? value.toString() : "(" + value + ")"));
        return text.toString();
    }
}
