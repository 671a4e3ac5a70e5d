package misere.internal.root;

/**
 * A flyweight: all that a core's root depends on. Some of its moves come as whole rows. Of the others, option i leads
 * to {@code roots[i]}, shifted by {@code groups[i]}.
 */
public final class Options {
    /** In place of a group: the option is there for a row, and is no move of its own. */
    public static final int IN_ROW = -1;

    /** A row has a bit of an int. */
    public static final int MOST_ROWS = Integer.SIZE;

    int[] roots = {};
    int[] groups = {};
    int from;
    int to;
    final int[] rows = new int[MOST_ROWS];
    int rowCount;
    int boundary;
    int room;

    /** Starts with no rows. {@code room} is the weight up to which the root has to be right. */
    public void wrap(int[] roots, int[] groups, int from, int to, int boundary, int room) {
        this.roots = roots;
        this.groups = groups;
        this.from = from;
        this.to = to;
        this.boundary = boundary;
        this.room = room;
        rowCount = 0;
    }

    public void addRow(int row) {

        rows[rowCount++] = row;
    }
}
