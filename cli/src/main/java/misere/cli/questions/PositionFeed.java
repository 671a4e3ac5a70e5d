package misere.cli.questions;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import misere.budget.Budget;
import misere.cli.command.Ending;
import misere.cli.options.TextFile;
import misere.game.InputException;
import misere.game.Position;
import misere.game.PositionFile;
import org.agrona.CloseHelper;
import org.jspecify.annotations.Nullable;

/** The positions of a file, a batch at a time, so that its size costs no memory. From a pipe, a batch is what has arrived. */
final class PositionFeed implements AutoCloseable {
    /** Larger ones outlive the young generation, and collecting them costs more than planning again. */
    private static final int MOST_IN_A_BATCH = 1 << 14;

    /** A position that is searched is held heap by heap. */
    private static final int MOST_HEAPS_IN_A_BATCH = 1 << 21;

    private static final int MOST_BYTES_READ_TWICE = 4 << 20;

    private final String name;
    private final boolean live;
    private final InputStream stream;
    private final Reader in;
    private final PositionFile file;
    private final char[] chunk = new char[1 << 16];
    private final StringBuilder line = new StringBuilder();
    private int at;
    private int length;
    private long heaps;
    private boolean afterReturn;
    private boolean ended;

    /** A bad line is reported once those before it have been answered. */
    private @Nullable InputException fault;

    PositionFeed(String name, PositionFile file) {
        this.name = name;
        this.file = file;
        live = isLive(name);
        stream = TextFile.open(name);
        in = new InputStreamReader(stream, StandardCharsets.UTF_8);
    }

    /** Whether it can be read only once, and may keep its reader waiting. */
    private static boolean isLive(String name) {
        return name.equals("-") || !Files.isRegularFile(Path.of(name));
    }

    static boolean isQuickToReadTwice(String name) {
        return !isLive(name) && Path.of(name).toFile().length() <= MOST_BYTES_READ_TWICE;
    }

    /** Waits for a position. It is empty at the end of the input. */
    List<PositionFile.PositionOnLine> next(Budget budget) {
        budget.check();
        try {
            // A read cannot be interrupted, so it is left behind if the budget ends first.
            List<PositionFile.PositionOnLine> batch = live ? Ending.await(this::read, budget, 0) : read();
            file.requireNoRowNumbers();
            if (batch.isEmpty() && fault != null) {
                throw fault;
            }
            return batch;
        } catch (InputException e) {
            throw new InputException(TextFile.source(name) + ": " + e.getMessage());
        }
    }

    private List<PositionFile.PositionOnLine> read() {
        List<PositionFile.PositionOnLine> batch = new ArrayList<>();
        heaps = 0;
        try {
            while (!ended && batch.size() < MOST_IN_A_BATCH && heaps < MOST_HEAPS_IN_A_BATCH) {
                if (at < length) {
                    accept(chunk[at++], batch);
                } else if (live && !batch.isEmpty() && !in.ready()) {
                    break;
                } else {
                    at = 0;
                    length = in.read(chunk);
                    ended = length < 0;
                    if (ended) {
                        endLine(batch);
                        file.finish();
                    }
                }
            }
        } catch (InputException | IOException e) {
            ended = true;
            fault = new InputException(e.getMessage() + "");
        }
        return batch;
    }

    private void accept(char c, List<PositionFile.PositionOnLine> batch) {
        if (c == '\r' || (c == '\n' && !afterReturn)) {
            endLine(batch);
        } else if (c == 0) {
            throw new InputException(TextFile.NOT_TEXT);
        } else if (c != '\n') {
            TextFile.append(line, c);
        }
        afterReturn = c == '\r';
    }

    private void endLine(List<PositionFile.PositionOnLine> batch) {
        file.read(line.toString()).ifPresent(listed -> {
            batch.add(listed);
            for (int kind = 0; kind < listed.position().kinds(); kind++) {
                heaps += Math.min(listed.position().count(kind), Position.MAX_HEAPS);
            }
        });
        line.setLength(0);
    }

    /** It closes the stream, since a read that was left behind holds the reader's lock. */
    @Override
    public void close() {
        if (!name.equals("-")) {
            CloseHelper.quietClose(stream);
        }
    }
}
