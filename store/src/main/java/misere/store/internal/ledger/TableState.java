package misere.store.internal.ledger;

import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import misere.internal.search.plan.Layout;
import misere.store.Backend;

/**
 * One of a run's tables. The numbers of loss sets mean something only under its {@code id}, which a new table never inherits.
 *
 * @param pieces the number of pieces in its log of loss sets
 * @param finished the last heap whose row was computed with it, or 0
 * @param stalled whether the run gave it up for a lower cut
 * @param segments the number of its next segment, unless it is a hash table with no allowance. Later ones are of a save that did not end.
 */
public record TableState(
        long id,
        Backend backend,
        int pieces,
        long entries,
        int finished,
        Layout layout,
        boolean stalled,
        long segments,
        Provenance provenance) {
    /** The id that no table has. */
    public static final long NONE = 0;

    public static final Comparator<TableState> FURTHEST_FIRST = Comparator.comparingInt(TableState::finished)
            .thenComparingLong(TableState::entries)
            .reversed();

    /** As releases 0.1.0 and 0.2.0 stored it. */
    public TableState(
            long id, Backend backend, int pieces, long entries, int finished, Layout layout, boolean stalled) {
        this(id, backend, pieces, entries, finished, layout, stalled, 0, Provenance.none(id));
    }

    public static TableState fresh(Backend backend, Layout layout) {
        return new TableState(ThreadLocalRandom.current().nextLong() | 1, backend, 0, 0, 0, layout, false);
    }

    /** A new table, which is to take over the entries of this one. */
    public TableState target(Backend itsBackend, Layout itsLayout) {
        return fresh(itsBackend, itsLayout).with(0, new Provenance(line(), id, false));
    }

    /** The dense table that is to replace this hash table of cores. */
    public TableState migrated() {
        TableState dense = target(backend, layout.migrated());
        return stalled ? dense.givenUp() : dense;
    }

    /** For a plan that is not carried out. */
    public TableState asIfMigrated() {
        return new TableState(id, backend, pieces, entries, finished, layout.migrated(), stalled, segments, provenance);
    }

    /** Its {@linkplain Provenance line}. */
    public long line() {
        return provenance.line();
    }

    public boolean awaitsSource() {
        return provenance.source() != NONE;
    }

    public boolean takesOver(TableState other) {
        return provenance.source() == other.id;
    }

    /** The same, once it has all the entries of its source, if that was still there. */
    public TableState tookOver(Optional<TableState> source, boolean whole) {
        int lastHeap = Math.min(source.map(TableState::finished).orElse(0), layout.largest());
        long next = source.map(old -> old.provenance.source()).orElse(NONE);
        return with(Math.max(finished, lastHeap), new Provenance(line(), next, provenance.gaps() || !whole));
    }

    public TableState withGaps(boolean gaps) {
        return with(finished, new Provenance(line(), provenance.source(), provenance.gaps() || gaps));
    }

    private TableState with(int lastHeap, Provenance from) {
        return new TableState(id, backend, pieces, entries, lastHeap, layout, stalled, segments, from);
    }

    public TableState withPieces(int more) {
        return new TableState(id, backend, pieces + more, entries, finished, layout, stalled, segments, provenance);
    }

    public TableState withEntries(long more, long nextSegment, int lastHeap) {
        return new TableState(id, backend, pieces, entries + more, lastHeap, layout, stalled, nextSegment, provenance);
    }

    /** An empty table that is to hold a part of this one's entries, with a log of so many pieces. */
    public TableState successor(int soundPieces) {
        TableState next = fresh(backend, layout.migrated()).withGaps(true).withPieces(soundPieces);
        return stalled ? next.givenUp() : next;
    }

    public TableState givenUp() {
        return new TableState(id, backend, pieces, entries, finished, layout, true, segments, provenance);
    }

    /** Whether this one is of the same kind, and has done more. One that stalled stays, as a warning. */
    public boolean hasPassed(TableState other) {
        return !other.stalled && finished > other.finished && layout.isLike(other.layout);
    }

    @Override
    public String toString() {
        return backend + ", " + layout;
    }
}
