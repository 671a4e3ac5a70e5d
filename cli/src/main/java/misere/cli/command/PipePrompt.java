package misere.cli.command;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import misere.cli.options.TextFile;
import misere.game.InputException;

/** Lines from a program or a file. Nothing is echoed. */
final class PipePrompt implements Prompt {
    private final Reader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));

    @Override
    public boolean isTerminal() {
        return false;
    }

    @Override
    public Optional<String> read(String label, String ifInterrupted) {
        StringBuilder line = new StringBuilder();
        try {
            int next = in.read();
            if (next < 0) {
                return Optional.empty();
            }
            for (; next >= 0 && next != '\n'; next = in.read()) {
                TextFile.append(line, (char) next);
            }
        } catch (IOException e) {
            throw new InputException("Cannot read standard input: " + e.getMessage() + ".");
        }
        return Optional.of(line.toString().replace("\uFEFF", "").strip());
    }
}
