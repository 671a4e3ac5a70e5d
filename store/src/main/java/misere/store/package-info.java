/**
 * Runs on disk: a job's settings, finished rows and memo, kept so that a crash costs time and never an answer. A run
 * has one writer and belongs to one thread, except that any thread may ask for its progress.
 */
@NullMarked
package misere.store;

import org.jspecify.annotations.NullMarked;
