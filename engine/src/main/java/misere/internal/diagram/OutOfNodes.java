package misere.internal.diagram;

/** Abandons an operation whose space is full. The space stays sound, and its owner may clear it and try again. */
public final class OutOfNodes extends RuntimeException {
    private static final long serialVersionUID = 1;

    public OutOfNodes() {
        super(null, null, false, false);
    }
}
