/**
 * The commands. Each parses, calls the libraries and prints, on a thread of its own. None of it is an interface
 * for programs: the commands, flags and columns are.
 */
@NullMarked
package misere.cli;

import org.jspecify.annotations.NullMarked;
