/**
 * Impartial heap games and their positions: what a question is about. Everything here is immutable and may be shared
 * between threads. Nothing here is on a hot path.
 */
@NullMarked
package misere.game;

import org.jspecify.annotations.NullMarked;
