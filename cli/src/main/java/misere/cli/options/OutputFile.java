package misere.cli.options;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import misere.game.InputException;
import misere.store.AtomicFile;
import misere.store.DataDirectory;
import misere.store.StoreException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/**
 * A file that the user asks for, and the only way to write one. An option of this type has its place checked before the
 * command starts. The file then holds what it held before, or all of what is new.
 */
public record OutputFile(Path path) {
    /** Refuses an output that cannot be written, or is another file of the command: any argument labelled FILE. */
    public static void checkAll(ParseResult given) {
        for (ArgSpec arg : given.matchedArgs()) {
            if (arg.getValue() instanceof OutputFile output && !(arg.arity().min() == 0 && output.isUnnamed())) {
                output.check(name(arg), others(given, arg));
            }
        }
    }

    private boolean isUnnamed() {
        return path.toString().isEmpty();
    }

    /** This file or, if its option came with no name, the usual one, which is checked now. */
    public OutputFile orNamed(String usual, String option, ParseResult given) {
        if (!isUnnamed()) {
            return this;
        }
        OutputFile named = new OutputFile(Path.of(usual));
        named.check(option, others(given, given.matchedOption(option)));
        return named;
    }

    private static Map<Path, String> others(ParseResult given, ArgSpec output) {
        Map<Path, String> uses = new LinkedHashMap<>(Map.of(Path.of("/dev/stdout"), "standard output"));
        for (ArgSpec arg : given.matchedArgs()) {
            if (!arg.equals(output) && arg.paramLabel().equals("FILE")) {
                arg.stringValues()
                        .forEach(file -> uses.put(Path.of(file.equals("-") ? "/dev/stdin" : file), name(arg)));
            }
        }
        return uses;
    }

    private static String name(ArgSpec arg) {
        return arg instanceof OptionSpec option ? option.longestName() : arg.paramLabel();
    }

    private void check(String option, Map<Path, String> others) {
        try {
            if (Files.isDirectory(path)) {
                throw new IOException("it is a folder");
            }
            if (Files.exists(path) && !Files.isWritable(path)) {
                throw new AccessDeniedException(path.toString());
            }
            if (isStream()) {
                return;
            }
            if (DataDirectory.keeps(target())) {
                throw new InputException(
                        option + " would overwrite " + path + ", in which work is stored. Give another name.");
            }
            for (Map.Entry<Path, String> other : others.entrySet()) {
                if (isSame(other.getKey())) {
                    throw new InputException(option + " would overwrite " + path + ", which is " + other.getValue()
                            + ". Give another name.");
                }
            }
            Files.delete(Files.createFile(draft()));
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    private boolean isSame(Path other) throws IOException {
        return (Files.exists(path) && Files.exists(other))
                ? Files.isSameFile(path, other)
                : path.toAbsolutePath()
                        .normalize()
                        .equals(other.toAbsolutePath().normalize());
    }

    /** A pipe or a device holds nothing to lose, and must not be replaced. */
    private boolean isStream() {
        return Files.exists(path) && !Files.isRegularFile(path);
    }

    /** A link stays a link. */
    private Path target() throws IOException {
        return Files.exists(path) ? path.toRealPath() : path;
    }

    private Path draft() throws IOException {
        return Path.of(
                target() + "." + Integer.toHexString(ThreadLocalRandom.current().nextInt()) + ".new");
    }

    public void write(String text) {
        write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Call it once the work is finished: what a stop leaves must not replace an earlier result. */
    public void write(byte[] bytes) {
        try {
            if (isStream()) {
                Files.write(path, bytes, WRITE);
            } else {
                AtomicFile.replace(target(), bytes);
            }
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    private StoreException cannotWrite(IOException e) {
        String reason = e instanceof FileSystemException refusal ? refusal.getReason() : e.getMessage();
        if (reason == null) {
            reason = e instanceof NoSuchFileException ? "its folder does not exist" : "permission denied";
        }
        return new StoreException("Cannot write " + path + ": " + reason + ".", e);
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
