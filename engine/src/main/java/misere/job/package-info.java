/**
 * The long jobs, which give one row a heap. A job is an immutable description; the store module runs it.
 */
@NullMarked
package misere.job;

import org.jspecify.annotations.NullMarked;
