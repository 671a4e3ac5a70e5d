package misere.internal.search.lossset;

import java.util.stream.IntStream;
import misere.internal.search.domain.Domain;
import misere.internal.search.table.CoreTable;
import misere.internal.search.table.Entry;

/**
 * All that the loss set of a core depends on. It is filled anew for core after core. An option stands for the moves that
 * lead to one rank. Its <i>kind</i> is the group of small parts that they leave, above the bits by which they change the
 * class of the core. Its <i>target</i> is the code at that rank, above the class there.
 */
public final class Options {
    private static final int CLASS_BITS = Codes.CLASS_BITS;

    /** What to read in place of a hole. It may pause. */
    public interface Holes {
        int entry(long rank, int codeClass);
    }

    int count;

    /** A cursor at each one's rank. */
    long[] cursors = {};

    int[] kinds = {};
    CoreTable table;

    /** The Grundy value of the core. */
    int grundy;

    /** The weight up to which its loss set has to be right. */
    int room;

    private Holes holes = (rank, codeClass) -> Entry.HOLE;

    public Options(CoreTable table) {
        this.table = table;
    }

    public static int move(int group, int change) {
        return group << CLASS_BITS | change;
    }

    static int target(int code, int codeClass) {
        return code << CLASS_BITS | codeClass;
    }

    static int code(int target) {
        return target >>> CLASS_BITS;
    }

    /** Starts on a core with no options. */
    public void start(int coreGrundy, int coreRoom, Holes inPlaceOfHoles) {
        grundy = coreGrundy;
        room = coreRoom;
        // Each write of a reference marks a card of the garbage collector, and threads would fight over that cache
        // line.
        if (holes != inPlaceOfHoles) {
            holes = inPlaceOfHoles;
        }
        count = 0;
    }

    /** Takes so many cursors, from one on, and as many kinds, from the first. */
    public void set(long[] someCursors, int from, int[] someKinds, int many) {
        if (many > cursors.length) {
            cursors = new long[2 * many];
            kinds = new int[cursors.length];
        }
        System.arraycopy(someCursors, from, cursors, 0, many);
        System.arraycopy(someKinds, 0, kinds, 0, many);
        count = many;
    }

    public int count() {
        return count;
    }

    /** It may pause. */
    int entry(int i) {
        int entry = table.peek(Domain.rank(cursors[i]));
        return entry != Entry.HOLE ? entry : holes.entry(Domain.rank(cursors[i]), classOf(i));
    }

    int group(int i) {
        return kinds[i] >>> CLASS_BITS;
    }

    int classOf(int i) {
        return Codes.classOf(kinds[i] ^ grundy);
    }

    /** It may pause. */
    int target(int i) {
        return target(Entry.code(entry(i)), classOf(i));
    }

    /** The target as far as the cache has it. That of a hole has the code 0. */
    int peekTarget(int i) {
        return target(Entry.code(table.peek(Domain.rank(cursors[i]))), classOf(i));
    }

    /** Whether none is a hole, or has a code that is not in the log. */
    public boolean areKnownTo(Codes codes) {
        return IntStream.range(0, count)
                .map(this::target)
                .allMatch(target -> codes.has(Codes.classOf(target), code(target)));
    }

    int codeClass() {
        return Codes.classOf(grundy);
    }

    /** As {@link Boundary#of} takes it. Only the empty core has no option. */
    int boundary() {
        return count == 0 ? Boundary.EMPTY_CORE : grundy;
    }
}
