package misere.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static misere.checker.Refusal.require;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.LongConsumer;
import java.util.zip.GZIPInputStream;

/** Checks a file of the outcomes behind a staircase. The checks are O1 to O4 of docs/certificates.md. */
public final class OutcomeCheck {
    private static final int MOST_BYTES = 300 << 20;
    private static final int MOST_HEAPS_IN_A_SUM = 200;
    private static final int LARGEST_HEAP = 2_000;
    private static final long MOST_PAIRS = 100_000_000_000L;
    private static final byte[] END = "\nend\n".getBytes(UTF_8);

    /**
     * What the file says of one heap.
     *
     * @param heap the heap, by its name if it has one
     * @param classes the classes of the closure
     * @param oldClasses those of the positions without this heap
     * @param digest that of the sums whose largest heap it is
     */
    public record CountedRow(String heap, int classes, int oldClasses, String digest) {}

    private final Rules rules;
    private final LongConsumer work;
    private final int inPosition;
    private final int inTest;
    private final List<CountedRow> rows = new ArrayList<>();

    /** By place. Place 0 is no heap. */
    private final List<Integer> heaps = new ArrayList<>(List.of(0));

    /** For each place, the places of its options' heaps. Those with the fewest come first. */
    private final List<List<int[]>> options = new ArrayList<>(List.of(List.of()));

    private final SumTable table;
    private long visited;
    private long settled;

    /** Whether these are the bytes of such a file, and not of a certificate. */
    public static boolean isFor(byte[] file) {
        return file.length > 1 && ((file[0] & 0xFF) | ((file[1] & 0xFF) << 8)) == GZIPInputStream.GZIP_MAGIC;
    }

    /** Reads and checks a file, or throws a {@link Refusal}. {@code work} is as for {@link Checker#check}. */
    public static OutcomeCheck of(byte[] file, LongConsumer work) {
        return Checker.withinMemory(() -> {
            OutcomeCheck check = new OutcomeCheck(unpack(file), work);
            check.requireRules();
            check.requireRows();
            return check;
        });
    }

    private static byte[] unpack(byte[] file) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(file))) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw Refusal.pastLimit("unpacked, it is past the limit of " + (MOST_BYTES >> 20) + " MB");
            }
            return bytes;
        } catch (IOException e) {
            throw Refusal.unreadable("it does not unpack (" + e.getMessage() + ")");
        }
    }

    private OutcomeCheck(byte[] bytes, LongConsumer work) {
        this.work = work;
        int start = END.length;
        while (start <= bytes.length && !Arrays.equals(bytes, start - END.length, start, END, 0, END.length)) {
            start++;
        }
        Words words = new Words(new String(bytes, 0, Math.min(start, bytes.length), UTF_8));
        words.number("misere-outcomes", 1, 1);
        rules = new Rules(words, Checker.LAST_VERSION);
        inPosition = words.expect("positions").number(1, Words.MAX_NUMBER, MOST_HEAPS_IN_A_SUM);
        inTest = words.expect("tests").number(0, Words.MAX_NUMBER, MOST_HEAPS_IN_A_SUM);
        int last = words.expect("to").number(1, rules.largestHeap(), LARGEST_HEAP);
        while (words.skip("heap")) {
            readRow(words, last);
        }
        words.expectEnd();
        table = new SumTable(inPosition + inTest, rows.size(), bytes, start);
        long wanted = (table.size(inPosition + inTest, rows.size()) + Byte.SIZE - 1) / Byte.SIZE;
        if (bytes.length - start != wanted) {
            throw Refusal.unreadable("its sums need " + wanted + " bytes, and it has " + (bytes.length - start));
        }
        if ((double) table.size(inPosition, rows.size()) * (double) table.size(inTest, rows.size()) > MOST_PAIRS) {
            throw Refusal.pastLimit("its positions and tests are past the limit of " + MOST_PAIRS + " pairs");
        }
    }

    private void readRow(Words words, int last) {
        int heap = words.number(heaps.get(heaps.size() - 1) + 1, last);
        List<int[]> own = new ArrayList<>();
        for (int[] option : rules.options(heap)) {
            work.accept(heaps.size());
            int[] places = Arrays.stream(option).map(heaps::indexOf).sorted().toArray();
            if (places.length > 0 && places[0] < 0) {
                throw words.complaint("heap " + heap + " moves to a heap that has no row");
            }
            own.add(places);
        }
        own.sort(Comparator.comparingInt(option -> option.length));
        heaps.add(heap);
        options.add(own);
        int classes = words.expect("classes").count();
        int oldClasses = words.expect("old").count();
        rows.add(new CountedRow(
                rules.label(heap), classes, oldClasses, words.expect("digest").next()));
    }

    private void requireRules() {
        int count = inPosition + inTest;
        int[][] rests = new int[count + 1][];
        Arrays.setAll(rests, int[]::new);
        SumTable.forEach(count, rows.size(), sum -> requireRules(sum, table.isLoss(visited++), rests));
    }

    /** {@code rests} has an array of each length. */
    private void requireRules(int[] sum, boolean loss, int[][] rests) {
        int free = 0;
        int nimSum = 0;
        int mostParts = -1;
        for (int place : sum) {
            List<int[]> own = options.get(place);
            free += place == 0 ? 1 : 0;
            nimSum ^= rules.value(heaps.get(place));
            mostParts = own.isEmpty() ? mostParts : Math.max(mostParts, own.get(own.size() - 1).length);
        }
        boolean whole = mostParts <= free + 1;
        settled += whole ? 1 : 0;
        work.accept(1);
        if (loss || whole) {
            boolean wins = rules.winsOutright(mostParts >= 0, nimSum) || movesToALoss(sum, free, rests);
            require(!(loss && wins), "O1", () -> "the loss " + spell(sum) + " is won outright or has a move to a loss");
            require(loss || wins, "O2", () -> "the win " + spell(sum) + " has no winning move");
        }
    }

    private boolean movesToALoss(int[] sum, int free, int[][] rests) {
        for (int moved = free; moved < sum.length; moved++) {
            for (int[] option : options.get(sum[moved])) {
                if (option.length > free + 1) {
                    break;
                }
                // The rest keeps its heaps, and as many zeros as the option leaves room for.
                int[] rest = rests[sum.length - option.length];
                for (int to = rest.length - 1, from = sum.length - 1; to >= 0; to--, from--) {
                    from -= from == moved ? 1 : 0;
                    rest[to] = from < 0 ? 0 : sum[from];
                }
                if (table.isLoss(rest, option)) {
                    return true;
                }
            }
        }
        return false;
    }

    private String spell(int[] sum) {
        return rules.spell(Arrays.stream(sum).filter(place -> place > 0).map(heaps::get));
    }

    private void requireRows() {
        ClassCount count = new ClassCount(table, inPosition, inTest, rows.size(), work);
        for (int place = 1; place <= rows.size(); place++) {
            CountedRow row = rows.get(place - 1);
            int classes = count.classes(place, table.size(inTest, place));
            int old = count.classes(place - 1, table.size(inTest, place));
            require(
                    classes == row.classes && old == row.oldClasses,
                    "O3",
                    () -> "at heap " + row.heap + " the outcomes give " + classes + " classes and " + old
                            + " old ones");
        }
        for (int place = 1; place <= rows.size(); place++) {
            CountedRow row = rows.get(place - 1);
            String digest = digest(place);
            require(
                    digest.equals(row.digest),
                    "O4",
                    () -> "the outcomes of heap " + row.heap + " have the digest " + digest);
        }
    }

    private String digest(int place) {
        try {
            MessageDigest sha = MessageDigest.getInstance("SHA-256");
            long end = table.size(inPosition + inTest, place);
            for (long index = table.size(inPosition + inTest, place - 1); index < end; index++) {
                sha.update((byte) (table.isLoss(index) ? 'P' : 'N'));
            }
            return HexFormat.of().formatHex(sha.digest()).substring(0, 16);
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }

    /** The rows, as the outcomes give them. */
    public List<CountedRow> rows() {
        return List.copyOf(rows);
    }

    /** What was checked, and what that does not prove. */
    public String statement() {
        return String.format(
                        Locale.ROOT,
                        "Checked: the %,d outcomes of %s give these rows, for positions of up to %d heaps against tests of up to %d."
                                + " The rules hold on the %,d sums whose options are all in the file, and no loss moves to a loss in it.",
                        visited,
                        rules.name(),
                        inPosition,
                        inTest,
                        settled)
                + (settled == visited
                        ? " That is every sum, so the rows are proved."
                        : " That does not prove the outcomes: the other sums can move to sums with more heaps, which are not in the file.")
                + rules.listing();
    }
}
