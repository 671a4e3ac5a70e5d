/**
 * Internal. Sets of sums of small generators, as hash-consed diagrams whose nodes are eventually periodic lists. A
 * set is an int. Every operation is hot and allocates nothing on the Java heap. A space of diagrams belongs to one
 * thread.
 */
@NullMarked
package misere.internal.diagram;

import org.jspecify.annotations.NullMarked;
