package misere.checker;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/** Says what a certificate proves, or throws a {@link Refusal}. */
public final class Checker {
    /** The longest file that is read. */
    public static final int MAX_BYTES = 32 << 20;

    static final int LAST_VERSION = 3;

    private Checker() {}

    /** The bytes of a certificate, or of a file for an {@link OutcomeCheck}. */
    public static byte[] bytes(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw Refusal.pastLimit(file + " is past the limit of " + (MAX_BYTES >> 20) + " MB");
            }
            return bytes;
        } catch (NoSuchFileException e) {
            throw Refusal.unreadable("there is no file " + file);
        } catch (IOException e) {
            throw Refusal.unreadable(file + " does not open (" + e.getMessage() + ")");
        }
    }

    /** The theorem that the certificate proves, in words. */
    public static String check(String certificate) {
        return check(certificate, steps -> {});
    }

    /** The same, telling {@code work} every so often how many small steps were taken. It may throw to end the check. */
    public static String check(String certificate, LongConsumer work) {
        return withinMemory(() -> parse(new Words(certificate), work).get());
    }

    static <T> T withinMemory(Supplier<T> check) {
        try {
            return check.get();
        } catch (OutOfMemoryError e) {
            throw Refusal.pastLimit("checking it takes more memory than Java was given, which -Xmx raises");
        }
    }

    /** The rule that a certificate claims, if its claim is one. It checks nothing. */
    public static Optional<RuleStatement> ruleOf(String certificate) {
        Words words = new Words(certificate);
        Rules rules = new Rules(words, version(words));
        return words.expect("claim").skip("rule")
                ? Optional.of(new ClaimedRule(words, rules.heldPass).statement(rules))
                : Optional.empty();
    }

    private static int version(Words words) {
        int version = words.number("misere-certificate", 1, Words.MAX_NUMBER);
        if (version > LAST_VERSION) {
            throw words.complaint(
                    "this checker knows versions 1 to " + LAST_VERSION + " of the format, not " + version);
        }
        return version;
    }

    /** Reads the whole file before any of it is checked, and returns the check. */
    private static Supplier<String> parse(Words words, LongConsumer work) {
        int version = version(words);
        Rules rules = new Rules(words, version);
        words.expect("claim");
        // Each version has added one claim.
        String claim =
                words.oneOf(Arrays.copyOf(new String[] {"finite", "solved", "infinite", "rule", "gaps"}, 2 + version));
        Supplier<String> proof = switch (claim) {
            case "rule" -> new RuleClaim(words, rules, work)::prove;
            case "gaps" -> new GapClaim(words, rules, work)::prove;
            case "infinite" -> new InfiniteClaim(words, rules, work)::prove;
            default -> new FiniteClaim(words, rules, claim.equals("solved"), work)::prove;
        };
        words.expectEnd();
        return () -> proof.get() + rules.listing();
    }
}
