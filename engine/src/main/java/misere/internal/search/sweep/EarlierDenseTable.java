package misere.internal.search.sweep;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import misere.budget.Budget;
import misere.internal.search.domain.CorePath;
import misere.internal.search.domain.Domain;
import misere.internal.search.domain.Domains;
import misere.internal.search.lossset.Codes;
import misere.internal.search.lossset.LossSets;
import misere.internal.search.memo.Backing;
import misere.internal.search.reduction.Split;
import misere.internal.search.table.BlockCache;
import misere.internal.search.table.BlockFrame;
import misere.internal.search.table.CoreTable;
import misere.internal.search.table.Entry;
import misere.internal.search.table.GrowingTable;
import misere.internal.search.threads.Safepoint;
import org.agrona.CloseHelper;

/** A dense table as the source of another. An entry whose code is not in its log, as after damage, reads as a hole. */
final class EarlierDenseTable implements EarlierTable {
    private static final int[] NO_CORE = {};

    private final CoreLayout layout;
    private final Split split;
    private final Codes codes;
    private final GrowingTable stored;
    private final CoreTable table;

    /** By class and code, so that no reading needs a lock. */
    private final int[][] numbers = new int[Codes.CLASSES][];

    EarlierDenseTable(CoreLayout layout, Backing backing, BlockCache cache, Budget budget) {
        this.layout = layout;
        split = new Split(layout.generators(), layout.cut(), budget::check);
        codes = new Codes(split, backing, budget);
        try {
            stored = new GrowingTable(backing, cache, BlockFrame.MOST_BITS, List::of, budget);
        } catch (RuntimeException | Error e) {
            codes.close();
            throw e;
        }
        table = stored.fullest();
        Arrays.setAll(numbers, codes::numbers);
    }

    @Override
    public CoreLayout layout() {
        return layout;
    }

    @Override
    public LossSets lossSets() {
        return codes.lossSets;
    }

    @Override
    public boolean isWhole() {
        return !stored.hasGaps();
    }

    @Override
    public int cores(Domains domains, IntUnaryOperator renaming) {
        return domains.read(table.domain, renaming);
    }

    @Override
    public void forEach(boolean onlyTruncated, Visitor visitor, Safepoint safepoint) {
        CorePath path = new CorePath(table.domain);
        for (long rank = 0, end; rank < table.domain.size(); rank = end) {
            safepoint.poll();
            end = Math.min(table.domain.size(), table.blockEnd(rank));
            for (boolean blank = table.isBlank(rank); !blank && rank < end; rank++) {
                int entry = table.get(rank, safepoint);
                if (onlyTruncated ? Entry.isTruncated(entry) : entry != Entry.HOLE) {
                    path.seek(rank);
                    int[] core = path.core();
                    int numbered = numbered(entry, core);
                    if (numbered != Entry.HOLE) {
                        visitor.accept(core, numbered);
                    }
                }
            }
        }
    }

    @Override
    public int entry(int[] core, Safepoint safepoint) {
        long rank = table.domain.rank(core, NO_CORE);
        return rank == Domain.OUTSIDE ? Entry.HOLE : numbered(table.get(rank, safepoint), core);
    }

    private int numbered(int entry, int[] core) {
        int[] ofClass = numbers[Codes.classOf(split.grundyOfCore(core))];
        int number = Entry.code(entry) < ofClass.length ? ofClass[Entry.code(entry)] : Codes.NO_NUMBER;
        return number == Codes.NO_NUMBER ? Entry.HOLE : Entry.of(number + 1, Entry.isTruncated(entry));
    }

    @Override
    public void close() {
        CloseHelper.closeAll(stored, codes);
    }
}
