package misere.internal.lossset;

import java.util.Arrays;
import misere.internal.diagram.GrundyClasses;
import misere.internal.table.Entry;

/**
 * All that the loss set of a core depends on. It is filled anew for core after core. Option i leads to a core with the
 * code and the Grundy class in {@code targets[i]}, and leaves any one small part of the group {@code groups[i]}.
 */
public final class Options {
    private static final int CLASS_BITS = 3;

    public int[] targets = {};
    public int[] groups = {};
    public int count;

    /** All the entries of the options, united bit by bit. */
    public int entryBits;

    /** The Grundy value of the core. */
    int grundy;

    /** The weight up to which its loss set has to be right. */
    int room;

    /** Starts with no options, and room for so many. */
    public void start(int grundy, int room, int most) {
        this.grundy = grundy;
        this.room = room;
        count = 0;
        entryBits = 0;
        if (most > targets.length) {
            targets = Arrays.copyOf(targets, 2 * most);
            groups = Arrays.copyOf(groups, 2 * most);
        }
    }

    public static int target(int code, int grundyClass) {
        return code << CLASS_BITS | grundyClass;
    }

    static int code(int target) {
        return target >>> CLASS_BITS;
    }

    /** Whether none is a hole, or has a code that is not in the log. */
    public boolean areKnownTo(Codes codes) {
        return Arrays.stream(targets, 0, count)
                .allMatch(target -> code(target) > 0 && code(target) <= codes.count(GrundyClasses.of(target)));
    }

    int grundyClass() {
        return GrundyClasses.of(grundy);
    }

    /** As {@link Boundary#of} takes it. Only the empty core has no option. */
    int boundary() {
        return count == 0 ? Boundary.EMPTY_CORE : grundy;
    }

    /** Whether the loss set of some option is truncated. */
    boolean leadsToTruncated() {
        return Entry.isTruncated(entryBits);
    }
}
