package misere.cli;

import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import misere.cli.command.ExitCode;
import misere.cli.command.Program;
import misere.cli.command.Session;
import misere.cli.command.Subcommand;
import misere.cli.command.Usage;
import misere.cli.games.CheckCommand;
import misere.cli.games.GrundyCommand;
import misere.cli.games.SolveCommand;
import misere.cli.games.SurveyCommand;
import misere.cli.jobs.JobCommand;
import misere.cli.jobs.QuotientCommand;
import misere.cli.jobs.ResumeCommand;
import misere.cli.options.Obeys;
import misere.cli.options.OutputFile;
import misere.cli.questions.AlikeCommand;
import misere.cli.questions.BoxCommand;
import misere.cli.questions.ClassCommand;
import misere.cli.questions.ClassesCommand;
import misere.cli.questions.ElementCommand;
import misere.cli.questions.EqualCommand;
import misere.cli.questions.FormCommand;
import misere.cli.questions.LossesCommand;
import misere.cli.questions.MonoidCommand;
import misere.cli.questions.OptionsCommand;
import misere.cli.questions.OutcomeCommand;
import misere.cli.questions.PlaneCommand;
import misere.cli.questions.PlayCommand;
import misere.cli.questions.RepliesCommand;
import misere.cli.questions.SeparateCommand;
import misere.cli.questions.StepCommand;
import misere.cli.runs.DeleteCommand;
import misere.cli.runs.ReportCommand;
import misere.cli.runs.StatusCommand;
import misere.cli.runs.VerifyCommand;
import misere.cli.shell.ShellCommand;
import misere.game.InputException;
import misere.store.StoreException;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.ScopeType;

/** The entry point of the command line. */
@Command(
        name = "misere",
        description = "Large, resumable searches in misère combinatorial games.",
        footerHeading = "%nExample:%n",
        footer = {"  misere staircase --to 40", "%n'misere COMMAND --help' explains a command."},
        synopsisSubcommandLabel = "COMMAND",
        mixinStandardHelpOptions = true,
        abbreviateSynopsis = true,
        sortOptions = false,
        scope = ScopeType.INHERIT)
public final class Main implements Program {
    private record Group(String heading, List<Class<?>> commands) {
        Group(String heading, Class<?>... commands) {
            this(heading, List.of(commands));
        }
    }

    /** In the order of the help. */
    private static final List<Group> COMMANDS = List.of(
            new Group("Exploring", ShellCommand.class, PlayCommand.class),
            new Group(
                    "Positions",
                    OutcomeCommand.class,
                    OptionsCommand.class,
                    RepliesCommand.class,
                    ElementCommand.class,
                    ClassCommand.class,
                    FormCommand.class,
                    EqualCommand.class,
                    SeparateCommand.class,
                    AlikeCommand.class),
            new Group(
                    "Families of sums",
                    ClassesCommand.class,
                    StepCommand.class,
                    BoxCommand.class,
                    PlaneCommand.class,
                    LossesCommand.class,
                    MonoidCommand.class),
            new Group("Whole games", SolveCommand.class, SurveyCommand.class, CheckCommand.class, GrundyCommand.class),
            new Group(
                    "Long jobs, heap by heap",
                    JobCommand.StaircaseCommand.class,
                    JobCommand.GenusCommand.class,
                    JobCommand.HeapsCommand.class,
                    QuotientCommand.class),
            new Group(
                    "Stored work",
                    StatusCommand.class,
                    ResumeCommand.class,
                    VerifyCommand.class,
                    ReportCommand.class,
                    DeleteCommand.class),
            new Group("Help", CommandLine.HelpCommand.class, AutoComplete.GenerateCompletion.class));

    private final Session session;

    private Main(Session session) {
        this.session = session;
    }

    /** Runs one command and exits with its code. */
    public static void main(String[] args) {
        // The tests run with these checks on. They double the cost of a cached read.
        System.getProperties().putIfAbsent("agrona.disable.bounds.checks", "true");
        // JDK 22 to 24 would otherwise give a console to a pipe too.
        System.getProperties().putIfAbsent("jdk.console", "java.base");
        StandardOutput stream = new StandardOutput();
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        int code = run(new PrintWriter(stream, false, StandardCharsets.UTF_8), err, args);
        // A reader that has seen enough, as head does, needs no telling.
        stream.failure()
                .filter(cause -> !cause.equals("Broken pipe"))
                .ifPresent(cause -> err.println(
                        "Cannot write the results to standard output: " + cause + ". A stored run has kept its work."));
        System.exit(stream.failure().isPresent() ? ExitCode.STORE : code);
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        try {
            // Much of the JDK fails to start in a folder whose name it cannot spell.
            Objects.requireNonNull(Path.of(System.getProperty("user.dir")));
        } catch (InvalidPathException e) {
            return unspellable(e, err);
        }
        try (Session session = new Session(err)) {
            return new Main(session)
                    .commands(args.length == 0 ? "" : args[0])
                    .setOut(out)
                    .setErr(err)
                    .execute(args.length == 0 ? new String[] {"--help"} : args);
        } finally {
            out.flush();
        }
    }

    @Override
    public Session session() {
        return session;
    }

    @Override
    public CommandLine commands(String name) {
        CommandLine line = new CommandLine(this);
        line.getCommandSpec().version("misere " + Subcommand.version());
        line.getCommandSpec().usageMessage().commandListHeading("");
        line.getHelpSectionMap().put(SECTION_KEY_COMMAND_LIST, Main::inGroups);
        List<Class<?>> all =
                COMMANDS.stream().flatMap(group -> group.commands().stream()).toList();
        // Reading every command's annotations would be a third of the time of a short question.
        List<Class<?>> named = all.stream()
                .filter(type ->
                        type.isAnnotationPresent(Obeys.class) && name(type).equals(name))
                .toList();
        (named.isEmpty() ? all : named).forEach(line::addSubcommand);
        line.getSubcommands().values().forEach(Usage::narrow);
        return line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(OutputFile.class, file -> new OutputFile(Path.of(file)))
                .setParameterExceptionHandler((e, unused) -> {
                    e.getCommandLine().getErr().println(Usage.misused(e));
                    return ExitCode.BAD_INPUT;
                })
                .setExecutionExceptionHandler((e, command, parsed) -> failed(e, command.getErr()));
    }

    private static String name(Class<?> command) {
        return command.getAnnotation(Command.class).name();
    }

    private static String inGroups(Help help) {
        StringBuilder text = new StringBuilder();
        for (Group group : help.subcommands().isEmpty() ? List.<Group>of() : COMMANDS) {
            Map<String, Help> commands = new LinkedHashMap<>();
            group.commands().stream()
                    .map(Main::name)
                    .forEach(name -> commands.put(name, help.subcommands().get(name)));
            text.append(help.createHeading("%n" + group.heading() + ":%n")).append(help.commandList(commands));
        }
        return text.toString();
    }

    private static int unspellable(InvalidPathException e, PrintWriter err) {
        err.println("Java cannot spell the path " + e.getInput() + " in this locale. Set LC_ALL=C.UTF-8.");
        return ExitCode.BAD_INPUT;
    }

    private static int failed(Exception e, PrintWriter err) throws Exception {
        if (e instanceof InvalidPathException path) {
            return unspellable(path, err);
        }
        if (!(e instanceof InputException || e instanceof StoreException)) {
            throw e;
        }
        err.println(e.getMessage());
        return e instanceof InputException ? ExitCode.BAD_INPUT : ExitCode.STORE;
    }
}
