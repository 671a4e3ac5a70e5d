package misere.internal.cores;

import static misere.internal.memo.Entries.ABSENT;

import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import misere.budget.Budget;
import misere.game.InputException;
import misere.internal.diagram.Pause;
import misere.internal.diagram.Space;
import misere.internal.key.Encoding;
import misere.internal.memo.Memo;
import misere.internal.reduction.RowShapes;
import misere.internal.reduction.Split;
import misere.internal.root.Boundary;
import misere.internal.root.Dropped;
import misere.internal.root.Options;
import misere.internal.root.RootCaches;
import misere.internal.root.RootFinder;
import misere.internal.root.RootTable;
import misere.internal.root.Rows;
import misere.internal.solver.Worker;

/** Searches cores. A core's value is the number of its root, right up to the horizon less the core's own weight. */
final class CoreWorker extends Worker {
    private static final int ATTEMPTS_BEFORE_WAITING = 8;
    private static final long WAIT_NANOS = 100_000;

    final RootFinder finder;
    final Readings readings;

    /** The cores that some thread is solving in full, which is too slow to do twice. */
    private final Set<Long> claims;

    private final Memo memo;
    private final RootTable rootTable;
    private final Split split;
    private final RowShapes shapes;
    private final OpenRows open;
    private final int horizon;
    private final int maxRoot;
    private final Encoding encoding;

    private final Options options = new Options();
    private final int[] weights;
    private final int[] grundy;

    /** Decides which heap of a core is tried first. It differs between threads, so that they soon part ways. */
    private long turns;

    /** For each frame, what its core has. */
    private int[] rooms = {};

    private int[] boundaries = {};
    private int[] roots = {};
    private int[] groups = {};

    /** For each heap of the core being opened, the length of its row, or 0. */
    private final int[] lengths;

    CoreWorker(
            int number,
            Encoding encoding,
            RootCaches caches,
            Set<Long> claims,
            StepCount steps,
            Memo memo,
            Budget budget) {
        super(number, encoding, memo, budget);
        this.memo = memo;
        rootTable = caches.roots;
        split = caches.split;
        this.claims = claims;
        turns = number;
        horizon = caches.horizon;
        this.encoding = encoding;

        maxRoot = memo.maxValue();
        weights = split.generators().weightsAbove(split.levels());
        grundy = new int[weights.length];

        Arrays.setAll(grundy, large -> split.grundy(split.generator(large)));
        lengths = new int[heaps.length];
        finder = new RootFinder(caches, budget, new Pause() {
            @Override
            public void poll() {
                steps.add(Space.STEPS_PER_POLL);
                access.pollNow();
            }

            @Override
            public void alone(Runnable change) {
                access.alone(change);
            }
        });
        readings = new Readings(caches.roots, budget, DiagramSolver.bytesOfReadings(budget));
        shapes = caches.shapes;
        open = new OpenRows(finder.rows());
    }

    boolean knows(int[] core) {
        pose(encoding.encode(core, core.length));
        return access.get(keys[0], hashes[0]) != ABSENT;
    }

    /** The root of the sum of two cores. */
    int root(int[] core, int[] other) {
        long key = encodeSum(encoding, core, other, heaps);
        for (int attempt = 0; ; attempt++) {
            pose(key);
            access.poll();
            if (solveOptions(true)) {
                return roots[0];
            }
            // Another order of moves leads to other work. If there is none, leave the processor to the solver.
            turns = turns * 0x9E3779B97F4A7C15L + 1;
            if (attempt >= ATTEMPTS_BEFORE_WAITING) {
                LockSupport.parkNanos(WAIT_NANOS);
                access.pollNow();
            }
        }
    }

    /** Solves a core in full from its options, whatever the memo says of the core itself. */
    int rederive(long key) {
        pose(key);
        expand(key, false);
        solveOptions(false);
        while (true) {
            try {
                return finder.solve(topFrame());
            } catch (Dropped e) {
                finder.recover();
            }
        }
    }

    /** The weight up to which the root of a core is right. */
    int room(long key) {
        return roomOfHeaps(encoding.decode(key, heaps));
    }

    private int roomOfHeaps(int count) {
        int room = horizon;
        for (int i = 0; i < count; i++) {
            room -= weights[heaps[i]];
        }
        return room;
    }

    /** Finds the root of every option in the top frame. If it may yield, it gives up at a core that is claimed. */
    private boolean solveOptions(boolean yields) {
        int floor = depth;
        while (true) {
            int at = cursors[depth];
            int end = ends[depth];
            while (at < end && (roots[at] = access.get(keys[at], hashes[at])) != ABSENT) {
                at++;
            }
            cursors[depth] = at;
            if (at < end) {
                expand(keys[at], finder.wantsRows());
                continue;
            }
            if (depth == floor) {
                return true;
            }
            int core = cursors[depth - 1];
            if (!open.canComplete(depth)) {
                depth--;
                continue;
            }
            try {
                roots[core] = rootFromOptions(keys[core], hashes[core], yields);
            } catch (Dropped e) {
                finder.recover();
                depth--;
                continue;
            }
            if (roots[core] == ABSENT) {
                return false;
            }
            cursors[--depth]++;
            access.poll();
        }
    }

    private int rootFromOptions(long key, long hash, boolean yields) {
        // Another thread may have got here first.
        int root = access.peek(hash);
        if (root != ABSENT || (yields && !claims.isEmpty() && claims.contains(hash))) {
            return root;
        }
        root = finder.guess(topFrame());
        if (root >= 0) {
            access.put(key, hash, root);
            return root;
        }
        if (!claims.add(hash) && yields) {
            return ABSENT;
        }
        try {
            root = finder.solve(options);
            if (root > maxRoot) {
                throw new InputException("The search is past the limit of " + maxRoot
                        + " distinct roots in one table. More memory would not help; a lower --cut has fewer.");
            }
            access.put(key, hash, root);
            memo.keepFree(rootTable.bytesSoonNeeded());
            return root;
        } finally {
            claims.remove(hash);
        }
    }

    /** Opens a frame on a core's options. Those that {@code byRows} finds in a known row need no look-up. */
    private void expand(long key, boolean byRows) {
        int count = encoding.decode(key, heaps);
        int end = ends[depth];
        int first = (int) (((((turns + key) * 0x9E3779B97F4A7C15L) >>> Integer.SIZE) * count) >>> Integer.SIZE);
        int row = open.openFrame(depth + 1);
        chooseRows(key, count, first, byRows ? Rows.MOST_PER_CORE : 0);
        for (int j = 0; j < count; j++) {
            int i = j + first < count ? j + first : j + first - count;
            if (i == 0 || heaps[i] != heaps[i - 1]) {
                Split.Move[] moves = lengths[i] > 0 ? shapes.otherMoves(heaps[i]) : split.moves(heaps[i]);
                reserve(end + lengths[i] + moves.length);
                for (int place = lengths[i] > 0 ? open.fit(row++, lengths[i], end) : 0; place < lengths[i]; place++) {
                    groups[end] = Options.IN_ROW;
                    setOption(end++, encoding.move(key, heaps, count, i, shapes.added(place)));
                }
                for (Split.Move move : moves) {
                    groups[end] = move.group();
                    setOption(end++, encoding.move(key, heaps, count, i, move.large()));
                }
            }
        }
        access.prefetch(hashes, ends[depth], end);
        openFrame(end);
        describeFrame(count);
    }

    private void chooseRows(long key, int count, int first, int places) {
        for (int j = 0, rows = 0, left = places; j < count; j++) {
            int i = j + first < count ? j + first : j + first - count;
            int length = shapes.length(heaps[i]);
            boolean distinct = i == 0 || heaps[i] != heaps[i - 1];
            lengths[i] = distinct && length <= left && rows < Options.MOST_ROWS ? length : 0;
            if (lengths[i] > 0) {
                rows++;
                left -= length;
                open.add(depth + 1, encoding.move(key, heaps, count, i, shapes.added(0)));
            }
        }
        open.lookUp(depth + 1);
    }

    private void describeFrame(int count) {
        if (depth >= rooms.length) {
            rooms = Arrays.copyOf(rooms, 2 * depth);
            boundaries = Arrays.copyOf(boundaries, 2 * depth);
        }
        int value = 0;
        for (int i = 0; i < count; i++) {
            value ^= grundy[heaps[i]];
        }
        rooms[depth] = roomOfHeaps(count);
        boundaries[depth] = count == 0 ? Boundary.EMPTY_CORE : value;
    }

    private Options topFrame() {
        options.wrap(roots, groups, ends[depth - 1], ends[depth], boundaries[depth], rooms[depth]);
        open.complete(depth, roots, options);
        return options;
    }

    @Override
    protected void resize(int options) {
        super.resize(options);
        roots = Arrays.copyOf(roots, options);
        groups = Arrays.copyOf(groups, options);
    }

    @Override
    public void close() {
        readings.close();

        super.close();
    }
}
