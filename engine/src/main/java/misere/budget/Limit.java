package misere.budget;

/**
 * The diagram operations that each kind of try gets before the work goes another way. Operations are the same on every machine, so
 * the way taken is too. None changes an answer, and {@link Budget#setLimit} lets a tiny job reach the same code.
 */
public enum Limit {
    /** A quotient, for a question that the search is likely to answer quickly too. */
    QUICK_QUOTIENT(100_000),
    /** A quotient, for any other. */
    PATIENT_QUOTIENT(4_000_000),
    /** A rule with its proof, from the first quotient that is read for one. */
    QUICK_RULE(5_000_000),
    /** The same from a later quotient, which may show two families. */
    PATIENT_RULE(200_000_000),
    /** A table of gaps, with its proof. */
    GAPS(200_000_000),
    /** An automaton, for positions that the search could also hold. */
    AUTOMATON(80_000_000),
    /** One heap of a quotient, before a proof that it is infinite is tried. A list that never repeats is slow to fail. */
    HEAP_BEFORE_A_PROOF(2_000_000),
    /** That try at a proof. */
    EARLY_PROOF(20_000_000),
    /** A quotient, before it gets a resume point. One that takes less is worked out again when a solve resumes. */
    RESUME_POINT(100_000),
    /** The game with every heap as a generator, once its few generators have shown a list with no period. */
    REAL_GAME(30_000_000),
    /** The checker's proof of a quotient that has just grown. */
    QUICK_CHECK(80_000),
    /** The boxes that give floors for a quotient that does not close. */
    FLOORS(10_000_000),
    /** Stored work computed again from nothing, to verify it. */
    VERIFY_AFRESH(3_000_000),
    /** Stored work computed again with the help of what is stored. */
    VERIFY_FROM_STORE(30_000_000),
    /** A loss set in a regular diagram, before dearer ways to it are weighed. Nearly all take far fewer. */
    REGULAR_SOLVE(20_000),
    /** Loss sets that are truncated, before a table with far more room than it needs gives way to one with less. */
    FAR_HORIZON(8_000_000),

    /** A question's table, before it is worth keeping for the next question. */
    UNKEPT_TABLE(4_000_000),
    /** A table, before it can be given up for a lower cut. This is about a quarter of a minute. */
    STALL(16_000_000);

    final long operations;

    Limit(long operations) {
        this.operations = operations;
    }
}
