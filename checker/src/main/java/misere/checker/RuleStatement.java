package misere.checker;

import java.util.List;
import java.util.Map;

/**
 * A rule as the checker has read it, so that what is printed is what was proved.
 *
 * @param game the game's name
 * @param play its ending: misere, normal or pass
 * @param moves its moves, as a sentence
 * @param families for each family, the letters of its tops, largest first
 * @param counters the letters of the counters
 * @param rows the weights of the heaps
 * @param cases a sum is a loss exactly when it meets all the conditions of one of these
 */
public record RuleStatement(
        String game,
        String play,
        String moves,
        List<List<String>> families,
        List<String> counters,
        List<StatedWeight> rows,
        List<List<StatedCondition>> cases) {
    /**
     * The heaps {@code heap + t * period}, which weigh {@code weight + t * step}, for t = 0, 1, 2 and so on.
     *
     * @param heap the first of them
     * @param period 0 for a row of one heap
     * @param family their family, from 1, or 0 for none
     * @param weight a number for each counter
     * @param step likewise
     */
    public record StatedWeight(int heap, int period, int family, List<Integer> weight, List<Integer> step) {}

    /**
     * A linear condition on a summary.
     *
     * @param form its left-hand side, such as x-3b
     * @param factors the same, as the factor of each letter
     * @param relation the sign between the sides
     * @param value its right-hand side
     * @param modulus that of a congruence, and otherwise 0
     */
    public record StatedCondition(String form, Map<String, Integer> factors, String relation, int value, int modulus) {}
}
