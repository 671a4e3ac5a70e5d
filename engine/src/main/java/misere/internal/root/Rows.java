package misere.internal.root;

import static misere.internal.root.RowTable.EMPTY;
import static misere.internal.root.RowTable.LAST_CHILD;
import static misere.internal.root.RowTable.LENGTH;
import static misere.internal.root.RowTable.PARENT;
import static misere.internal.root.RowTable.PARTS;
import static misere.internal.root.RowTable.RECORD;
import static misere.internal.root.RowTable.ROOT;
import static misere.internal.root.RowTable.VERDICT;

import misere.internal.diagram.Arena;
import misere.internal.diagram.OperationCache;
import misere.internal.diagram.OutOfNodes;
import misere.internal.diagram.Pause;
import misere.internal.reduction.RowShapes;

/**
 * One thread's way to the rows: lists of roots, each held once, as a row and one more root. Few roots are common, so a
 * row comes up again and again, and what its moves contribute to a check is found only once. Rows are a cache: once they
 * are {@link Dropped}, they are read off the memo again.
 */
public final class Rows {
    /** The most roots that the rows of one core may hold. */
    public static final int MOST_PER_CORE = 1 << 10;

    private final RootCaches caches;
    private final Parts parts;
    private final Pause pause;
    private final Arena records;
    private final Arena lists;
    private final Arena.Cursor nextRecord;
    private final Arena.Cursor nextList;
    private final OperationCache longest;
    private final PartSet distinct = new PartSet();

    @SuppressWarnings("UnusedVariable") // Gives the reads of a prefetch an effect, so that they are kept.
    private int touched;

    Rows(RootCaches caches, Parts parts, Pause pause) {
        this.caches = caches;
        this.parts = parts;
        this.pause = pause;
        records = caches.rows.records;
        lists = caches.rows.lists;
        nextRecord = records.new Cursor(pause);
        nextList = lists.new Cursor(pause);
        longest = new OperationCache(caches.rows.longest, pause);
    }

    /** Changes whenever the rows are dropped, which ends every id. */
    public int generation() {
        return caches.drops();
    }

    /** Sets {@code rows[i]} to the longest known row of {@code rests[i]}. The reads come in batches, to overlap. */
    public void findLongest(long[] rests, int[] rows, int from, int to) {
        for (int i = from; i < to; i++) {
            longest.prefetch(rests[i] + 1);
        }
        for (int i = from; i < to; i++) {
            rows[i] = Math.max(EMPTY, longest.get(rests[i] + 1, 0));
        }
        for (int i = from; i < to; i++) {
            touched += length(rows[i]);
        }
    }

    /** The start of a row, up to this length. */
    public int upTo(int row, int length) {
        int start = row;
        while (length(start) > length) {
            start = records.word(start + PARENT);
        }
        return start;
    }

    public void remember(long rest, int row) {
        longest.put(rest + 1, row, 0);
    }

    public int length(int row) {
        return records.word(row + LENGTH);
    }

    /** Starts to read the row that most likely comes of extending this one. */
    public void prefetchChild(int row) {
        touched += length(records.published(row + LAST_CHILD));
    }

    /** The row with one more root. */
    public int extend(int row, int root) {
        int child = records.published(row + LAST_CHILD);
        if (child == EMPTY || records.word(child + ROOT) != root) {
            child = intern(row, root);
            records.publish(row + LAST_CHILD, child);
        }
        return child;
    }

    private int intern(int parent, int root) {
        int hash = (int) (((((long) root << Integer.SIZE) + parent) * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
        int slot = records.firstSlot(hash);
        while (true) {
            long entry = records.entry(slot);
            if (entry != 0) {
                int row = (int) entry;
                if (Arena.hasHash(entry, hash)
                        && records.word(row + PARENT) == parent
                        && records.word(row + ROOT) == root) {
                    return row;
                }
                slot = records.nextSlot(slot);
            } else if (!nextRecord.hasRoom(RECORD)) {
                makeRoom(nextRecord, RECORD);
                slot = records.firstSlot(hash);
            } else if (records.claim(slot, hash, write(nextRecord.next(), parent, root))) {
                return nextRecord.take(RECORD);
            }
        }
    }

    private int write(int row, int parent, int root) {
        records.setWord(row + PARENT, parent);
        records.setWord(row + ROOT, root);
        records.setWord(row + LENGTH, length(parent) + 1);
        records.setWord(row + LAST_CHILD, EMPTY);
        records.setWord(row + PARTS, 0);
        setVerdict(row, Verdict.NONE);
        return row;
    }

    private void makeRoom(Arena.Cursor cursor, int length) {
        try {
            cursor.makeRoom(length);
        } catch (OutOfNodes full) {
            pause.alone(caches::dropRows);
            throw new Dropped();
        }
    }

    long verdict(int row) {
        return records.words.getLongAcquire((row + VERDICT) * Integer.BYTES);
    }

    void setVerdict(int row, long verdict) {
        records.words.putLongRelease((row + VERDICT) * Integer.BYTES, verdict);
    }

    /** Starts to read a row's parts. */
    void prefetchParts(int row) {
        touched += lists.word(records.published(row + PARTS));
    }

    /** Adds the parts of the moves that a row stands for, as coming from the {@code source}. */
    void addParts(int row, int source, PartSet into) {
        int list = records.published(row + PARTS);
        if (list == 0) {
            list = listParts(row);
        }
        for (int at = list + 1, end = at + lists.word(list); at < end; at++) {
            into.add(lists.word(at), source);
        }
    }

    private int listParts(int row) {
        distinct.clear();
        int[] groups = caches.shapes.groups(length(row));
        for (int place = groups.length - 1, at = row; place >= 0; place--, at = records.word(at + PARENT)) {
            if (groups[place] != RowShapes.NO_MOVE) {
                parts.addShifted(records.word(at + ROOT), groups[place], distinct);
            }
        }
        makeRoom(nextList, 1 + distinct.count);
        int list = nextList.take(1 + distinct.count);
        lists.setWord(list, distinct.count);
        for (int i = 0; i < distinct.count; i++) {
            lists.setWord(list + 1 + i, distinct.members[i]);
        }
        records.publish(row + PARTS, list);
        return list;
    }
}
