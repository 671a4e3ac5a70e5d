/**
 * What a computation may use, and how it stops when that runs out. Any thread may call anything here.
 */
@NullMarked
package misere.budget;

import org.jspecify.annotations.NullMarked;
