package misere.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** A test that gives commands in a data directory of its own. */
abstract class CommandLineCase {
    @TempDir
    Path data;

    Outcome misere(String command, Object... more) {
        return Outcome.of(data, command, more);
    }

    void assertRefusedInOneLine(String command, String cause) {
        Outcome outcome = misere(command);
        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err().lines()).singleElement().asString().contains(cause);
        assertThat(outcome.out()).isEmpty();
        assertThat(data).isEmptyDirectory();
    }
}
