package misere.internal.search.diagram;

import java.util.Arrays;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import misere.budget.Budget;
import misere.internal.search.threads.Safepoint;

/** One thread's view of some {@link Diagrams}, with the stack on which its operations gather children. */
public final class Space implements AutoCloseable {
    /** The reach of a result that holds at every weight, and the room that asks for one. */
    public static final int EXACT = 1 << 28;

    /** A room that is more than any sum may weigh. Unlike {@link #EXACT}, it is less than the weight of no witness. */
    public static final int FAR = 1 << 23;

    public static final int OPERATIONS_PER_POLL = 1 << 12;
    private static final int MOST_PREFETCHED = 8;

    /** The result of a try that ran out of operations or of nodes. */
    static final int TOO_LONG = Integer.MIN_VALUE;

    final SmallGame game;
    final NodeTable nodes;
    final OperationCache cache;
    final int[] weights;
    int[] stack = new int[1 << 10];
    int top;

    /** The weight up to which the result of the last operation that took a room is right. Never less than the room. */
    int reach;

    private final Budget budget;
    private final Diagrams diagrams;
    private final NodeWriter writer;
    private final Safepoint safepoint;
    private long operations;
    private long accounted;
    private boolean isRagged;

    @SuppressWarnings("UnusedVariable") // Gives the reads of a prefetch an effect, so that they are kept.
    private int touched;

    private long operationLimit = Long.MAX_VALUE;

    /** A space with diagrams of its own, which closing it frees. */
    public Space(SmallGame game, Budget budget, long maxBytes, long maxCacheBytes, Safepoint safepoint) {
        this(new Diagrams(game, budget, maxBytes, maxCacheBytes, false), budget, safepoint);
    }

    /** A space on diagrams that stay the caller's to close. */
    public Space(Diagrams diagrams, Budget budget, Safepoint safepoint) {
        this.diagrams = diagrams;
        this.budget = budget;
        this.safepoint = safepoint;
        game = diagrams.game;
        nodes = diagrams.nodes;
        weights = diagrams.weights;
        writer = new NodeWriter(nodes, safepoint);
        cache = new OperationCache(diagrams.cache, safepoint);
    }

    /** For a small game that has gained generators on top. What is known of the lower ones stays, so none may change. */
    public void gainGenerators(int levels) {
        diagrams.readGenerators(levels);
    }

    public NodeWriter writer() {
        return writer;
    }

    public NodeTable nodes() {
        return nodes;
    }

    /** The weight up to which the result of the last operation that took a room is right. */
    public int reach() {
        return reach;
    }

    /** The operations computed so far, a measure of cost that is the same on every machine. */
    public long operations() {
        return operations;
    }

    /** Makes operations throw {@link OutOfNodes} after about this many more operations. */
    public void allowOperations(long more) {
        operationLimit = more == Long.MAX_VALUE ? more : operations + more;
        top = 0;
    }

    /**
     * Runs an operation in an unlimited room, which gives regular diagrams that other work can use too. If that takes
     * far longer than it does in this room, it settles for this room. Operands that are {@code ragged} get little time.
     * A room that is {@link #FAR} is no way out, so there it is the caller that limits the operations.
     */
    public int generously(int room, boolean ragged, IntUnaryOperator operation) {
        if (room == FAR) {
            return operation.applyAsInt(EXACT);
        }
        RetryBudget retries = diagrams.retries;
        try {
            isRagged = ragged;
            int regular = within(RetryBudget.first(ragged), operation, EXACT);
            if (regular != TOO_LONG) {
                return regular;
            }
            long before = operations;
            boolean cheap = within(retries.operations(ragged) / RetryBudget.worth(ragged), operation, room) != TOO_LONG;
            long more = cheap ? (operations - before) * RetryBudget.worth(ragged) : retries.operations(ragged);
            regular = within(Math.min(more, retries.operations(ragged)), operation, EXACT);
            if (regular != TOO_LONG) {
                return regular;
            }
            retries.wasted(operations - before + RetryBudget.first(ragged));
            isRagged = true;
            return operation.applyAsInt(room);
        } finally {
            isRagged = false;
        }
    }

    /** Another try in an unlimited room, with at most so many operations, and no more than {@link RetryBudget} allows. */
    int retry(long most, boolean ragged, IntUnaryOperator operation) {
        long before = operations;
        int regular = within(Math.min(most, diagrams.retries.operations(ragged)), operation, EXACT);
        if (regular == TOO_LONG) {
            diagrams.retries.wasted(operations - before);
        }
        return regular;
    }

    int within(long most, IntUnaryOperator operation, int room) {
        allowOperations(most);
        try {
            return operation.applyAsInt(room);
        } catch (OutOfNodes e) {
            return TOO_LONG;
        } finally {
            allowOperations(Long.MAX_VALUE);
        }
    }

    /** Tries an operation that takes no way out, as long as {@link RetryBudget} lets it. If it fails, gives {@code otherwise}. */
    public int patiently(boolean ragged, IntSupplier operation, int otherwise) {
        long before = operations;
        allowOperations(diagrams.retries.operations(ragged));
        try {
            return operation.getAsInt();
        } catch (OutOfNodes e) {
            if (!isOutOfOperations() && !e.isPastALimitOfForm()) {
                throw e;
            }
            diagrams.retries.wasted(operations - before);
            return otherwise;
        } finally {
            allowOperations(Long.MAX_VALUE);
        }
    }

    /** Says whether the operations since this was last said went into a diagram that is cut off. */
    public void account(boolean truncated) {
        if (truncated) {
            diagrams.retries.countTruncated(operations - accounted);
        }
        accounted = operations;
    }

    /** Whether it was the operations that ran out, and not the memory. */
    public boolean isOutOfOperations() {
        return operations > operationLimit;
    }

    /** Drops every node. */
    public void clear() {
        diagrams.clear();
        top = 0;
    }

    /** What is left of a room once {@code weight} is placed in it. */
    static int less(int room, int weight) {
        return room == EXACT ? EXACT : room - weight;
    }

    static int more(int reach, int weight) {
        return Math.min(EXACT, reach + weight);
    }

    int recall(Operation operation, int first, int second, int room) {
        int result = cache.get(operation.key(first, second), room);
        if (result != OperationCache.MISS) {
            reach = cache.reach();
        } else {
            countOperation();
        }
        return result;
    }

    /** It may pause. */
    void countOperation() {
        if (++operations % OPERATIONS_PER_POLL == 0) {
            budget.spend(OPERATIONS_PER_POLL);
            diagrams.retries.earn(OPERATIONS_PER_POLL);
            if (isRagged) {
                account(true);
            }
            safepoint.poll();
        }
        if (operations > operationLimit) {
            throw new OutOfNodes();
        }
    }

    /** Starts to read all that an operation on the children of two nodes will, so that the cache misses overlap. */
    void prefetchChildren(Operation operation, int a, int b, int level, int length) {
        for (int count = 0; count < Math.min(length, MOST_PREFETCHED); count++) {
            int left = nodes.child(a, level, count);
            int right = nodes.child(b, level, count);
            if (left != right && Math.min(left, right) > NodeTable.ALL) {
                boolean swap = left > right && operation != Operation.MINUS && operation != Operation.SOME_OUTSIDE;
                cache.prefetch(swap ? operation.key(right, left) : operation.key(left, right));
                touched += nodes.level(left) + nodes.level(right);
            }
        }
    }

    int remember(Operation operation, int first, int second, int result, int resultReach) {
        cache.put(operation.key(first, second), result, resultReach);
        reach = resultReach;
        return result;
    }

    int exact(int result) {
        reach = EXACT;
        return result;
    }

    void push(int child) {
        if (top == stack.length) {
            stack = Arrays.copyOf(stack, 2 * top);
        }
        stack[top++] = child;
    }

    /** Pops the children pushed since {@code base} into a node. */
    int pop(int level, int base, int preperiod) {
        return pop(level, base, preperiod, NodeTable.NONE, NodeTable.NONE);
    }

    /** The same, for a node that may well be one of these operands. */
    int pop(int level, int base, int preperiod, int a, int b) {
        int length = top - base;
        top = base;
        return writer.node(level, stack, base, preperiod, length, a, b);
    }

    /** Pops a list whose later children lie past the room. Any would do, and most lists alternate. */
    int cutOff(int level, int base) {
        return pop(level, base, Math.max(0, top - base - 2));
    }

    @Override
    public void close() {
        diagrams.close();
    }
}
