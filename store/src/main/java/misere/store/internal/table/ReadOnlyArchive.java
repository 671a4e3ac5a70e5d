package misere.store.internal.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import misere.budget.Budget;
import misere.internal.search.closure.HeapOutcomes;
import misere.internal.search.memo.Backing;
import misere.internal.search.plan.Layout;
import misere.internal.search.plan.Plan;
import misere.internal.search.plan.Table;
import misere.job.Job;
import misere.job.Row;
import misere.job.internal.Archive;
import misere.job.internal.JobLoop;
import misere.solution.stored.SolveStore;
import misere.store.internal.ledger.TableState;

/** Works on a job with the help of its stored tables, and changes none of them. What it finds stays in memory. */
public final class ReadOnlyArchive implements Archive {
    private final Job job;
    private final List<TableFile> files;
    private final List<Layout> layouts;
    private final List<Row> rows;
    private final Map<Integer, String> digests = new HashMap<>();
    private Optional<String> nextDigest = Optional.empty();

    /** It starts from these rows. The files stay the caller's to close. */
    public ReadOnlyArchive(Job job, List<TableFile> stored, List<Row> finished) {
        this.job = job;
        files = stored.stream()
                .sorted(Comparator.comparing(TableFile::savedState, TableState.FURTHEST_FIRST))
                .toList();
        layouts = files.stream().map(file -> file.savedState().layout()).toList();
        rows = new ArrayList<>(finished);
    }

    /** Adds the rows up to a heap. */
    public ReadOnlyArchive extendTo(int heap, Budget budget) {
        if (job.heapsLeft(rows, heap).length > 0) {
            JobLoop loop = new JobLoop(job, SolveStore.NONE, budget);
            loop.run(loop.plan(heap, heap, heap, layouts), this);
        }
        return this;
    }

    /** Shows the reader the outcomes of a staircase's sums, for each of these heaps in rising order. */
    public void readOutcomes(int[] heaps, SolveStore solves, Budget budget, ObjIntConsumer<HeapOutcomes> reader) {
        if (heaps.length > 0) {
            int last = heaps[heaps.length - 1];
            JobLoop loop = new JobLoop(job, solves, budget);
            loop.readOutcomes(loop.plan(last, last, last, layouts), this, heaps, reader);
        }
    }

    /** The digest of a row that it has added, if its sums were read. */
    public Optional<String> digest(int heap) {
        return Optional.ofNullable(digests.get(heap));
    }

    @Override
    public List<Row> rows() {
        return rows;
    }

    @Override
    public void noteDigest(String digest) {
        nextDigest = Optional.of(digest);
    }

    @Override
    public void add(Row row) {
        rows.add(row);
        nextDigest.ifPresent(digest -> digests.put(row.heap(), digest));
        nextDigest = Optional.empty();
    }

    @Override
    public Table open(Plan plan, int number, Budget budget, Consumer<Table> unwatched) {
        int at = layouts.indexOf(plan.layout());
        return Table.open(plan, at < 0 ? Backing.NONE : files.get(at).readOnly(budget), budget);
    }
}
