package misere.cli.command;

import java.io.PrintWriter;
import java.util.Objects;
import java.util.concurrent.Callable;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.cli.options.CommonOptions;
import misere.cli.options.OutputFile;
import misere.cli.output.Format;
import misere.cli.output.Printer;
import misere.cli.report.HtmlPage;
import misere.game.InputException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** What every command shares: the common options, the printer, and how it ends when its budget does. */
@SuppressWarnings("NullAway.Init") // The printer and the budget are set before the work starts.
public abstract class Subcommand implements Callable<Integer> {
    @Spec
    protected CommandSpec spec;

    @ParentCommand
    private Program program;

    @Mixin
    protected CommonOptions common;

    protected Printer printer;
    protected Budget budget;
    protected int exitCode = ExitCode.DONE;

    private volatile boolean isReading;

    protected abstract void run();

    /** The command that the words ask for, where one name stands for two. */
    protected Subcommand meant() {
        return this;
    }

    /** Refuses those of the command's options that would do nothing in the case at hand. */
    protected final void refuse(String beside, String... options) {
        for (String option : options) {
            if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
                throw new InputException(option + " does not go with " + beside + ".");
            }
        }
    }

    /** Reads the user's input before there is work to save. A pipe may stay open, so a stop does not wait for it. */
    protected final <T> T input(Callable<T> reading) {
        isReading = true;
        T read = Ending.await(reading, budget, Ending.POLLS_OF_GRACE);
        isReading = false;
        return read;
    }

    /** What to add to the news that the work stopped. */
    protected String howToGoOn() {
        return "";
    }

    protected boolean writesGap() {
        return false;
    }

    /** The release, as the jar's manifest has it. */
    public static String version() {
        return Objects.requireNonNullElse(Subcommand.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    /** Lets another command work in this one's place, with its common options and its streams. */
    protected final <T extends Subcommand> T inPlace(T command) {
        command.spec = spec;
        ((Subcommand) command).program = program;
        command.common = common;
        command.printer = printer;
        command.budget = budget;
        return command;
    }

    protected final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    @Override
    public Integer call() {
        if (common.format == Format.GAP && !writesGap()) {
            throw new InputException("--format gap is for 'monoid' alone.");
        }
        OutputFile.checkAll(spec.commandLine().getParseResult());
        printer = new Printer(common.format, spec.commandLine().getOut(), err());
        Subcommand meant = inPlace(meant());
        meant.budget = meant.prepare(common.budget());
        session().watch(meant.budget);
        return Ending.of(meant::attempt, meant.budget, meant.savesWork(), meant::stopped);
    }

    /** Readies the session for this command, and gives the budget to work on. */
    protected Budget prepare(Budget asked) {
        session().makeWay(savesWork());
        return asked;
    }

    protected final Session session() {
        return program.session();
    }

    /** Whether the command has anything to save when it is stopped. If so it is waited for, however long it takes. */
    protected boolean savesWork() {
        return true;
    }

    private int attempt() {
        try {
            run();
            return exitCode;
        } catch (OutOfMemoryError e) {
            err().println(lackOfMemory(e) + howToGoOn());
            return ExitCode.STOPPED;
        } finally {
            printer.flush();
        }
    }

    /** The JVM throws the same error when the system refuses it native memory or a thread. */
    static String lackOfMemory(OutOfMemoryError e) {
        String cause = String.valueOf(e.getMessage());
        return cause.contains("allocate") || cause.contains("native")
                ? "The operating system refused more memory (" + cause + "). Lower --memory or --threads, or raise"
                        + " the limits that 'ulimit -a' shows."
                : "The Java heap is full. Raise it, as in MISERE_JAVA_OPTS=-Xmx16g, or ask for less.";
    }

    protected final void save(HtmlPage page, OutputFile file) {
        page.write(file);
        err().println("Wrote " + file);
    }

    /** Sends what has been printed, and ends the work if nobody reads it any more. */
    protected final void flush() {
        if (!printer.flush()) {
            budget.cancel();
        }
    }

    private int stopped(SearchStopped e) {
        if (spec.commandLine().getOut().checkError()) {
            // It was the failed write that stopped the work, and that is reported in its place.
            return ExitCode.STORE;
        }
        String remedy = e.reason() == SearchStopped.Reason.MEMORY ? " Raise --memory." : "";
        err().println(e.getMessage() + remedy + (isReading ? "" : howToGoOn()));
        return ExitCode.STOPPED;
    }
}
