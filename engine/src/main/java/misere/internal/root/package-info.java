/**
 * Internal. The step from the roots of a core's options to the core's own root, the diagram of its losses. It knows
 * nothing of where cores are stored. A RootFinder is hot and belongs to one thread. All threads share the RootCaches, which take no lock, and the RootTable, which is locked only for a root that is new.
 */
@NullMarked
package misere.internal.root;

import org.jspecify.annotations.NullMarked;
