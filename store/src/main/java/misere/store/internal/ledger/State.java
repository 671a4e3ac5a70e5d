package misere.store.internal.ledger;

import java.util.Optional;

/**
 * The part of a run that changes.
 *
 * @param rootPieces the number of pieces in the table's log of roots
 * @param secondsOnHeap the time already spent on the unfinished heap
 */
public record State(int goal, Optional<Table> table, int rootPieces, long entries, double secondsOnHeap) {
    State withoutTable() {
        return new State(goal, Optional.empty(), 0, 0, 0);
    }
}
