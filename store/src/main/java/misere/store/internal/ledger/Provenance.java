package misere.store.internal.ledger;

/**
 * Where a table's entries come from.
 *
 * @param line the id of the first of the tables that each took over the entries of the last
 * @param source the table whose entries it has yet to take over, or {@link TableState#NONE}
 * @param gaps whether it may lack an entry that another was proved from, though it has lost none itself
 */
public record Provenance(long line, long source, boolean gaps) {
    /** Of a table that started from nothing. */
    static Provenance none(long id) {
        return new Provenance(id, TableState.NONE, false);
    }
}
