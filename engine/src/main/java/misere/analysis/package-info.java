/**
 * What game theorists ask: classes, genera, quotients, and the long jobs that give one row a heap. An analysis knows
 * only outcomes or finished diagrams, uses ordinary collections, and belongs to one thread.
 */
@NullMarked
package misere.analysis;

import org.jspecify.annotations.NullMarked;
