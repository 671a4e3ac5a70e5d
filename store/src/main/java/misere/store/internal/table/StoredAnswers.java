package misere.store.internal.table;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import misere.analysis.Closure;
import misere.budget.Budget;
import misere.game.Ruleset;
import misere.internal.search.closure.StoredClasses;
import misere.internal.search.plan.Plan;
import misere.internal.search.plan.Table;
import misere.internal.search.plan.TableSource;
import misere.internal.search.plan.Workload;
import misere.job.Job;
import misere.job.Row;
import misere.search.Strategy;
import misere.store.internal.disk.Faults;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import org.agrona.CloseHelper;
import org.jspecify.annotations.Nullable;

/**
 * The runs of one game, as a source of tables for questions. It takes no lock and writes nothing, so a run may be live or start at
 * any time. A run that cannot be read is passed over: its own commands say why.
 */
public final class StoredAnswers implements TableSource {
    private final Supplier<List<RunFolder>> folders;
    private final Ruleset ruleset;
    private final Strategy strategy;
    private final Consumer<String> notices;
    private final Map<RunFolder, Optional<StoredClasses>> classes = new HashMap<>();
    private final Set<String> told = new HashSet<>();
    private @Nullable List<Contents> runs;

    public StoredAnswers(
            Supplier<List<RunFolder>> folders, Ruleset ruleset, Strategy strategy, Consumer<String> notices) {
        this.folders = folders;
        this.ruleset = ruleset;
        this.strategy = strategy;
        this.notices = notices;
    }

    /** The runs that have come as far as the workload. A cut or the plain search is a second opinion, and reads its own. */
    private List<Contents> runsFor(Workload workload) {
        if (runs == null) {
            runs = Faults.orNone(folders).stream()
                    .flatMap(folder -> Faults.orNone(() -> List.of(Contents.read(folder))).stream())
                    .filter(run -> run.faults().isEmpty()
                            && run.job().filter(this::suits).isPresent())
                    .toList();
        }
        int largest = workload.largest();
        return runs.stream().filter(run -> Row.reached(run.rows()) >= largest).toList();
    }

    private boolean suits(Job job) {
        return job.ruleset().equals(ruleset) && (strategy.equals(Strategy.DIAGRAMS) || strategy.equals(job.strategy()));
    }

    @Override
    public Optional<List<BitSet>> recall(Workload workload) {
        for (Contents run : runsFor(workload)) {
            Job job = run.savedJob();
            if (job.kind().hasClosure()
                    && job.convention() == workload.convention()
                    && workload.mostHeaps() <= mostHeaps(job, false)) {
                Optional<List<BitSet>> losses = classes.computeIfAbsent(run.folder(), first -> classesOf(run))
                        .flatMap(stored -> stored.losses(workload.positions(), workload.tests()));
                if (losses.isPresent()) {
                    tell("classes", run);
                    return losses;
                }
            }
        }
        return Optional.empty();
    }

    public static Optional<StoredClasses> classesOf(Contents run) {
        Job job = run.savedJob();
        Closure closure = job.closure();
        return job.kind().hasClosure()
                ? StoredClasses.read(run.journal(), job.ruleset(), closure.positions(), closure.tests())
                : Optional.empty();
    }

    private static int mostHeaps(Job job, boolean genera) {
        return job.kind().hasClosure() && !genera
                ? job.closure().positions() + job.closure().tests()
                : 1;
    }

    @Override
    public Optional<Table> open(Workload workload, Budget budget) {
        for (Contents run : runsFor(workload)) {
            Job job = run.savedJob();
            List<TableFile> files = new ArrayList<>(Faults.orNone(() -> TableFile.of(run, job)));
            try {
                for (TableFile file : List.copyOf(files)) {
                    Optional<Table> table = file.state()
                            .filter(state -> file.isCurrent() && holds(state, job, workload))
                            .flatMap(state -> Plan.of(state.layout(), ruleset, budget))
                            .filter(plan -> plan.serves(workload))
                            .flatMap(plan -> open(plan, file, budget));
                    if (table.isPresent()) {
                        files.remove(file);
                        tell("table", run);
                        return table;
                    }
                }
            } finally {
                CloseHelper.closeAll(files);
            }
        }
        return Optional.empty();
    }

    /** A table that lacks most of a question's cores would only slow it, with its far horizon. */
    private boolean holds(TableState table, Job job, Workload workload) {
        return table.layout().isPlain() == strategy.plain()
                && table.finished() >= workload.largest()
                && workload.mostHeaps() <= mostHeaps(job, table.layout().genera());
    }

    private static Optional<Table> open(Plan plan, TableFile file, Budget budget) {
        try {
            return file.log()
                    .map(log -> new ReadOnlyTable(file, log, budget, costsOnlyTime -> {}))
                    .map(stored -> Table.open(plan, stored.closing(file), budget));
        } catch (UncheckedIOException replacedByAnotherMachine) {
            return Optional.empty();
        }
    }

    private void tell(String what, Contents run) {
        String notice =
                "Reading the stored " + what + " of the run " + run.folder().path() + ".";
        if (told.add(notice)) {
            notices.accept(notice);
        }
    }
}
