/**
 * Internal. The commands that work on a run and print its rows.
 */
@NullMarked
package misere.cli.jobs;

import org.jspecify.annotations.NullMarked;
