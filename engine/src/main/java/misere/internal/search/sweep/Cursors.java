package misere.internal.search.sweep;

import static misere.internal.search.domain.Domain.follow;
import static misere.internal.search.memo.Unchecked.get;
import static misere.internal.search.memo.Unchecked.set;
import static misere.internal.search.sweep.CoreMoves.FROM;
import static misere.internal.search.sweep.CoreMoves.HEAP;
import static misere.internal.search.sweep.CoreMoves.STEP;
import static misere.internal.search.sweep.CoreMoves.TO;

import java.util.Arrays;
import java.util.List;
import misere.internal.search.domain.CorePath;
import misere.internal.search.lossset.Options;
import misere.internal.search.table.CoreTable;

/**
 * One thread's way from a rank to the options there. For each depth along the core's path it has a cursor at each node of
 * the {@link CoreMoves} of the heaps so far. A new heap is the core's smallest, so most cursors just follow it. Only a node
 * whose own last heap is smaller still must have that at its end, and is found again from its parent.
 */
final class Cursors {
    /** What is known of the first heaps of the path. Its places and steps are those of the depth before, and then its own. */
    private static final class Depth {
        int grundy;
        int room;
        int options;
        int partials;
        int steps;

        /** The depth at which its last heap first came. */
        int first;

        /** At the place plus {@link #partials}. */
        long[] cursors = {};
    }

    final CoreTable table;

    private final List<CoreMoves> moves;
    private final long[] edges;
    private final CorePath path;
    private final Options options;
    private Depth[] depths = {new Depth()};
    private int[] kinds = {};
    private int[] steps = {};

    Cursors(List<CoreMoves> moves, int horizon, CoreTable table) {
        this.moves = moves;
        this.table = table;
        edges = table.domain.edges;
        path = new CorePath(table.domain);
        options = new Options(table);
        depths[0].room = horizon;
    }

    /** They hold until the next call. */
    Options optionsOf(long rank, Options.Holes holes) {
        for (int depth = path.seek(rank) + 1; depth <= path.depth(); depth++) {
            advance(depth);
        }
        Depth last = depths[path.depth()];
        options.start(last.grundy, last.room, holes);
        options.set(last.cursors, last.partials, kinds, last.options);
        return options;
    }

    private void advance(int depth) {
        if (depth == depths.length) {
            depths = Arrays.copyOf(depths, depth + 1);
            depths[depth] = new Depth();
        }
        Depth before = depths[depth - 1];
        Depth now = depths[depth];
        int heap = path.heap(depth);
        CoreMoves added = moves.get(heap - 1);
        now.grundy = before.grundy ^ added.grundy();
        now.room = before.room - added.weight();
        if (heap == path.heap(depth - 1)) {
            now.first = before.first;
            makeRoom(now, before.options, before.partials, before.steps);
        } else {
            now.first = depth;
            add(added, before, now, path.cursor(depth - 1));
        }
        int count = before.partials + before.options;
        followAll(edges, heap, before.cursors, count, now.cursors, now.partials - before.partials);
        for (int each = now.first; heap > 1 && each > 0; each = depths[each - 1].first) {
            stepBelow(heap, depths[each - 1].steps, depths[each].steps, now);
        }
    }

    private void makeRoom(Depth now, int optionCount, int partials, int stepsEnd) {
        now.options = optionCount;
        now.partials = partials;
        now.steps = stepsEnd;
        if (partials + optionCount > now.cursors.length) {
            now.cursors = new long[2 * (partials + optionCount)];
        }
        if (optionCount > kinds.length || stepsEnd > steps.length) {
            kinds = Arrays.copyOf(kinds, Math.max(kinds.length, 2 * optionCount));
            steps = Arrays.copyOf(steps, Math.max(steps.length, 2 * stepsEnd));
        }
    }

    /** The moves in a new heap start from the core without it. */
    private void add(CoreMoves added, Depth before, Depth now, long parent) {
        int[] own = added.steps();
        int[] ownKinds = added.kinds();
        makeRoom(now, before.options + ownKinds.length, before.partials + added.partials(), before.steps + own.length);
        for (int i = 0; i < ownKinds.length; i++) {
            set(kinds, (long) before.options + i, ownKinds[i]);
        }
        for (long at = 0, to = before.steps; at < own.length; at += STEP, to += STEP) {
            set(steps, to + HEAP, get(own, at + HEAP));
            set(steps, to + FROM, after(before, get(own, at + FROM)));
            set(steps, to + TO, after(before, get(own, at + TO)));
        }
        now.cursors[now.partials + after(before, added.root())] = parent;
    }

    private static int after(Depth before, int place) {
        return place + (place < 0 ? -before.partials : before.options);
    }

    private static void followAll(long[] edges, int heap, long[] from, int count, long[] to, long offset) {
        for (int i = 0; i < count; i++) {
            set(to, offset + i, follow(edges, get(from, i), heap));
        }
    }

    /** Takes those of one heap's steps whose own heap is below this one. */
    private void stepBelow(int heap, int first, int end, Depth now) {
        int[] all = steps;
        int from = end;
        while (from > first && get(all, from - STEP + HEAP) < heap) {
            from -= STEP;
        }
        long[] cursors = now.cursors;
        long zero = now.partials;
        for (int at = from; at < end; at += STEP) {
            long parent = get(cursors, zero + get(all, at + FROM));
            set(cursors, zero + get(all, at + TO), follow(edges, parent, get(all, at + HEAP)));
        }
    }
}
