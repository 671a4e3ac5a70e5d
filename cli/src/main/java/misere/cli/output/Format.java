package misere.cli.output;

import java.util.Locale;

/** The values of {@code --format}. */
public enum Format {
    TABLE,
    CSV,
    JSON,
    LATEX,
    GAP;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
