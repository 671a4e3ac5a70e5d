package misere.game;

/** A game, position or request that is malformed or past a stated limit. The message is written for the user. */
public class InputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Takes a message that names the cause and, where there is one, the remedy. */
    public InputException(String message) {
        super(message);
    }
}
