package misere.internal.search.domain;

import java.util.Arrays;
import misere.internal.search.memo.Unchecked;

/**
 * A set of cores that is closed under moves, ranked from 0 with no gap. Cores are ordered as words, largest heap first.
 * A move replaces a heap by smaller ones, so every option ranks before its core.
 *
 * <p>A <i>cursor</i> stands for the first heaps of a word: their rank as a core, and the state that lists the heaps
 * that may follow. A state is a row of edges, one for each heap. An edge is what following it adds to a cursor:
 * the cores that it skips, and the way to the next state. That of heap 0 is 0, so following no heap needs no branch.
 *
 * <pre>
 *  64                       24            0
 *  +------------------------+-------------+
 *  |          rank          |    state    |
 *  +------------------------+-------------+
 * </pre>
 *
 * It is made from, and stored as, the nodes of its {@linkplain Families diagram}, numbered from 1 with the whole domain
 * last. Each is three ints: its top, and how far back its families without and with that heap are. Node 0 is the empty
 * core alone.
 */
public final class Domain {
    private static final int STATE_BITS = 24;
    public static final long MOST_CORES = (1L << (Long.SIZE - STATE_BITS)) - 1;

    /** The rank of a core that the domain lacks. */
    public static final long OUTSIDE = -1;

    public static final Domain EMPTY_CORE = new Domain(new int[0]);

    private static final int MOST_EDGES = 1 << STATE_BITS;
    private static final int NODE = 3;
    private static final short NO_EDGE = -1;

    public final long[] edges;

    /** For each edge, the largest heap that may follow it. A state may list larger ones for other edges that share it. */
    final short[] tops;

    final long start;
    private final int[] nodes;
    private final long size;

    public Domain(int[] nodes) {
        this.nodes = nodes;
        int last = nodeCount();
        long[] sizes = new long[last + 1];
        sizes[0] = 1;
        for (int node = 1; node <= last; node++) {
            sizes[node] = sizes[without(node)] + sizes[with(node)];
        }
        size = sizes[last];
        int[] states = new int[last + 1];
        boolean[] ownsState = new boolean[last + 1];
        edges = new long[layOut(states, ownsState) + top(last)];
        tops = new short[edges.length];
        Arrays.fill(tops, NO_EDGE);
        for (int owner = 1; owner <= last; owner++) {
            int state = states[owner];
            for (int node = ownsState[owner] ? owner : 0; node > 0; node = without(node)) {
                // A heap that cannot follow skips as many cores as the next one that can.
                Arrays.fill(
                        edges,
                        state + top(without(node)) + 1,
                        state + top(node) + 1,
                        sizes[without(node)] << STATE_BITS);
                edges[state + top(node)] += states[with(node)] - state;
                tops[state + top(node)] = (short) top(with(node));
            }
        }
        start = states[last];
    }

    /** Gives each node a state, and returns the number of edges. A node shares its state with those it leaves by dropping tops. */
    private int layOut(int[] states, boolean[] ownsState) {
        long count = 1;
        for (int owner = nodeCount(); owner > 0; owner--) {
            if (states[owner] == 0) {
                ownsState[owner] = true;
                for (int node = owner; node > 0 && states[node] == 0; node = without(node)) {
                    states[node] = (int) count;
                }
                count += top(owner) + 1;
                if (count > MOST_EDGES) {
                    throw TooManyCores.of(size);
                }
            }
        }
        return (int) count;
    }

    int nodeCount() {
        return nodes.length / NODE;
    }

    int top(int node) {
        return node == 0 ? 0 : nodes[NODE * node - 3];
    }

    int without(int node) {
        return node - nodes[NODE * node - 2];
    }

    int with(int node) {
        return node - nodes[NODE * node - 1];
    }

    public int[] nodes() {
        return nodes;
    }

    public long size() {
        return size;
    }

    /** The largest heap of any core. */
    public int top() {
        return top(nodeCount());
    }

    /** The memory that it takes. */
    public long bytes() {
        return (long) edges.length * (Long.BYTES + Short.BYTES) + (long) nodes.length * Integer.BYTES;
    }

    /** The number of cores that have no heap above this one. They come first. */
    public long sizeUpTo(int heap) {
        return heap >= top() ? size : rank(follow(edges, start, heap + 1));
    }

    static int state(long cursor) {
        return (int) cursor & (MOST_EDGES - 1);
    }

    public static long rank(long cursor) {
        return cursor >>> STATE_BITS;
    }

    /** The cursor after one more heap. Any heap of the domain may be tried, but if it cannot follow the result means nothing. */
    public static long follow(long[] edges, long cursor, int heap) {
        return cursor + Unchecked.get(edges, (cursor & (MOST_EDGES - 1)) + heap);
    }

    /** The rank of the sum of two cores, each ascending, or {@link #OUTSIDE}. */
    public long rank(int[] core, int[] other) {
        long cursor = start;
        int top = top();
        for (int i = core.length - 1, j = other.length - 1; i >= 0 || j >= 0; ) {
            int heap = j < 0 || (i >= 0 && core[i] >= other[j]) ? core[i--] : other[j--];
            int edge = state(cursor) + heap;
            if (heap > top || tops[edge] == NO_EDGE) {
                return OUTSIDE;
            }
            top = tops[edge];
            cursor += edges[edge];
        }
        return rank(cursor);
    }

    /** Receives a stretch of cores that are neighbours in two domains. */
    public interface Stretches {
        void accept(long rank, long rankInLarger, long length);
    }

    /** Gives all cores in order, in stretches, with their ranks in a domain that holds this one. */
    public void forEachRun(Domain larger, Stretches runs) {
        forEachRun(start, top(), size, larger, larger.start, larger.top(), larger.size, runs);
    }

    private void forEachRun(
            long cursor, int top, long end, Domain larger, long other, int otherTop, long otherEnd, Stretches runs) {
        long rank = rank(cursor);
        long otherRank = rank(other);
        // One holds the other, so as far as they have as many cores they have the same ones.
        int heap = 0;
        long length = 1;
        for (; heap < top; heap++) {
            long next = after(cursor, heap + 1, top, end) - rank;
            if (next != larger.after(other, heap + 1, otherTop, otherEnd) - otherRank) {
                break;
            }
            length = next;
        }
        runs.accept(rank, otherRank, length);
        for (heap++; heap <= top; heap++) {
            int edge = state(cursor) + heap;
            int otherEdge = state(other) + heap;
            if (tops[edge] != NO_EDGE) {
                forEachRun(
                        cursor + edges[edge],
                        tops[edge],
                        after(cursor, heap, top, end),
                        larger,
                        other + larger.edges[otherEdge],
                        larger.tops[otherEdge],
                        larger.after(other, heap, otherTop, otherEnd),
                        runs);
            }
        }
    }

    /** The first rank after the cores that go on from a cursor with a heap, where all that go on from it stop at {@code end}. */
    long after(long cursor, int heap, int top, long end) {
        return heap == top ? end : rank(follow(edges, cursor, heap + 1));
    }
}
