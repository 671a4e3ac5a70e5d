package misere.internal.cores;

import java.util.Arrays;
import misere.internal.root.Options;
import misere.internal.root.Rows;

/**
 * The rows of the cores on a worker's stack. Each was known up to some place when its core was opened, and waits for
 * the roots of the options from {@code from} to {@code to}, which fill the other places.
 */
final class OpenRows {
    private final Rows rows;
    private long[] rests = new long[64];
    private int[] known = new int[rests.length];
    private int[] from = new int[rests.length];
    private int[] to = new int[rests.length];

    /** For each frame, where its rows end, and the generation of their ids. */
    private int[] ends = new int[64];

    private int[] generations = new int[ends.length];

    OpenRows(Rows rows) {
        this.rows = rows;
    }

    /** Returns the number that the frame's first row will have. */
    int openFrame(int depth) {
        if (depth == ends.length) {
            ends = Arrays.copyOf(ends, 2 * depth);
            generations = Arrays.copyOf(generations, 2 * depth);
        }
        ends[depth] = ends[depth - 1];
        generations[depth] = rows.generation();
        return ends[depth];
    }

    void add(int depth, long rest) {
        int at = ends[depth]++;
        if (at == rests.length) {
            rests = Arrays.copyOf(rests, 2 * at);
            known = Arrays.copyOf(known, 2 * at);
            from = Arrays.copyOf(from, 2 * at);
            to = Arrays.copyOf(to, 2 * at);
        }
        rests[at] = rest;
    }

    /** Finds what is known of the rows of the frame's rests. */
    void lookUp(int depth) {
        rows.findLongest(rests, known, ends[depth - 1], ends[depth]);
    }

    /** Gives a row its length, and returns its first place that has to be looked up. */
    int fit(int number, int length, int firstOption) {
        known[number] = rows.upTo(known[number], length);
        from[number] = firstOption;
        to[number] = firstOption + length - rows.length(known[number]);
        return rows.length(known[number]);
    }

    /** Whether the frame's rows can be completed. If not they have been dropped, and it has to be opened again. */
    boolean canComplete(int depth) {
        return ends[depth] == ends[depth - 1] || generations[depth] == rows.generation();
    }

    void complete(int depth, int[] roots, Options options) {
        for (int at = ends[depth - 1]; at < ends[depth]; at++) {
            if (from[at] < to[at]) {
                rows.prefetchChild(known[at]);
            }
        }
        for (int at = ends[depth - 1]; at < ends[depth]; at++) {
            int row = known[at];
            for (int option = from[at]; option < to[at]; option++) {
                row = rows.extend(row, roots[option]);
            }
            if (row != known[at]) {
                rows.remember(rests[at], row);
            }
            options.addRow(row);
        }
    }
}
