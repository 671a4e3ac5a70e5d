package misere.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Certificates that hold, and ways to spoil them. */
final class Samples {
    static final Path RESULTS = Path.of("..", "data-dir", "results");

    static final String NIM_WITH_PASS = published("nim-pass-infinite");
    static final String KAYLES = published("kayles");
    static final String QUATERNARY = read(Path.of("src", "test", "resources", "quaternary.cert"));
    static final String BOUNDED = read(Path.of("src", "test", "resources", "bounded.cert"));

    /** Heaps of one in misère play: an odd number loses. */
    static final String ONES = """
            misere-certificate 1
            game nim
            play misere
            claim finite heap 1 order 2 p-portion 1
            losses 1 pretending 1 rows 1 times 1  1 0
            end
            """;

    /** Take one token from a heap: an odd total loses. */
    static final String TAKE_ONE = """
            misere-certificate 1
            game 0.3
            play misere
            claim solved period 2 preperiod 1 order 2 p-portion 1
            losses 1 pretending 1 0 rows 1 times 1  1 0
            end
            """;

    /** The same game by a rule, in which n counts the tokens. */
    static final String TOKENS = """
            misere-certificate 2
            game 0.3
            play misere
            claim rule
            counters n
            period 1
            heap 1 weight 1 step 1
            loss n = 1 mod 2
            end
            """;

    /**
     * With the pass, an even total above 0 is won by passing, 1 by taking it, and every other total loses. The tops are not
     * needed. They are here so that a rule with two families is cheap to check.
     */
    static final String TOKENS_WITH_PASS = """
            misere-certificate 2
            game 0.3
            play pass
            claim rule
            family x y
            family z
            counters n
            heap 1 weight 1
            period 2
            heap 2 family x weight 2 step 2
            heap 3 family z weight 3 step 2
            loss x+z+n = 0
            loss x+y+z+n >= 3 and z+n = 1 mod 2
            normal-loss z+n = 0 mod 2
            end
            """;

    /** The example of docs/certificates.md. */
    static final String SLOPING = """
            misere-certificate 2
            game 4.7
            play misere
            claim rule
            family x
            counters a b
            heap 1 weight 1 0
            heap 2 weight 0 1
            period 1
            heap 3 family x weight 1 0 step 1 1
            loss x >= 3 and x-b <= 5 and b >= 1 and x+a = 0 mod 2 and a+b = 1 mod 2
            loss x-b >= 8 and x+b = 0 mod 2 and a+b = 1 mod 2
            loss x = 0 and b >= 2 and a = 0 mod 2 and b = 0 mod 2
            loss x <= 3 and b = 0 and x+a = 1 mod 2
            end
            """;

    static final List<String> ALL = List.of(NIM_WITH_PASS, KAYLES, QUATERNARY, BOUNDED, ONES, TAKE_ONE);

    private Samples() {}

    static String published(String name) {
        return read(RESULTS.resolve(name + ".cert"));
    }

    private static String read(Path file) {
        return new String(Checker.bytes(file), UTF_8);
    }

    /** Replaces each text by the one after it. Each must be there. */
    static String with(String certificate, String... changes) {
        String changed = certificate;
        for (int i = 0; i < changes.length; i += 2) {
            assertThat(changed).contains(changes[i]);
            changed = changed.replace(changes[i], changes[i + 1]);
        }
        return changed;
    }

    static List<String> words(String certificate) {
        return new ArrayList<>(List.of(certificate.strip().split("\\s+", -1)));
    }

    /** Asserts that the certificate is read and then fails a check. */
    static void isRejected(String certificate, String reason) {
        isRefused(certificate, true, false, reason);
    }

    static void isUnreadable(String certificate, String reason) {
        isRefused(certificate, false, false, reason);
    }

    static void isPastLimit(String certificate, String reason) {
        isRefused(certificate, false, true, reason);
    }

    private static void isRefused(String certificate, boolean read, boolean pastLimit, String reason) {
        assertThatThrownBy(() -> Checker.check(certificate))
                .hasMessageContaining(reason)
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(List.of(refusal.wasRead(), refusal.isPastLimit()))
                                .containsExactly(read, pastLimit));
    }
}
