package misere.job.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.game.Convention;
import misere.game.InputException;
import misere.internal.search.closure.HeapOutcomes;
import misere.internal.search.plan.Layout;
import misere.internal.search.plan.NextTable;
import misere.internal.search.plan.Plan;
import misere.internal.search.plan.StallWatch;
import misere.internal.search.plan.Stalled;
import misere.internal.search.plan.Stalls;
import misere.internal.search.plan.Table;
import misere.internal.search.plan.TableSource;
import misere.internal.search.plan.Workload;
import misere.job.Job;
import misere.job.Row;
import misere.search.Search;
import misere.search.Strategy;
import misere.solution.Game;
import misere.solution.stored.SolveStore;

/** Runs a job: plans its tables, and then computes one row after another. */
public final class JobLoop {
    /** A horizon is far if it has room for heaps that are larger than the one in hand by one part in so many. */
    private static final int FAR = 4;

    /** A run that has outgrown one table is expected to go further by one part in so many. */
    private static final int FURTHER = 8;

    /** The table that follows one with a far horizon has room for heaps that are larger by one part in so many. */
    private static final int NEAR = 12;

    /** Any table that follows another has room for heaps that are larger by one part in so many. */
    private static final int SPARE = 24;

    private final Job job;
    private final Budget budget;
    private final Game game;
    private Stalls stalls = Stalls.NONE;
    private volatile int heapInHand;

    /** Tables whose horizon made them too dear. The next of their kind have room only for a few heaps. */
    private final Set<Layout> tooFar = ConcurrentHashMap.newKeySet();

    /** Opens the tables of the stage in hand. */
    private TableSource tables = TableSource.NONE;

    /**
     * A table for a stage, and what it is asked there.
     *
     * @param earlier the stored table whose entries it can take over, if it is new
     */
    public record StageTable(Plan plan, Workload workload, Optional<Layout> earlier) {}

    /** The tables for what the game has to search for, and the heap that is to be reached with them. */
    public record Stage(int stop, List<StageTable> tables) {}

    /** Ends a stage whose table has more room than it can afford. */
    private static final class TooFar extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    public JobLoop(Job job, SolveStore solves, Budget budget) {
        this.job = job;
        this.budget = budget;
        TableSource ofTheStage = (workload, allowed) -> tables.open(workload, allowed);
        game = new Game(new Search(job.ruleset(), job.convention(), job.strategy(), budget, ofTheStage), solves);
    }

    /** What the job asks up to a heap, of each of its tables. The main one is first, and a quotient has none. */
    public static List<Workload> workloads(Job job, int heap) {
        Workload values = Workload.sums(job.ruleset(), Convention.MISERE, heap, 1, true);
        int heaps = job.kind().hasClosure()
                ? job.closure().positions() + job.closure().tests()
                : 1;
        Workload outcomes = Workload.sums(job.ruleset(), job.convention(), heap, heaps, false);
        return switch (job.kind()) {
            case STAIRCASE -> List.of(outcomes, values);
            case GENUS -> List.of(values);
            case HEAPS -> job.convention() == Convention.PASS ? List.of(values, outcomes) : List.of(values);
            case QUOTIENT, QUESTIONS -> List.of();
        };
    }

    /** Takes a table out of use. Those that follow it have a lower cut. */
    public void giveUp(Layout layout) {
        stalls = stalls.plus(layout);
    }

    /**
     * The next stage. Each table is the first stored one that has room for the next heap, or else a new one. That has
     * room for the whole way, unless a table has proved dear or the way is very long.
     *
     * @param next the first heap that has no row
     * @param farthest the heap that the run is expected to reach, which is at least its goal
     * @param stored the layouts of the stored tables, best first
     */
    public Stage plan(int next, int goal, int farthest, List<Layout> stored) {
        int far = Math.min(job.ruleset().largestSearched(), farthest);
        int near = next + next / NEAR + 1;
        List<Workload> needs = workloads(job, next);
        List<StageTable> needed = new ArrayList<>();
        int stop = Math.min(goal, far);
        int last = stop;
        for (int kind = 0; kind < needs.size(); kind++) {
            Workload need = needs.get(kind);
            if (game.needsSearch(last, need.genera())) {
                boolean dear = isFar(far, next) && tooFar.stream().anyMatch(layout -> layout.isFor(need));
                int room = dear ? near : far;
                StageTable planned = tableFor(kind, next, Math.min(goal, room), room, stored);
                needed.add(planned);
                stop = Math.min(stop, planned.plan.layout().largest());
                far = Math.min(far, planned.plan.layout().largest());
            }
        }
        return new Stage(stop, needed);
    }

    private static boolean isFar(int room, int heap) {
        return room > heap + heap / FAR + 1;
    }

    private StageTable tableFor(int kind, int next, int stop, int room, List<Layout> stored) {
        Workload asked = workloads(job, stop).get(kind);
        List<Plan> plans = stored.stream()
                .filter(layout -> layout.isFor(asked) && !stalls.layouts().contains(layout))
                .flatMap(layout -> Plan.of(layout, job.ruleset(), budget).stream())
                .toList();
        for (Plan plan : plans) {
            int largest = plan.layout().largest();
            if (largest >= next
                    && !tooFar.contains(plan.layout())
                    && plan.serves(workloads(job, largest).get(kind))) {
                return new StageTable(plan, asked.upTo(largest), Optional.empty());
            }
        }
        // A run that goes a heap at a time should not raise its horizon at every one.
        int least = plans.isEmpty() ? next : next + next / SPARE;
        least = Math.min(job.ruleset().largestSearched(), least);
        Plan fresh =
                fresh(kind, next, least, Math.max(room, least), plans.stream().findFirst());
        return new StageTable(
                fresh,
                asked.upTo(fresh.layout().largest()),
                plans.stream().filter(fresh::canTakeOver).map(Plan::layout).findFirst());
    }

    private Plan fresh(int kind, int next, int least, int most, Optional<Plan> last) {
        Strategy strategy = job.strategy();
        Workload room = workloads(job, most).get(kind);
        if (strategy.plain()) {
            return Plan.plain(room);
        }
        if (strategy.cut().isPresent()) {
            return Plan.byDiagrams(strategy.cut(), stalls, room, budget);
        }
        int expected =
                Math.min(job.ruleset().largestSearched(), Math.max(most, last.isPresent() ? next + next / FURTHER : 0));
        return NextTable.after(
                last, stalls, next, least, most, workloads(job, expected).get(kind), budget);
    }

    /** Adds a stage's rows. However it ends, the tables are saved. An automatic cut may throw {@link Stalled}. */
    public void run(Stage stage, Archive archive) {
        useTables(stage, archive);
        JobRows rows = new JobRows(job, game);
        try {
            JobRows.Cells cells = rows.open(stage.stop(), archive);
            for (int heap : job.heapsLeft(archive.rows(), stage.stop())) {
                budget.check();
                heapInHand = heap;
                Row row = row(heap, cells.of(heap, archive.rows()));
                archive.add(row);
                if (row.isOpen()) {
                    return;
                }
            }
        } catch (TooFar e) {
            // The next stage has a table with less room.
        } finally {
            // A save that fails is worse news than whatever stopped the work, so it must not be suppressed.
            rows.close();
        }
    }

    /** Shows the reader the outcomes of a staircase's sums, for each of these heaps. The stage must reach them all. */
    public void readOutcomes(Stage stage, Archive archive, int[] heaps, ObjIntConsumer<HeapOutcomes> reader) {
        useTables(stage, archive);
        int count = job.closure().positions() + job.closure().tests();
        try (game;
                HeapOutcomes outcomes = new HeapOutcomes(job.ruleset(), count, game::losses, budget)) {
            for (int heap : heaps) {
                budget.check();
                reader.accept(outcomes.read(heap), heap);
            }
        }
    }

    private void useTables(Stage stage, Archive archive) {
        tables = (workload, allowed) -> IntStream.range(0, stage.tables.size())
                .filter(number -> stage.tables.get(number).plan.layout().isFor(workload)
                        && stage.tables.get(number).plan.serves(workload))
                .mapToObj(number -> archive.open(
                        stage.tables.get(number).plan,
                        number,
                        allowed,
                        table -> watch(table, stage.tables.get(number))))
                .findFirst();
    }

    private void watch(Table table, StageTable planned) {
        Layout layout = table.plan().layout();
        long atTheHorizon = budget.limit(Limit.FAR_HORIZON);
        StallWatch stall = new StallWatch(table, () -> planned.workload.upTo(heapInHand), stalls);
        table.solver().expectSums(job.ruleset(), planned.workload.largest(), planned.workload.mostHeaps());
        table.solver().watch(work -> {
            if (isFar(layout.largest(), heapInHand)
                    && table.solver().operationsAtTheHorizon() > Math.max(atTheHorizon, work.operations() / 3)) {
                tooFar.add(layout);
                throw new TooFar();
            }
            if (job.strategy().cut().isEmpty()) {
                stall.accept(work);
            }
        });
    }

    /** The first heap past these rows whose genus none of them has. */
    public int nextGenus(List<Row> rows) {
        if (!job.kind().columns().contains("genus")) {
            throw new InputException("Only 'staircase' and 'genus' can go to the next genus. Give --to a number.");
        }
        try (JobRows genera = new JobRows(job, game)) {
            return genera.nextNewGenus(rows);
        }
    }

    private Row row(int heap, List<Object> values) {
        List<String> columns = job.kind().columns();
        String label = job.ruleset().label(heap);
        Map<String, Object> cells = new LinkedHashMap<>();
        cells.put(columns.get(0), label.equals(Integer.toString(heap)) ? heap : label);
        for (int i = 0; i < values.size(); i++) {
            cells.put(columns.get(i + 1), values.get(i));
        }
        return new Row(heap, cells);
    }
}
