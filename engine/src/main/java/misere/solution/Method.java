package misere.solution;

import java.util.List;
import java.util.Optional;
import misere.game.LargePosition;

/** One way to find who wins. It keeps what it has learnt, and what it has failed at. {@link Game} orders them. */
interface Method {
    /** What it knows after a try at these positions, which may cover some of them or none. */
    Optional<? extends PartialOracle> learn(List<LargePosition> positions, Effort effort);

    /** What to add to the refusal of a position that no method covers. */
    default String whyNot(LargePosition position) {
        return "";
    }

    static long largest(List<LargePosition> positions) {
        return positions.stream().mapToLong(LargePosition::largest).max().orElse(0);
    }
}
