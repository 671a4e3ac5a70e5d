/**
 * Internal. What a run's records mean: its job, its state, its rows and its log of roots, and the order in which a
 * checkpoint commits them. One thread uses it at a time.
 */
@NullMarked
package misere.store.internal.ledger;

import org.jspecify.annotations.NullMarked;
