package misere.internal.search.key;

/**
 * How a table packs its multisets. It is stored with the table, since a key means nothing without it.
 *
 * @param bits the width of a key
 */
public record Keys(Scheme scheme, int bits) {
    /** The names are part of the stored format. */
    public enum Scheme {
        PARTITION_PATH,
        COMBINATORIAL_RANK,
        /** Of the cores that release 0.3.0 stored, which only a migration reads. */
        WEIGHTED_RANK,
        DENSE_RANK
    }

    /** Those of the search by diagrams. */
    public static final Keys DENSE = new Keys(Scheme.DENSE_RANK, 40);

    /** The path is faster, but spends a bit on each token of the largest heap. */
    private static final int LARGEST_HEAP_OF_PATH = 36;

    /** For the plain search, which keeps one more bit for the pass. */
    public static Keys ofPositions(int largest) {
        return new Keys(largest <= LARGEST_HEAP_OF_PATH ? Scheme.PARTITION_PATH : Scheme.COMBINATORIAL_RANK, 61);
    }

    /** Those of the plain search, for the heaps up to this one. */
    public Encoding encoding(int largest) {
        return scheme == Scheme.PARTITION_PATH ? new PartitionPath(bits) : new CombinatorialRank(largest, bits);
    }
}
