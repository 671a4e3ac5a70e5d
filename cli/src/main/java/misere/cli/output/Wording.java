package misere.cli.output;

import misere.analysis.Periodicity;
import misere.game.Ruleset;

/** What several commands say in the same way. */
public final class Wording {
    private Wording() {}

    /** A heap as a cell: a number, unless it needs the name of its game in a pool. */
    public static Object heap(Ruleset ruleset, int heap) {
        String label = ruleset.label(heap);
        return label.contains(":") ? label : heap;
    }

    public static String period(Periodicity found) {
        return "period " + found.period() + " from heap " + found.start() + ", proved by the heaps to "
                + found.provedAt();
    }
}
