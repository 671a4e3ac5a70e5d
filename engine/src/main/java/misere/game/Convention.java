package misere.game;

import java.util.Locale;

/** How a game ends. */
public enum Convention {
    /** The player who cannot move wins. */
    MISERE,
    /** The player who cannot move loses. */
    NORMAL,
    /** Normal play with one pass, which either player may spend while some move is left. */
    PASS;

    /** The name that users type. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
