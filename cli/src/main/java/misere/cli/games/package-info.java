/**
 * Internal. The commands about whole games: solve, survey, check and grundy.
 */
@NullMarked
package misere.cli.games;

import org.jspecify.annotations.NullMarked;
