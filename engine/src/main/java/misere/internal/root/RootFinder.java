package misere.internal.root;

import static misere.internal.root.RootTrie.NO_GUESS;

import java.util.stream.IntStream;
import misere.budget.Budget;
import misere.internal.diagram.Losses;
import misere.internal.diagram.NodeTable;
import misere.internal.diagram.OutOfNodes;
import misere.internal.diagram.Sets;
import misere.internal.diagram.Space;
import misere.internal.reduction.Split;

/**
 * One thread's way from a core's options to its root: a proved guess if there is one, else a full solve. Checks and
 * solves have a space each, because the nodes of checks are used again and again and those of solves are scratch.
 */
public final class RootFinder implements AutoCloseable {
    /** A solve out to the horizon gives a root that lighter cores can use too. It is worth this many steps. */
    static final long GENEROUS_STEPS = Long.getLong("generous", 1_000_000);

    /** Scratch nodes are dropped past this many words, even where the budget would hold more. */
    private static final int SCRATCH_WORDS = Integer.getInteger("scratch", 8 << 20);

    private static final int CHECK_WORDS = Integer.getInteger("checkw", 32 << 20);

    private final Split split;
    private final int horizon;
    private final RootTable roots;
    private final Budget budget;
    private final Space checks;
    private final Space scratch;
    private final Parts parts;
    private final Guesser guesser;
    private final Sets sets;
    private final Losses losses;
    public long solves, exact, us, tight, solveNanos, clears;

    public RootFinder(Split split, int horizon, RootTable roots, Budget budget, long maxBytes, Runnable poll) {
        this.split = split;
        this.horizon = horizon;
        this.roots = roots;
        this.budget = budget;
        checks = new Space(split, budget, maxBytes * 3 / 8, Integer.getInteger("ccache", 32) << 20, poll);
        scratch = new Space(split, budget, maxBytes * 3 / 8, Integer.getInteger("scache", 16) << 20, poll);
        parts = new Parts(split, roots, checks, budget, maxBytes / 4);
        guesser = new Guesser(split, roots, parts, checks);
        sets = new Sets(scratch);
        losses = new Losses(scratch, horizon);
    }

    /** The number of a known root that is proved right within the core's room, or a negative number. */
    public int guess(Options options) {
        int root = NO_GUESS;
        try {
            if (checks.nodes().end() > CHECK_WORDS) {
                parts.clear();
                clears++;
            }
            root = guesser.provedRoot(options);
        } catch (OutOfNodes e) {
            parts.clear();
            clears++;
        }
        return root;
    }

    /** Finds the root with no guess. */
    public int solve(Options options) {
        solves++;
        long t = System.nanoTime();
        try {
        if (scratch.nodes().end() > SCRATCH_WORDS) {
            scratch.clear();
        }
        int root = trySolve(options, Space.EXACT, GENEROUS_STEPS);
        if (root == NO_GUESS) {
            tight++;
            root = trySolve(options, options.room, Long.MAX_VALUE);
        }
        if (root == NO_GUESS) {
            scratch.clear();
            root = trySolve(options, options.room, Long.MAX_VALUE);
        }
        if (root == NO_GUESS) {
            throw budget.exhausted("the diagrams of one position");
        }
        return root;
        } finally { solveNanos += System.nanoTime() - t; }
    }

    private int trySolve(Options options, int room, long steps) {
        scratch.allowSteps(steps);
        try {
            long s0 = scratch.steps();
            int[] all = partsOf(options);
            int won = Boundary.of(options.boundary, split.generators().convention(), sets, split.levels());
            for (int part : all) {
                won = sets.union(won, part, room);
            }
            us += scratch.steps() - s0;
            int root = losses.solve(won, split.levels(), room);
            exact += scratch.reach() == Space.EXACT ? 1 : 0;
            return roots.add(scratch.nodes(), root, scratch.reach());
        } catch (OutOfNodes e) {
            return NO_GUESS;
        }
    }

    /** Oldest first: old parts are simple and cover much, and like cores share the first unions. */
    private int[] partsOf(Options options) {
        IntStream.Builder all = IntStream.builder();
        for (int i = options.from; i < options.to; i++) {
            int option = roots.copyTo(sets, options.roots[i]);
            for (int smallPart : split.group(options.groups[i])) {
                all.add(sets.shift(option, split.smallPart(smallPart)));
            }
        }
        return all.build().sorted().toArray();
    }

    /** The table in which {@link #node} gives a root. */
    public NodeTable nodes() {
        return checks.nodes();
    }

    /** A root's diagram, valid until the next call to this finder. */
    public int node(int root) {
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                return parts.root(root);
            } catch (OutOfNodes e) {
                parts.clear();
            }
        }
        throw budget.exhausted("the diagram of one position");
    }

    /** The diagram operations computed so far. */
    public long steps() {
        return checks.steps() + scratch.steps();
    }

    @Override
    public String toString() {
        return "solves " + solves + " tight " + tight + " solveS " + solveNanos / 1e9 + " checkSteps " + checks.steps() + " solveSteps " + scratch.steps() + " checkWords " + checks.nodes().end() + " parts " + parts.nodes.length + " clears " + clears + " roots " + roots.size() + " rootWords " + roots.words() + " exact " + exact + " unionSteps " + us + " scrW " + scratch.nodes().end() + "\n   chk " + java.util.Arrays.toString(checks.by) + " scr " + java.util.Arrays.toString(scratch.by);
    }

    @Override
    public void close() {
        parts.close();
        checks.close();
        scratch.close();
    }
}
