/**
 * Internal. The commands that list, check, draw and delete stored runs.
 */
@NullMarked
package misere.cli.runs;

import org.jspecify.annotations.NullMarked;
