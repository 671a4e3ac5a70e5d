package misere.store.internal.verify;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.game.InputException;
import misere.job.Job;
import misere.job.Row;
import misere.solution.stored.SolveStore;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.Finished;
import misere.store.internal.table.ReadOnlyArchive;
import misere.store.internal.table.TableFile;
import org.agrona.CloseHelper;

/** The digests of a run's rows, for a comparison. Those that are not stored are read off its tables, if that is quick. */
final class Digests {
    private static final int SUMS_PER_OPERATION = 8;

    private Digests() {}

    /** By heap, up to this one. */
    static Map<Integer, String> of(Contents run, int last, Budget budget) {
        Job job = run.savedJob();
        Map<Integer, String> digests = new HashMap<>();
        for (Finished row : run.finished()) {
            row.digest().ifPresent(digest -> digests.put(row.row().heap(), digest));
        }
        int[] missing = run.rows().stream()
                .mapToInt(Row::heap)
                .filter(heap ->
                        heap <= last && !digests.containsKey(heap) && job.kind().hasClosure())
                .toArray();
        List<TableFile> files = TableFile.of(run, job);
        try {
            List<TableFile> sound = files.stream()
                    .filter(file -> file.faults().isEmpty() && file.isCurrent())
                    .toList();
            budget.attempt(Limit.VERIFY_FROM_STORE, trial -> {
                new ReadOnlyArchive(job, sound, List.of())
                        .readOutcomes(missing, SolveStore.NONE, trial, (sums, heap) -> {
                            digests.put(heap, sums.digest());
                            trial.spend(sums.size() / SUMS_PER_OPERATION);
                        });
                return digests;
            });
        } catch (InputException pastALimit) {
            // The rows without a digest are compared by their counts.
        } finally {
            CloseHelper.closeAll(files);
        }
        return digests;
    }
}
