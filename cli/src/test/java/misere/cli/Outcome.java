package misere.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What a command printed, and its exit code. */
record Outcome(int code, String out, String err) {
    /** Runs a command in this process. Its words are apart by spaces, and any further arguments are whole. */
    static Outcome of(Path data, String command, Object... more) {
        List<String> args = new ArrayList<>(List.of(command.split(" ", -1)));
        List.of(more).forEach(argument -> args.add(argument.toString()));
        args.addAll(List.of("--data-dir", data.toString()));
        return of(args);
    }

    static Outcome of(List<String> args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Main.run(new PrintWriter(out), new PrintWriter(err), args.toArray(String[]::new));
        return new Outcome(code, out.toString(), err.toString());
    }

    List<String> lines() {
        return out.lines().toList();
    }
}
