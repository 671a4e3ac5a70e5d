package misere.internal.domain;

import java.util.Locale;
import misere.game.InputException;

/** Refuses a question whose cores cannot be ranked. */
public final class TooManyCores extends InputException {
    private static final long serialVersionUID = 1;

    TooManyCores(String what) {
        super("The search is past the limit of what one table ranks: it would reach " + what
                + ". A higher --cut leaves fewer cores.");
    }

    public static TooManyCores of(long size) {
        return new TooManyCores(size(size));
    }

    /** In words. A size of {@link Long#MAX_VALUE} is one that could not be counted. */
    public static String size(long size) {
        String cores = size >= Families.SATURATED ? "too many cores to count" : String.format(Locale.ROOT, "%,d cores", size);
        return String.format(Locale.ROOT, "%s, where the limit is %,d", cores, Domain.MOST_CORES);
    }
}
