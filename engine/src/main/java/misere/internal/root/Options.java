package misere.internal.root;

/** A flyweight: all that a core's root depends on. Option i leads to {@code roots[i]}, shifted by {@code groups[i]}. */
public final class Options {
    int[] roots = {};
    int[] groups = {};
    int from;
    int to;
    int boundary;
    int room;

    /** {@code room} is the weight up to which the root has to be right. */
    public Options wrap(int[] roots, int[] groups, int from, int to, int boundary, int room) {
        this.roots = roots;
        this.groups = groups;
        this.from = from;
        this.to = to;
        this.boundary = boundary;
        this.room = room;
        return this;
    }
}
