package misere.cli;

/** After a signal the JVM itself exits with 130 or 143. */
final class ExitCode {
    static final int DONE = 0;
    static final int BAD_INPUT = 2;
    static final int STOPPED = 3;
    static final int STORE = 4;

    private ExitCode() {}
}
