package misere.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.cli.output.Format;
import misere.cli.output.Printer;
import misere.cli.report.Page;
import misere.game.InputException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command shares: the common options, the printer, and how it ends when its budget does. */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    CommonOptions common;

    /** Does the work, and returns the exit code. */
    abstract int run(Printer printer, Budget budget);

    /** What to add to the news that the work stopped. */
    String howToGoOn() {
        return "";
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    @Override
    public final Integer call() {
        if (common.format == Format.GAP && !(this instanceof MonoidCommand)) {
            throw new InputException("--format gap is for 'monoid' alone.");
        }
        Budget budget = common.budget();
        Printer printer = new Printer(common.format, spec.commandLine().getOut(), err());
        try {
            return run(printer, budget);
        } catch (SearchStopped e) {
            return stopped(e);
        } catch (OutOfMemoryError e) {
            err().println("The Java heap is full. Raise it, as in MISERE_JAVA_OPTS=-Xmx16g, or ask for less."
                    + howToGoOn());
            return ExitCode.STOPPED;
        }
    }

    final void save(Page page, Path file) {
        page.write(file);
        err().println("Wrote " + file);
    }

    final int stopped(SearchStopped e) {
        spec.commandLine().getOut().flush();
        String remedy = e.reason() == SearchStopped.Reason.MEMORY
                ? " Raise --memory, or lower --threads, each of which has diagrams of its own."
                : "";
        err().println(e.getMessage() + remedy + howToGoOn());
        return ExitCode.STOPPED;
    }
}
