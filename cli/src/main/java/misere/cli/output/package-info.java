/**
 * Internal. Results as tables, CSV, JSON and LaTeX, and the progress display. Only the progress display has a thread
 * of its own.
 */
@NullMarked
package misere.cli.output;

import org.jspecify.annotations.NullMarked;
