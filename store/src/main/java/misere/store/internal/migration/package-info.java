/**
 * Internal. Reads what releases 0.1.0 to 0.3.0 stored: the one file of format 1, hash tables of cores, and the runs of
 * quotients.
 */
@NullMarked
package misere.store.internal.migration;

import org.jspecify.annotations.NullMarked;
