/** Internal. A run's folder and what its records mean: its job, goal, rows and journal. One thread uses it at a time. */
@NullMarked
package misere.store.internal.ledger;

import org.jspecify.annotations.NullMarked;
