/**
 * Internal. The mapped tables that a memo spills to. Look-ups are hot and may come from all search threads at once;
 * writes happen while those are parked.
 */
@NullMarked
package misere.store.internal.spill;

import org.jspecify.annotations.NullMarked;
