package misere.internal.search.diagram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import misere.Oracle;
import misere.game.Convention;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.search.lossset.Boundary;
import misere.internal.search.reduction.Generators;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Nim to 4 with the pass has no period, so its diagrams are always cut off somewhere. */
class RoomTest {
    private static final int HORIZON = 44;

    private final Ruleset nim = Ruleset.of("nim");
    private final Oracle oracle = new Oracle(nim);
    private final Space space =
            new Space(new Generators(nim, Convention.PASS, 4, false), Oracle.budget(1), 1 << 26, 1 << 22, () -> {});
    private final Sets sets = new Sets(space);
    private final int boundary = Boundary.of(Boundary.EMPTY_CORE, Convention.PASS, sets, 4);

    @AfterEach
    void close() {
        space.close();
    }

    private void assertRightWithin(int room, int set, Predicate<Position> member) {
        List<Position> sums = new ArrayList<>(List.of(Position.EMPTY));
        for (int i = 0; i < sums.size(); i++) {
            Position sum = sums.get(i);
            int[] counts = new int[5];
            for (int heap : sum.heaps()) {
                counts[heap]++;
            }
            assertThat(space.nodes().contains(set, counts))
                    .as("%s within %d", sum, room)
                    .isEqualTo(member.test(sum));
            for (int heap = Math.max(1, sum.largest());
                    heap <= 4 && nim.total(sum) + heap <= Math.min(room, HORIZON);
                    heap++) {
                sums.add(sum.plus(Position.of(heap)));
            }
        }
    }

    private boolean isLoss(Position sum) {
        return oracle.isLoss(sum, Convention.PASS);
    }

    @Test
    void aResultCachedForASmallRoomIsNotTakenForALargerOne() {
        for (int room = 0; room <= HORIZON; room += 4) {
            int losses = new Losses(space, HORIZON).solve(boundary, 4, room);
            assertThat(space.reach()).isBetween(room, Space.EXACT - 1);
            assertRightWithin(space.reach(), losses, this::isLoss);
            assertRightWithin(
                    room,
                    sets.predecessors(losses, 4, room),
                    sum -> nim.moves(sum).stream().anyMatch(this::isLoss));
            assertRightWithin(
                    room,
                    sets.union(losses, sets.shift(losses, 3), room),
                    sum -> isLoss(sum) || space.nodes().contains(losses, countsBesideThree(sum)));
        }
    }

    private static int[] countsBesideThree(Position sum) {
        int[] counts = {0, 0, 0, 1, 0};
        for (int heap : sum.heaps()) {
            counts[heap]++;
        }
        return counts;
    }

    @Test
    void aCheckThatPassedInASmallRoomFailsInALargerOne() {
        int losses = new Losses(space, 200).solve(boundary, 4, Space.EXACT);
        int eightTwos = sets.shift(losses, Position.copies(8, 2).heaps());
        int tenTwos = sets.shift(losses, Position.copies(10, 2).heaps());
        Witnesses witnesses = new Witnesses(space);
        // The lightest company between them is six fours and a one.
        assertThat(witnesses.lightestDifference(eightTwos, tenTwos, 10)).isBetween(11, 25);
        assertThat(witnesses.lightestDifference(eightTwos, tenTwos, 100)).isEqualTo(25);
        assertThat(witnesses.firstDifference(eightTwos, tenTwos, 25)).containsExactly(0, 1, 0, 0, 6);
    }

    @Test
    void aSolveThatWasCutOffIsNeverTakenForAnExactOne() {
        new Losses(space, HORIZON).solve(boundary, 4, Space.EXACT);
        assertThatThrownBy(() -> new Losses(space, Space.EXACT).solve(boundary, 4, Space.EXACT))
                .isInstanceOf(Losses.NoPeriod.class);
    }

    @Test
    void anEnumerationIsRightWithinItsRoom() {
        for (int room = 0; room <= HORIZON; room += 11) {
            assertRightWithin(
                    room, new Enumeration(space, new Losses(space, HORIZON), room).solve(boundary), this::isLoss);
        }
    }

    @Test
    void anEnumerationHasAKeyForEachSumOfTheHigherGenerators() {
        // Nothing, 3, 4, 3+3, 3+4 and 4+4.
        assertThat(Enumeration.size(new int[] {0, 0, 2, 3, 4}, 8)).isEqualTo(6);
        assertThat(Enumeration.size(new int[] {0, 0, 2, 0, 4}, 8)).isEqualTo(Enumeration.TOO_MANY);
        assertThat(Enumeration.size(new int[] {0, 0, 2, 3, 4, 5, 6, 7}, 10_000)).isEqualTo(Enumeration.TOO_MANY);
    }

    @Test
    void aSpliceChangesSidesJustPastItsRoom() {
        int losses = new Losses(space, HORIZON).solve(boundary, 4, Space.EXACT);
        int spliced = new Splice(space).of(losses, sets.nimSum(0, 4), 20);
        assertRightWithin(
                HORIZON,
                spliced,
                sum -> oracle.isLoss(sum, nim.total(sum) <= 20 ? Convention.PASS : Convention.NORMAL));
    }
}
