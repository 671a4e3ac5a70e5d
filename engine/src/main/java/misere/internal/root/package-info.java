/**
 * Internal. The step from the roots of a core's options to the core's own root, the diagram of its losses. It knows
 * nothing of where cores are stored. A RootFinder is hot and belongs to one thread; the RootTable is shared and
 * seldom written.
 */
@NullMarked
package misere.internal.root;

import org.jspecify.annotations.NullMarked;
