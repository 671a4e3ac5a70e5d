package misere.store.internal.verify;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.game.InputException;
import misere.game.Position;
import misere.internal.search.plan.Plan;
import misere.internal.search.plan.Workload;
import misere.internal.search.solver.Audit;
import misere.internal.search.solver.Solver;
import misere.job.Job;
import misere.job.internal.JobLoop;
import misere.search.Search;
import misere.search.Strategy;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import misere.store.internal.table.BlockHome;
import misere.store.internal.table.ReadOnlyTable;
import misere.store.internal.table.TableFile;

/** Checks one table whose file can be read: its blocks, a sample of its entries, and a sample of its answers. */
final class TableCheck {
    /** The plain search solves sums of this many tokens in moments. */
    private static final int AFFORDABLE_TOTAL = 48;

    private static final String SOLVED_AGAIN = "entries solved again";
    private static final String PLAIN = "sums against the plain search";

    private final Job job;
    private final TableFile file;
    private final TableState state;
    private final Budget budget;
    private final Tally tally;

    /** Whether a block, or a file of the back end, is damaged. */
    boolean damaged;

    /** Whether something that is intact is wrong. */
    boolean wrong;

    TableCheck(Job job, TableFile file, Budget budget, Tally tally) {
        this.job = job;
        this.file = file;
        this.budget = budget;
        this.tally = tally;
        state = file.savedState();
    }

    void run(RunFolder folder, boolean logIsWhole) {
        List<String> damage = Collections.synchronizedList(new ArrayList<>());
        new BlockHome(state, folder).check(false, damage::add);
        Optional<Plan> plan = Plan.of(state.layout(), job.ruleset(), budget);
        if (plan.isEmpty()) {
            tally.skip(SOLVED_AGAIN, "another release reduced the game differently, so a table is not used");
            return;
        }
        try (ReadOnlyTable stored = new ReadOnlyTable(file, file.soundLog(), budget, damage::add);
                Solver solver = plan.get().open(budget, stored)) {
            // Entries may name loss sets that were lost with the log.
            boolean answers = logIsWhole || state.layout().isPlain();
            Audit audit = solver.audit(answers ? Tally.SAMPLES : 0, new Random(Tally.SEED));
            tally.add("entries", audit.entries(), damage.stream().distinct().toList());
            damaged = !damage.isEmpty() || !logIsWhole;
            if (!answers) {
                tally.skip(SOLVED_AGAIN, "a log has to be repaired first");
                return;
            }
            List<String> faults = audit.wrong().stream()
                    .map(key -> "the entry " + Long.toHexString(key) + " does not follow from its options")
                    .toList();
            record(SOLVED_AGAIN, audit.solvedAgain(), faults);
            compareWithPlainSearch(solver);
        }
    }

    private void compareWithPlainSearch(Solver solver) {
        int reached = Math.min(state.finished(), state.layout().largest());
        int[] heaps = job.ruleset().heapsTo(reached);
        int most = JobLoop.workloads(job, reached).stream()
                .filter(state.layout()::isFor)
                .mapToInt(Workload::mostHeaps)
                .max()
                .orElse(0);
        Random random = new Random(Tally.SEED);
        Set<Position> distinct = new LinkedHashSet<>();
        for (int i = 0; i < Tally.SAMPLES && heaps.length > 0; i++) {
            Position sum = Position.EMPTY;
            for (int tries = 0; tries < 2 * most && sum.count() < most; tries++) {
                Position more = sum.plus(Position.of(heaps[random.nextInt(heaps.length)]));
                sum = job.ruleset().total(more) <= AFFORDABLE_TOTAL ? more : sum;
            }
            distinct.add(sum);
        }
        List<Position> sums = List.copyOf(distinct);
        try (Search plain = new Search(job.ruleset(), state.layout().convention(), Strategy.PLAIN, budget)) {
            BitSet expected = plain.losses(sums);
            List<String> faults = IntStream.range(0, sums.size())
                    .filter(i -> solver.isLoss(sums.get(i)) != expected.get(i))
                    .mapToObj(i ->
                            "the plain search disagrees on " + job.ruleset().format(sums.get(i)))
                    .toList();
            record(PLAIN, sums.size(), faults);
        } catch (SearchStopped | InputException unaffordable) {
            budget.check();
            tally.skip(PLAIN, "it cannot hold these sums");
        }
    }

    private void record(String name, int count, List<String> faults) {
        tally.add(name, count, faults);
        wrong |= !faults.isEmpty();
    }
}
