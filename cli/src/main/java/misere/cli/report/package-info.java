/**
 * Internal. Self-contained HTML pages. Text and tables are written here; ECharts, which each page carries, draws the
 * figures as SVG. One thread, and nothing hot.
 */
@NullMarked
package misere.cli.report;

import org.jspecify.annotations.NullMarked;
