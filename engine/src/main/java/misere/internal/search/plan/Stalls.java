package misere.internal.search.plan;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tables that a search has given up. One that takes the place of such a table has a lower cut, and stalls later. */
public record Stalls(Set<Layout> layouts) {
    public static final Stalls NONE = new Stalls(Set.of());

    public Stalls plus(Layout layout) {
        return new Stalls(Stream.concat(layouts.stream(), Stream.of(layout)).collect(Collectors.toUnmodifiableSet()));
    }

    /** The highest cut that is left for a table of this kind that works on the {@code largest} heap. */
    int ceiling(Workload kind, int largest) {
        return near(kind, largest).mapToInt(layout -> layout.cut() - 1).min().orElse(Integer.MAX_VALUE);
    }

    /** How often the operations that such a table may take, beside those that its cores account for, are doubled. */
    long doublings(Workload kind, int largest) {
        return Math.min(Integer.SIZE, near(kind, largest).count());
    }

    /** A table with no allowance could not lower its horizon, and mostly stalled on that. */
    private Stream<Layout> near(Workload kind, int largest) {
        return layouts.stream()
                .filter(layout -> layout.isFor(kind) && layout.allowance() && layout.largest() >= largest);
    }
}
