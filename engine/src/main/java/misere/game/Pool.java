package misere.game;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Several games on one board. The heaps of each follow those of the one before. */
final class Pool extends Ruleset {
    private static final Pattern MEMBER = Pattern.compile("([^:]+):\\s*(\\d+)");

    /** A comma that is not inside a subtraction set. */
    private static final Pattern COMMA = Pattern.compile(",(?![\\d,\\h]*+[\\])}])");

    private record Member(Ruleset game, int offset, int largest) {
        String label(int size) {
            return GameNames.shortName(game) + ":" + size;
        }
    }

    private final List<Member> members;

    private Pool(List<Member> members) {
        this.members = members;
    }

    static Pool read(String text) {
        List<Member> members = new ArrayList<>();
        int offset = 0;
        for (String part : COMMA.split(text, -1)) {
            Matcher member = MEMBER.matcher(part.strip());
            if (!member.matches()) {
                throw new InputException(
                        "'" + part + "' is not a game with its largest heap. Example: nim:3,kayles:5.");
            }
            Ruleset game = Ruleset.of(member.group(1));
            int largest = PositionSyntax.number(member.group(2));
            if (largest < 1 || largest > MAX_HEAP - offset) {
                throw new InputException(
                        "A pool takes at least one heap of each game, up to the limit of " + MAX_HEAP + " in all.");
            }
            if (members.stream().anyMatch(earlier -> earlier.game().equals(game))) {
                throw new InputException("The pool names " + GameNames.shortName(game) + " twice.");
            }
            members.add(new Member(game, offset, largest));
            offset += largest;
        }
        return new Pool(members);
    }

    /** The games that a pool's text names, or the one game of a text that is no pool. */
    static List<Ruleset> games(String text) {
        return COMMA.splitAsStream(text)
                .map(part -> Ruleset.of(part.replaceFirst(":.*", "")))
                .toList();
    }

    private Member owner(int heap) {
        int index = members.size() - 1;
        while (members.get(index).offset() >= heap) {
            index--;
        }
        return members.get(index);
    }

    @Override
    public String definition() {
        return members.stream().map(member -> member.label(member.largest())).collect(joining(","));
    }

    @Override
    public String name() {
        return members.stream()
                .map(member -> GameNames.shortName(member.game(), Ruleset::name) + "_" + member.largest())
                .collect(joining("+"));
    }

    @Override
    public String toString() {
        return definition();
    }

    @Override
    public String description() {
        List<String> games = members.stream().map(m -> m.game().description()).toList();
        return "Pool " + definition() + " [" + String.join("] [", games) + "]";
    }

    @Override
    public List<Position> options(int heap) {
        Member member = owner(heap);
        return member.game().options(heap - member.offset()).stream()
                .map(option -> Position.of(Arrays.stream(option.heaps())
                        .map(part -> part + member.offset())
                        .toArray()))
                .toList();
    }

    @Override
    long optionCount(int heap) {
        return owner(heap).game().optionCount(tokens(heap));
    }

    @Override
    GrundySequence.Mex mex() {
        IdentityHashMap<Member, GrundySequence> values = new IdentityHashMap<>();
        return (heap, unused) -> values.computeIfAbsent(owner(heap), member -> new GrundySequence(member.game()))
                .extendTo(tokens(heap), () -> {})
                .of(tokens(heap));
    }

    @Override
    public int largestHeap() {
        Member last = members.get(members.size() - 1);
        return last.offset() + last.largest();
    }

    @Override
    public boolean isListed() {
        return true;
    }

    @Override
    public int tokens(int heap) {
        return heap - owner(heap).offset();
    }

    @Override
    public String label(int heap) {
        return owner(heap).label(tokens(heap));
    }

    @Override
    int heap(@Nullable String game, int size) {
        if (game == null && size == 0) {
            return 0;
        }
        if (game == null && members.size() > 1) {
            throw new InputException("A heap of a pool names its game, as in " + label(1) + ".");
        }
        Ruleset wanted = game == null ? members.get(0).game() : Ruleset.of(game);
        for (Member member : members) {
            if (member.game().equals(wanted) && size <= member.largest()) {
                return size == 0 ? 0 : member.offset() + size;
            }
        }
        throw new InputException(
                "The pool " + definition() + " has no heap " + GameNames.shortName(wanted) + ":" + size + ".");
    }
}
