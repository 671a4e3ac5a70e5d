/**
 * Internal. One LMDB file of checksummed records, and the walk that vets its pages before native code may see them.
 * Nothing here is hot. One thread uses it at a time.
 */
@NullMarked
package misere.store.internal.lmdb;

import org.jspecify.annotations.NullMarked;
