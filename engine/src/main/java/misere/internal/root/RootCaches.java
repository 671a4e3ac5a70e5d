package misere.internal.root;

import java.util.ArrayList;
import java.util.List;
import misere.budget.Budget;
import misere.internal.diagram.Diagrams;
import misere.internal.diagram.OutOfNodes;
import misere.internal.diagram.Pause;
import misere.internal.reduction.RowShapes;
import misere.internal.reduction.Split;
import org.agrona.CloseHelper;

/**
 * All that the threads of a search share on their way to roots, and that can be made again from the roots: diagrams,
 * parts and rows. Whichever is full is dropped, with whatever names it.
 */
public final class RootCaches implements AutoCloseable {
    /** Nodes get most of the first so many bytes: without room for the common roots' shifts, rows are of no use. */
    private static final long BYTES_MOSTLY_FOR_NODES = 256 << 20;

    public final Split split;
    public final RowShapes shapes;
    public final RootTable roots;
    public final int horizon;
    final Diagrams diagrams;
    final PartTable parts;
    final RowTable rows;

    /** These change only while one thread is alone. */
    private int drops;

    private int diagramDrops;

    public RootCaches(Split split, int horizon, RootTable roots, Budget budget, long maxBytes) {
        this.split = split;
        shapes = new RowShapes(split);
        this.horizon = horizon;
        this.roots = roots;
        boolean shared = budget.threads() > 1;
        long first = Math.min(maxBytes, BYTES_MOSTLY_FOR_NODES);
        long more = maxBytes - first;
        List<AutoCloseable> opened = new ArrayList<>();
        try {
            diagrams = new Diagrams(split, budget, first / 24 * 19 + more / 2, first / 8 + more / 6, shared);
            opened.add(diagrams);
            parts = new PartTable(budget, first / 8 + more / 6, shared);
            opened.add(parts);
            rows = new RowTable(budget, first / 12 + more / 3, shared);
        } catch (RuntimeException e) {
            CloseHelper.closeAll(opened);
            throw e;
        }
    }

    /** Changes whenever anything is dropped, which ends the id of every row. */
    int drops() {
        return drops;
    }

    /** Changes whenever the ids of nodes and parts end too. */
    int diagramDrops() {
        return diagramDrops;
    }

    void dropRows() {
        rows.clear();
        drops++;
    }

    void dropAll() {
        dropRows();
        parts.clear();
        diagrams.clear();
        diagramDrops++;
    }

    /** Drops everything, and gives the memory back. */
    void shrink() {
        rows.shrink();
        parts.shrink();
        diagrams.shrink();
        dropAll();
    }

    /** The same pause, but one that throws {@link Dropped} if anything was dropped during it. */
    Pause watching(Pause pause) {
        return new Pause() {
            @Override
            public void poll() {
                int before = drops;
                pause.poll();
                requireNoDropSince(before);
            }

            @Override
            public void alone(Runnable change) {
                int before = drops;
                try {
                    pause.alone(() -> {
                        requireNoDropSince(before);
                        change.run();
                    });
                } catch (OutOfNodes full) {
                    // Another thread may have had its turn since, and whoever catches this goes on with the old nodes.
                    requireNoDropSince(before);
                    throw full;
                }
                requireNoDropSince(before);
            }
        };
    }

    private void requireNoDropSince(int before) {
        if (drops != before) {
            throw new Dropped();
        }
    }

    @Override
    public void close() {
        CloseHelper.closeAll(rows, parts, diagrams);
    }
}
