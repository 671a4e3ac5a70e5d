package misere.internal.search.lossset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import misere.budget.Budget;
import misere.internal.search.diagram.SmallGame;
import misere.internal.search.memo.Backing;
import misere.internal.search.table.BlockFrame;
import misere.internal.search.table.Entry;
import org.agrona.collections.Int2IntHashMap;
import org.agrona.collections.IntArrayList;

/**
 * The codes that a table gives to its loss sets, within the <i>class</i> of the core: the lowest four bits of its Grundy
 * value. A loss set starts with a <i>long</i> code. Once enough cores have it, it also gets a <i>short</i> one, which fits
 * in a byte of the table. Each short code takes more cores than the last, so some are left for loss sets that come late.
 *
 * <p>They share the log of the {@link LossSets}, in pieces that list a class and a number for each code. A piece starts
 * with -2 if its codes are long. With -1 they are short, as long as any is left.
 */
public final class Codes implements AutoCloseable {
    static final int CLASS_BITS = 4;
    public static final int CLASSES = 1 << CLASS_BITS;

    /** The number of a code that has not been given. */
    public static final int NO_NUMBER = -1;

    private static final int PIECE_OF_SHORT = -1;
    private static final int PIECE_OF_LONG = -2;
    private static final int NO_CODE = 0;
    private static final int FIRST_LONG = BlockFrame.ESCAPE;

    /** The cores that a short code takes double after so many have been given. */
    private static final int SHORT_PER_DOUBLING = 14;

    /** With the fork and the leaf that it may get in a trie. */
    private static final int HEAP_BYTES_PER_CODE = 240;

    private static final class OfClass {
        /** By code. */
        final IntArrayList numbers = new IntArrayList();

        /** By number. */
        final Int2IntHashMap firstCodes = new Int2IntHashMap(NO_CODE);

        /** By first code: its short code, negated, or else about how many cores have it. Threads may race here. */
        volatile int[] uses = new int[FIRST_LONG];

        /** Threads read it without the lock, and one that is out of date does no harm. */
        int nextShort = 1;

        final LossSetTrie trie;

        OfClass(LossSetTrie trie) {
            this.trie = trie;
            while (numbers.size() < FIRST_LONG) {
                numbers.addInt(NO_NUMBER);
            }
        }
    }

    public final LossSets lossSets;
    private final OfClass[] classes = new OfClass[CLASSES];
    private final IntArrayList unsavedShort = new IntArrayList();
    private final IntArrayList unsavedLong = new IntArrayList();
    private final Budget budget;
    private final int bytesPerCode;
    private long charged;

    /** Starts from the log of a backing. */
    public Codes(SmallGame game, Backing backing, Budget budget) {
        this.budget = budget;
        lossSets = new LossSets(game, budget);
        bytesPerCode = HEAP_BYTES_PER_CODE + game.levels() * (Integer.BYTES + 1);
        Arrays.setAll(classes, unused -> new OfClass(lossSets.newTrie()));
        try {
            backing.replayLog(this::replay);
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
        unsavedShort.clear();
        unsavedLong.clear();
    }

    public static int classOf(int grundy) {
        return grundy & (CLASSES - 1);
    }

    private void replay(int[] piece) {
        if (piece[0] >= 0) {
            lossSets.replay(piece);
        }
        for (int at = 1; piece[0] < 0 && at < piece.length; at += 2) {
            give(piece[at], piece[at + 1], piece[0] == PIECE_OF_SHORT);
        }
    }

    /** The first code of a loss set, which is given now if it has none. */
    public synchronized int take(int codeClass, int number) {
        int code = firstCode(codeClass, number);
        return code == NO_CODE ? give(codeClass, number, false) : code;
    }

    /** Makes a loss set one of those that the trie of its class picks from. */
    public void offerAsGuess(int codeClass, int code) {
        lossSets.insert(trie(codeClass), code, number(codeClass, code));
    }

    /** Counts one more core whose entry has this first code, and returns the entry with the short code if there is one. */
    public int use(int codeClass, int entry) {
        int code = Entry.code(entry);
        if (Entry.isTruncated(entry) || code < FIRST_LONG) {
            return entry;
        }
        OfClass own = classes[codeClass];
        int[] uses = own.uses;
        int seen = uses[code];
        if (seen < 0) {
            return Entry.of(-seen, false);
        }
        uses[code] = seen + 1;
        return (seen + 1) >> (own.nextShort / SHORT_PER_DOUBLING) == 0
                ? entry
                : Entry.of(shorten(codeClass, code), false);
    }

    private synchronized int shorten(int codeClass, int code) {
        OfClass own = classes[codeClass];
        int number = own.numbers.getInt(code);
        int shortest = own.numbers.indexOf(number);
        if (shortest == code && own.nextShort < FIRST_LONG) {
            shortest = give(codeClass, number, true);
        }
        own.uses[code] = shortest == code ? 0 : -shortest;
        return shortest;
    }

    private synchronized int give(int codeClass, int number, boolean wantsShort) {
        OfClass own = classes[codeClass];
        int first = own.firstCodes.get(number);
        if (first == NO_CODE) {
            budget.reserve(bytesPerCode, "the loss sets");
            charged += bytesPerCode;
        }
        boolean isShort = wantsShort && own.nextShort < FIRST_LONG;
        int code = isShort ? own.nextShort++ : own.numbers.size();
        if (isShort) {
            own.numbers.setInt(code, number);
        } else {
            own.numbers.addInt(number);
            own.uses = code < own.uses.length ? own.uses : Arrays.copyOf(own.uses, 2 * code);
        }
        if (first == NO_CODE) {
            own.firstCodes.put(number, code);
        } else {
            own.uses[first] = -code;
        }
        IntArrayList unsaved = isShort ? unsavedShort : unsavedLong;
        unsaved.addInt(codeClass);
        unsaved.addInt(number);
        return code;
    }

    /** The code by which guesses and proofs know a loss set. */
    synchronized int firstCode(int codeClass, int number) {
        return classes[codeClass].firstCodes.get(number);
    }

    /** Whether a code has been given. */
    synchronized boolean has(int codeClass, int code) {
        return code < classes[codeClass].numbers.size() && number(codeClass, code) != NO_NUMBER;
    }

    /** The number among the {@link LossSets}. */
    public synchronized int number(int codeClass, int code) {
        return classes[codeClass].numbers.getInt(code);
    }

    /** The numbers of a class, by code. */
    public synchronized int[] numbers(int codeClass) {
        return classes[codeClass].numbers.toIntArray();
    }

    LossSetTrie trie(int codeClass) {
        return classes[codeClass].trie;
    }

    /** The pieces of the log that have not been handed out before. No other thread may be at work. */
    public List<int[]> drain() {
        List<int[]> pieces = new ArrayList<>(lossSets.drain());
        drain(PIECE_OF_LONG, unsavedLong, pieces);
        drain(PIECE_OF_SHORT, unsavedShort, pieces);
        return pieces;
    }

    private static void drain(int kind, IntArrayList unsaved, List<int[]> pieces) {
        if (!unsaved.isEmpty()) {
            unsaved.addInt(0, kind);
            pieces.add(unsaved.toIntArray());
            unsaved.clear();
        }
    }

    @Override
    public void close() {
        budget.release(charged);
        lossSets.close();
    }
}
