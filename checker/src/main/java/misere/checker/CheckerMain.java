package misere.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** The checker as a program of its own. It exits with 0 if the certificate holds, 5 if not, and 2 if it can't be read. */
final class CheckerMain {
    private CheckerMain() {}

    public static void main(String[] arguments) {
        if (arguments.length != 1 || arguments[0].startsWith("-")) {
            System.err.println("Usage: java -jar misere-checker.jar FILE");
            System.exit(2);
        }
        try {
            byte[] file = Checker.bytes(Path.of(arguments[0]));
            System.out.println(OutcomeCheck.isFor(file) ? rows(file) : Checker.check(new String(file, UTF_8)));
        } catch (Refusal refusal) {
            System.err.println(refusal.getMessage());
            System.exit(refusal.wasRead() ? 5 : 2);
        } catch (InvalidPathException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    private static String rows(byte[] file) {
        OutcomeCheck check = OutcomeCheck.of(file, steps -> {});
        StringBuilder text = new StringBuilder("heap,classes,old_classes,digest\n");
        for (OutcomeCheck.CountedRow row : check.rows()) {
            text.append(row.heap() + "," + row.classes() + "," + row.oldClasses() + "," + row.digest() + "\n");
        }
        return text + check.statement();
    }
}
