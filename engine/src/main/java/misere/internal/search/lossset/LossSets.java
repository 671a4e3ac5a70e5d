package misere.internal.search.lossset;

import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import misere.budget.Budget;
import misere.internal.search.diagram.NodeTable;
import misere.internal.search.diagram.OutOfNodes;
import misere.internal.search.diagram.Sets;
import misere.internal.search.diagram.SmallGame;
import misere.internal.search.diagram.Space;
import misere.internal.search.diagram.Witnesses;
import org.agrona.collections.Int2IntHashMap;
import org.agrona.collections.IntArrayList;

/**
 * The distinct loss sets, under numbers that never change. It only grows, so it is saved as a log, in pieces of ints:
 *
 * <pre>
 *  +---+----------------------------+-------------------------------------+
 *  | n |  n times: node id, weight  |  new nodes, as a NodeTable has them |
 *  +---+----------------------------+-------------------------------------+
 * </pre>
 */
public final class LossSets implements AutoCloseable {
    private static final String PURPOSE = "the loss sets";
    private static final int HEAP_BYTES_PER_SET = 40;
    private static final int NEW = -1;

    private final Budget budget;
    private final Space space;
    private final Sets sets;
    private final IntArrayList nodeOf = new IntArrayList();
    private final IntArrayList consistency = new IntArrayList();
    private final Int2IntHashMap numberOf = new Int2IntHashMap(NEW);
    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private int savedSets;
    private int savedNodes;

    public LossSets(SmallGame game, Budget budget) {
        this.budget = budget;
        space = new Space(game, budget, budget.memory(), Math.min(budget.memory() / 64, 8 << 20), () -> {});
        sets = new Sets(space);
        savedNodes = space.writer().end();
    }

    /**
     * The number of a loss set. Up to the weight {@code consistentTo} it is the set of losses for the wins that it was
     * solved from, which is all that guessing needs. Those wins hold only within the room of the core, so this weight
     * says nothing of how far the set is right, and no horizon may be extended by it.
     *
     * @param origin names the table of the source, for as long as its ids hold
     */
    int add(NodeTable source, int origin, int set, int consistentTo) {
        return holding(lock.writeLock(), () -> register(sets.copy(source::written, origin, set), consistentTo));
    }

    /** Takes a set from another collection, which must be the only one that {@code origin} has named and at rest. */
    public int add(LossSets other, int origin, int number, boolean unbounded) {
        int consistentTo = unbounded ? Space.EXACT : other.consistentTo(number);
        return add(other.space.nodes(), origin, other.nodeOf.getInt(number), consistentTo);
    }

    /** No work under the lock may pause: a thread that waits for it would never reach its own safepoint. */
    private <T> T holding(Lock held, Supplier<T> work) {
        held.lock();
        try {
            return work.get();
        } catch (OutOfNodes e) {
            throw e.explain(budget, PURPOSE);
        } finally {
            held.unlock();
        }
    }

    private int register(int node, int consistentTo) {
        int number = numberOf.get(node);
        if (number == NEW) {
            budget.reserve(HEAP_BYTES_PER_SET, PURPOSE);
            number = nodeOf.size();
            numberOf.put(node, number);
            nodeOf.addInt(node);
            consistency.addInt(consistentTo);
        }
        consistency.setInt(number, Math.max(consistentTo, consistency.getInt(number)));
        return number;
    }

    LossSetTrie newTrie() {
        return new LossSetTrie(space);
    }

    void insert(LossSetTrie trie, int code, int number) {
        holding(lock.writeLock(), () -> {
            trie.insert(code, nodeOf.getInt(number), consistency.getInt(number));
            return trie;
        });
    }

    /** A loss set as a set of another space. */
    public int copyTo(Sets target, int number) {
        return target.copy(
                node -> holding(lock.readLock(), () -> space.nodes().written(node)),
                0,
                read(number, (nodes, node) -> node));
    }

    /** What to make of a diagram. It must be brief, and must not poll. */
    public interface DiagramReader<T> {
        T of(NodeTable nodes, int node);
    }

    public <T> T read(int number, DiagramReader<T> reading) {
        return holding(lock.readLock(), () -> reading.of(space.nodes(), nodeOf.getInt(number)));
    }

    /** The weight that it was {@linkplain #add added} with, or the greatest of several. */
    public int consistentTo(int number) {
        return holding(lock.readLock(), () -> consistency.getInt(number));
    }

    /** Whether two are the same on the sums within a room. */
    boolean agree(int first, int second, int room) {
        return holding(
                lock.writeLock(),
                () -> new Witnesses(space).lightestDifference(nodeOf.getInt(first), nodeOf.getInt(second), room)
                        > room);
    }

    public int size() {
        return holding(lock.readLock(), nodeOf::size);
    }

    /** The pieces of the log that have not been handed out before. No other thread may be at work. */
    List<int[]> drain() {
        int count = nodeOf.size() - savedSets;
        if (count == 0) {
            return List.of();
        }
        int[] words = space.nodes().written(savedNodes, space.writer().end());
        int[] piece = new int[1 + 2 * count + words.length];
        piece[0] = count;
        for (int i = 0; i < count; i++) {
            piece[1 + 2 * i] = nodeOf.getInt(savedSets + i);
            piece[2 + 2 * i] = consistency.getInt(savedSets + i);
        }
        System.arraycopy(words, 0, piece, 1 + 2 * count, words.length);
        markSaved();
        return List.of(piece);
    }

    /** Reads back one piece of the log, before any thread starts. */
    void replay(int[] piece) {
        try {
            budget.check();
            space.writer().append(piece, 1 + 2 * piece[0]);
        } catch (OutOfNodes e) {
            throw e.explain(budget, PURPOSE);
        }
        for (int i = 0; i < piece[0]; i++) {
            register(piece[1 + 2 * i], piece[2 + 2 * i]);
        }
        markSaved();
    }

    private void markSaved() {
        savedSets = nodeOf.size();
        savedNodes = space.writer().end();
    }

    @Override
    public void close() {
        budget.release((long) HEAP_BYTES_PER_SET * nodeOf.size());
        space.close();
    }
}
