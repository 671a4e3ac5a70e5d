package misere.cli.shell;

import static misere.cli.options.Shared.DATA_DIR;
import static misere.cli.options.Shared.FORMAT;
import static misere.cli.options.Shared.GAME;
import static misere.cli.options.Shared.MEMORY;
import static misere.cli.options.Shared.METHOD;
import static misere.cli.options.Shared.NO_STORE;
import static misere.cli.options.Shared.PLAY;
import static misere.cli.options.Shared.QUIET;
import static misere.cli.options.Shared.THREADS;
import static misere.cli.options.Shared.TIME_LIMIT;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import misere.cli.command.ExitCode;
import misere.cli.command.Program;
import misere.cli.command.Prompt;
import misere.cli.options.CommonOptions;
import misere.cli.options.GameOptions;
import misere.cli.options.Obeys;
import misere.cli.output.Format;
import misere.cli.output.JsonLine;
import misere.cli.output.Wording;
import misere.game.InputException;
import misere.game.Ruleset;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
        name = "shell",
        description = {
            "Opens a prompt that takes one command after another, and keeps what it has learnt.",
            "Its options are the defaults of each line. Over a pipe with --format json, each answer is one line."
        },
        footer = "  misere shell --game kayles")
@Obeys({GAME, PLAY, FORMAT, QUIET, TIME_LIMIT, MEMORY, THREADS, DATA_DIR, NO_STORE, METHOD})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class ShellCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @ParentCommand
    Program program;

    @Mixin
    GameOptions game;

    @Mixin
    CommonOptions common;

    private boolean inJsonLines;

    @Override
    public Integer call() {
        requireNoStandardInput(spec.commandLine().getParseResult().originalArgs());
        // A bad default is refused now, and not at every line.
        Ruleset ruleset = game.ruleset();
        var unused = List.of(game.strategy(), common.budget(), common.directory());
        PrintWriter out = spec.commandLine().getOut();
        Prompt prompt = program.session().prompt();
        program.session().surviveInterrupts();
        inJsonLines = common.format == Format.JSON && !prompt.isTerminal();
        if (prompt.isTerminal()) {
            greet(Wording.describe(ruleset, game.convention), prompt, out);
        }
        while (!out.checkError()) {
            String line = prompt.read(ruleset.name() + "> ", "").orElse("quit");
            if (line.equals("quit") || line.equals("exit")) {
                break;
            }
            if (!line.isEmpty() && !line.startsWith("#")) {
                answer(line, out, spec.commandLine().getErr());
            }
        }
        return ExitCode.DONE;
    }

    private void greet(String banner, Prompt prompt, PrintWriter out) {
        out.println(banner);
        out.println("Try 'outcome 3+4 --moves' or 'help'. Tab completes, Ctrl-C stops a command, and Ctrl-D leaves.");
        program.session().setBanner(banner);
        Path history = Path.of(System.getProperty("user.home"), ".misere_history");
        prompt.assist(program.commands("").getCommandSpec(), common.noStore ? Optional.empty() : Optional.of(history));
    }

    private void answer(String line, PrintWriter out, PrintWriter err) {
        if (!inJsonLines) {
            run(line, out, err);
            return;
        }
        StringWriter printed = new StringWriter();
        StringWriter said = new StringWriter();
        int code = run(line, new PrintWriter(printed), new PrintWriter(said));
        List<String> remarks = new ArrayList<>(said.toString().lines().toList());
        // A command's last words say why it failed.
        String error = code == ExitCode.DONE || remarks.isEmpty() ? "Failed." : remarks.remove(remarks.size() - 1);
        remarks.forEach(err::println);
        out.println(
                code == ExitCode.DONE
                        ? JsonLine.answer(printed.toString())
                        : JsonLine.error(error, code, printed.toString()));
    }

    private int run(String line, PrintWriter out, PrintWriter err) {
        try {
            List<String> words = command(ShellWords.of(line));
            CommandLine commands = program.commands(words.get(0));
            Optional.ofNullable(commands.getSubcommands().get(words.get(0)))
                    .ifPresent(command -> words.addAll(1, defaults(command.getCommandSpec(), words)));
            return commands.setOut(out).setErr(err).execute(words.toArray(String[]::new));
        } catch (InputException e) {
            err.println(e.getMessage());
            return ExitCode.BAD_INPUT;
        }
    }

    /** A line may be pasted whole from the manual, or be a position alone. */
    private List<String> command(List<String> words) {
        if (!words.isEmpty() && words.get(0).matches("(\\./)?misere")) {
            words.remove(0);
        }
        if (words.isEmpty() || words.equals(List.of("?"))) {
            return new ArrayList<>(List.of("help"));
        }
        if (words.get(0).matches("[\\d*(].*|[^-].*:\\d.*")) {
            words.add(0, "outcome");
        }
        requireNoStandardInput(words);
        if (words.get(0).equals("shell") && !words.contains("--help")) {
            throw new InputException("This is the shell already. Any line may name another game, as in --game kayles.");
        }
        if (words.get(0).equals("play") && inJsonLines) {
            throw new InputException("'play' is a dialogue, and has no answer in JSON. 'options' gives every move.");
        }
        return words;
    }

    private static void requireNoStandardInput(List<String> words) {
        if (words.stream().anyMatch(word -> word.matches("(--[\\w-]+=)?-"))) {
            throw new InputException("Standard input holds the shell's lines, so it cannot be a file too. Name one.");
        }
    }

    /** The shell's options that the command takes and the line leaves open. */
    private List<String> defaults(CommandSpec command, List<String> words) {
        List<String> given =
                words.stream().map(word -> word.replaceFirst("=.*", "")).toList();
        List<String> defaults = new ArrayList<>();
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            String name = option.longestName();
            OptionSpec taken = command.findOption(name);
            List<String> rivals = GAME.names().contains(name)
                    ? GAME.names()
                    : METHOD.names().contains(name) ? METHOD.names() : List.of(name);
            // A command that is about one ending keeps to it.
            if (taken != null
                    && !(taken.hidden() && PLAY.names().contains(name))
                    && rivals.stream().noneMatch(given::contains)) {
                defaults.add(
                        option.arity().max() == 0
                                ? name
                                : name + "=" + option.originalStringValues().get(0));
            }
        }
        return defaults;
    }
}
