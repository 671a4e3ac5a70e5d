/**
 * JMH benchmarks of encodings, tables, memory growth and whole runs. JMH needs them public; they are no interface
 * for programs. Each runs on one thread.
 */
@NullMarked
package misere.bench;

import org.jspecify.annotations.NullMarked;
