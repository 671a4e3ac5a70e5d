/**
 * Internal. The commands that ask about one game and keep only the tables that were hard to fill.
 */
@NullMarked
package misere.cli.questions;

import org.jspecify.annotations.NullMarked;
