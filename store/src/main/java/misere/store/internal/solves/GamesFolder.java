package misere.store.internal.solves;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import misere.analysis.Quotients;
import misere.game.Ruleset;
import misere.solution.Survey;
import misere.solution.stored.Attempt;
import misere.solution.stored.Summary;
import misere.store.StoreException;
import misere.store.games.GameRun;
import misere.store.internal.disk.Disk;
import misere.store.internal.disk.RunLock;

/** The files of a solve or a survey. */
public record GamesFolder(Path path) {
    /** What was last asked for. It is no part of the manifest, by which the folder is named. */
    private static final String REQUEST = "request";

    /** Drafts end in {@code .part} up to release 0.2.0. */
    public static final String ANY_OF_OURS = "(" + String.join("|", Manifest.FILE, REQUEST, Attempts.FILES)
            + ")(\\.\\p{XDigit}+\\.new)?|\\p{XDigit}+\\.part";

    /** A manifest that is past reading is known by the files beside it. */
    public boolean holdsGames() {
        Path manifest = path.resolve(Manifest.FILE);
        return Files.isRegularFile(manifest)
                && (ChecksummedFile.isMarked(manifest)
                        || Disk.list(path, ANY_OF_OURS).stream().anyMatch(ChecksummedFile::isMarked));
    }

    /** Its own files, the manifest last. A user's file may have a name like theirs, so what it holds decides. */
    public List<Path> files() {
        return Disk.list(path, ANY_OF_OURS).stream()
                .filter(file -> file.endsWith(Manifest.FILE) || ChecksummedFile.isMarked(file) || isDraft(file))
                .sorted(Comparator.comparing(file -> file.endsWith(Manifest.FILE)))
                .toList();
    }

    /** After a power cut a draft may hold anything. Its name has a random number. */
    private static boolean isDraft(Path file) {
        return file.toString().matches(".*\\.\\p{XDigit}{8,16}\\.new");
    }

    public Manifest manifest() {
        return ChecksummedFile.find(path.resolve(Manifest.FILE))
                .map(Manifest::decode)
                .orElseThrow(() -> new StoreException(
                        "The list of games in " + path + " is damaged. Give its command again to mend it.", null));
    }

    /** The note of what was last asked for, if it is there and fails its checksum. */
    public List<Path> damagedRequest() {
        return Disk.list(path, REQUEST).stream()
                .filter(file -> ChecksummedFile.find(file).isEmpty())
                .toList();
    }

    /** Writes the manifest if it is missing or damaged. */
    public void writeManifest(Manifest manifest) {
        if (ChecksummedFile.find(path.resolve(Manifest.FILE)).isEmpty()) {
            manifest.encode().write(path.resolve(Manifest.FILE));
        }
    }

    /** Notes what a resume needs: the command that was given, its last heap, and its time for each game. */
    public void writeRequest(String command, int last, Duration timeEach) {
        new ChecksummedFile()
                .add("command", command)
                .add("to", last)
                .add("time_each", timeEach)
                .write(path.resolve(REQUEST));
    }

    public GameRun status() {
        Manifest manifest = manifest();
        Attempts stored = new Attempts(path, manifest.convention());
        Map<Ruleset, Attempt> attempts = new LinkedHashMap<>();
        manifest.games()
                .forEach(game -> stored.best(game, damaged -> {}).ifPresent(found -> attempts.put(game, found)));
        Optional<ChecksummedFile> request = ChecksummedFile.find(path.resolve(REQUEST));
        Survey asked = request.map(fields -> new Survey(
                        manifest.games(),
                        manifest.convention(),
                        fields.number("to"),
                        Duration.parse(fields.get("time_each"))))
                .orElseGet(() -> askedOf(attempts, manifest));
        Map<Ruleset, Summary> rows = new LinkedHashMap<>();
        attempts.forEach((game, attempt) -> rows.put(game, attempt.summary()));
        long complete = attempts.entrySet().stream()
                .filter(found ->
                        found.getValue().isComplete(Math.min(asked.last(), Quotients.lastHeap(found.getKey()))))
                .count();
        return new GameRun(
                path.getFileName().toString(),
                request.map(fields -> fields.get("command")).orElse(manifest.survey() ? "survey" : "solve"),
                asked,
                rows,
                (int) complete,
                RunLock.isHeld(path),
                Disk.list(path, ANY_OF_OURS).stream()
                        .mapToLong(file -> file.toFile().length())
                        .sum(),
                Instant.ofEpochMilli(path.toFile().lastModified()));
    }

    /** What the attempts show of their command, where there is no request. */
    private static Survey askedOf(Map<Ruleset, Attempt> attempts, Manifest manifest) {
        int last = attempts.entrySet().stream()
                .filter(found -> found.getValue().goal() < Quotients.lastHeap(found.getKey()))
                .mapToInt(found -> found.getValue().goal())
                .max()
                .orElse(Integer.MAX_VALUE);
        Duration timeEach = attempts.values().stream()
                .map(attempt -> attempt.allowed().time())
                .filter(time -> !time.isZero())
                .max(Comparator.naturalOrder())
                .orElse(GameRun.USUAL_TIME_EACH);
        return new Survey(manifest.games(), manifest.convention(), last, timeEach);
    }
}
