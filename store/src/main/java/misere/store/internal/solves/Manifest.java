package misere.store.internal.solves;

import java.util.List;
import java.util.Locale;
import misere.game.Convention;
import misere.game.Ruleset;

/** What a folder is for. It depends on the games and the convention alone, so every shard writes the same one. */
public record Manifest(boolean survey, Convention convention, List<Ruleset> games) {
    static final String FILE = "plan";

    /** The rules on one line. */
    static String spell(Ruleset game) {
        return game.definition().replace('\n', ';');
    }

    static Manifest decode(ChecksummedFile fields) {
        return new Manifest(
                fields.get("kind").equals("survey"),
                Convention.valueOf(fields.get("play").toUpperCase(Locale.ROOT)),
                fields.all("game").stream()
                        .map(rules -> Ruleset.fromDefinition(rules.replace(';', '\n')))
                        .toList());
    }

    ChecksummedFile encode() {
        ChecksummedFile fields =
                new ChecksummedFile().add("kind", survey ? "survey" : "solve").add("play", convention);
        games.forEach(game -> fields.add("game", spell(game)));
        return fields;
    }

    public String name() {
        return survey
                ? "survey-" + games.size() + "-" + convention + "-" + encode().checksum()
                : "solve-" + games.get(0).name() + "-" + convention;
    }
}
