package misere.store.internal.table;

import java.util.List;
import misere.internal.plan.Plan;
import misere.store.internal.ledger.TableState;

/** A table for a sitting: its plan, and its state, which is {@code stored} or else that of a table yet to be made. */
public record TableChoice(Plan plan, TableState state, boolean stored) {
    /** The stored tables of the same kind that it leaves unused. */
    public List<TableState> setAside(List<TableState> all) {
        return all.stream()
                .filter(table -> table.id() != state.id()
                        && !table.stalled()
                        && table.layout().isLike(plan.layout()))
                .toList();
    }
}
