package misere.store.internal.table;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import misere.budget.Budget;
import misere.internal.search.memo.Backing;
import misere.internal.search.memo.Entries;
import misere.internal.search.memo.Page;
import misere.store.internal.ledger.TableState;
import misere.store.internal.spill.BlockSource;
import misere.store.internal.spill.StoredEntries;
import misere.store.internal.spill.StoredPages;
import org.agrona.CloseHelper;
import org.jspecify.annotations.Nullable;

/**
 * A stored table behind a search that leaves it as it is. The search gives its own loss sets codes after the stored ones,
 * so it must see no page that a live writer has saved since the log was read.
 */
public final class ReadOnlyTable implements Backing {
    private final StoredEntries entries;
    private final StoredPages pages;
    private final long size;
    private List<int[]> log;
    private @Nullable TableFile owned;

    /** The file stays the caller's to close. */
    public ReadOnlyTable(TableFile file, List<int[]> log, Budget budget, Consumer<String> damage) {
        TableState state = file.savedState();
        this.log = log;
        size = state.entries();
        BlockSource blocks = file.blocks(budget::check);
        try {
            entries = new StoredEntries(blocks, budget, damage);
            pages = new StoredPages(state.layout().isDense() ? blocks : visitor -> {}, state.segments(), damage);
        } catch (RuntimeException e) {
            blocks.close();
            throw e;
        }
    }

    /** Makes closing this table close its file too. */
    ReadOnlyTable closing(TableFile file) {
        owned = file;
        return this;
    }

    @Override
    public long size() {
        // The plain search would copy all of a table that fits in memory, and a reader asks for little.
        return entries.isEmpty() ? size : 0;
    }

    @Override
    public boolean isEmpty() {
        return entries.isEmpty();
    }

    @Override
    public int get(long key) {
        return entries.get(key);
    }

    @Override
    public void forEach(Entries.Sink sink) {
        entries.scan(sink);
    }

    @Override
    public void forEachPage(BiConsumer<Page, ByteBuffer> visitor) {
        pages.forEach(visitor);
    }

    @Override
    public void replayLog(Consumer<int[]> reader) {
        log.forEach(reader);
        log = List.of();
    }

    @Override
    public void close() {
        CloseHelper.closeAll(entries, owned);
    }
}
