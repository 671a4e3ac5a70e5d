package misere.store;

import static misere.store.Runs.STAIRCASE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import misere.budget.Budget;
import misere.budget.Limit;
import misere.budget.SearchStopped;
import misere.game.Ruleset;
import misere.internal.search.plan.Plan;
import misere.internal.search.plan.Stalls;
import misere.internal.search.plan.Workload;
import misere.job.Job;
import misere.job.Row;
import misere.job.internal.JobLoop;
import misere.search.Strategy;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.ledger.TableState;
import misere.store.internal.table.TableWriter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StagesTest {
    @TempDir
    Path data;

    private final List<String> notices = new ArrayList<>();

    private Run open(Job job, Budget budget) {
        budget.setLimit(Limit.QUICK_QUOTIENT, 0);
        budget.setLimit(Limit.PATIENT_QUOTIENT, 0);
        return new DataDirectory(data).open(job, Runs.options(Backend.LMDB, budget, notices::add));
    }

    private RunFolder folder(Job job) {
        return new RunFolder(data.resolve(job.name()));
    }

    /** This game is wild from its small heaps on, so a table for heaps to 100 would explode at once. */
    @Test
    @Tag("far")
    void aFarGoalDoesNotHoldUpTheEarlyHeapsAndResumes() {
        Job wild = new Job(Job.Kind.STAIRCASE, Ruleset.of("0.16"));
        List<Row> expected = Runs.afresh(wild.by(Strategy.cutAt(5)), 17);
        for (int heap : new int[] {15, 17}) {
            Budget budget = Runs.budget();
            try (Run run = open(wild, budget)) {
                assertThatThrownBy(() -> run.extendTo(100, row -> {
                            if (row.heap() == heap) {
                                budget.cancel();
                            }
                        }))
                        .isInstanceOf(SearchStopped.class);
                assertThat(run.rows())
                        .isEqualTo(expected.stream()
                                .filter(row -> row.heap() <= heap)
                                .toList());
            }
        }
        assertThat(notices).isNotEmpty().allMatch(notice -> notice.startsWith("Heap 100 is out of reach"));
        assertThat(folder(wild).tables())
                .as("tables, once earlier stages are passed")
                .hasSize(2);
    }

    @Test
    void aTableThatStallsIsGivenUpOnceAndForAll() {
        open(STAIRCASE, Runs.budget()).close();
        Workload far = JobLoop.workloads(STAIRCASE, 90).get(0);
        Plan tooHigh = Plan.byDiagrams(OptionalInt.of(38), Stalls.NONE, far, Runs.budget());
        TableWriter.write(
                folder(STAIRCASE),
                STAIRCASE,
                TableState.fresh(Backend.LMDB, tooHigh.layout()),
                List.of(),
                visitor -> {});
        for (int goal : new int[] {37, 38}) {
            Budget budget = Runs.budget();
            budget.setLimit(Limit.STALL, 200_000);
            try (Run run = open(STAIRCASE, budget)) {
                assertThat(Runs.classes(run.extendTo(goal))).isEqualTo(Runs.classesTo(goal));
            }
        }
        assertThat(notices).singleElement().asString().contains("diagrams to heap 38", "stalls at heap");
    }
}
