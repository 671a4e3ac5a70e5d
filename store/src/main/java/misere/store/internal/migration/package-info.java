/**
 * Internal. The hash tables of cores that releases 0.1.0 to 0.3.0 stored, as sources for dense ones. Nothing else reads
 * their keys.
 */
@NullMarked
package misere.store.internal.migration;

import org.jspecify.annotations.NullMarked;
