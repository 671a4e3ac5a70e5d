package misere.solution;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import misere.game.BesideNim;
import misere.game.Board;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.game.Position;
import misere.game.Ruleset;
import org.jspecify.annotations.Nullable;

/** A game whose positions may have Nim heaps beside them, or a spent pass. Each is a plain sum in some {@link Host}. */
public final class Boards implements AutoCloseable {
    /** A heap that is a Nim heap move for move is a small one. */
    private static final int LAST_LOOKED_AT = 24;

    /**
     * A game in which some boards are sums of heaps.
     *
     * @param game that game, which its {@link Boards} closes
     * @param passed whether the boards have spent their pass
     */
    public record Host(Game game, boolean passed) {
        /** One of those boards, as a sum of this game's heaps. */
        public LargePosition position(Board board) {
            return game.ruleset() instanceof BesideNim both ? both.position(board) : board.heaps();
        }

        /** The inverse of {@link #position}. */
        public Board board(LargePosition position) {
            Board board = game.ruleset() instanceof BesideNim both ? both.board(position) : Board.of(position);
            return passed ? board.afterPass() : board;
        }

        /** A sum of this game's heaps, as its board is written. */
        public String format(LargePosition position) {
            return new Board(position, LargePosition.EMPTY, passed).format(game.ruleset());
        }

        /** The boards that some moves leave, and then {@code pass}. */
        public List<String> format(Moves moves) {
            return passed ? moves.leaving().stream().map(this::format).toList() : moves.format(game.ruleset());
        }
    }

    /**
     * The moves from a board.
     *
     * @param leaving what they leave, lightest first and the pass last
     * @param more whether heavier ones were left out
     */
    public record BoardOptions(List<Board> leaving, boolean more) {}

    private final Game game;
    private final Game afterPass;
    private final Map<Convention, Game> besideNim = new EnumMap<>(Convention.class);

    /** It closes the game when it is closed. */
    public Boards(Game game) {
        this.game = game;
        afterPass = game.convention() == Convention.PASS ? game.under(Convention.NORMAL) : game;
    }

    /** The game of the boards that have only its own heaps. */
    public Game game() {
        return game;
    }

    /** The host of boards that agree about the pass. It has the game's heaps up to {@code largest} at least. */
    public Host host(List<Board> boards, long largest) {
        boolean passed = boards.stream().anyMatch(Board::passed);
        if (passed && game.convention() != Convention.PASS) {
            throw new InputException("'passed' says that the held pass is spent, so it goes with --play pass.");
        }
        Game plain = passed ? afterPass : game;
        if (boards.stream().noneMatch(Board::hasNim)) {
            return new Host(plain, passed);
        }
        Ruleset rules = new BesideNim(
                game.ruleset(),
                boards.stream().mapToLong(board -> board.heaps().largest()).reduce(largest, Math::max),
                boards.stream().mapToLong(board -> board.nim().largest()).reduce(0, Math::max));
        Game last = besideNim.get(plain.convention());
        if (last == null || !last.ruleset().equals(rules)) {
            Optional.ofNullable(last).ifPresent(Game::close);
            last = plain.with(rules);
            besideNim.put(plain.convention(), last);
        }
        return new Host(last, passed);
    }

    /** What {@code question} makes of each board. It is asked of those that share a host together. */
    public <A> List<A> ask(List<Board> boards, BiFunction<Host, List<LargePosition>, List<A>> question) {
        List<@Nullable A> answers = new ArrayList<>(Collections.nCopies(boards.size(), null));
        for (int sort = 0; sort < 4; sort++) {
            boolean passed = sort / 2 == 1;
            boolean hasNim = sort % 2 == 1;
            int[] indices = IntStream.range(0, boards.size())
                    .filter(i ->
                            boards.get(i).passed() == passed && boards.get(i).hasNim() == hasNim)
                    .toArray();
            if (indices.length > 0) {
                List<Board> alike = IntStream.of(indices).mapToObj(boards::get).toList();
                Host host = host(alike, 0);
                List<A> found =
                        question.apply(host, alike.stream().map(host::position).toList());
                for (int i = 0; i < indices.length; i++) {
                    answers.set(indices[i], found.get(i));
                }
            }
        }
        return answers.stream().map(Objects::requireNonNull).toList();
    }

    /** For each board, whether the player to move loses. */
    public List<Boolean> losses(List<Board> boards) {
        Map<Long, Integer> standIns = boards.stream().anyMatch(Board::hasNim) ? standIns() : Map.of();
        return ask(boards.stream().map(board -> simplest(board, standIns)).toList(), (host, positions) -> {
            BitSet losses = host.game().lossesAmong(positions);
            return IntStream.range(0, positions.size()).mapToObj(losses::get).toList();
        });
    }

    /** The nim-sum of the board's Grundy values. */
    public long grundy(Board board) {
        return board.heaps().nimSum(game.normalPlay()::grundyLarge)
                ^ board.nim().nimSum(size -> size);
    }

    /** A board with the same outcome. Where the game has a heap for each Nim heap, all that is known of it applies. */
    private Board simplest(Board board, Map<Long, Integer> standIns) {
        if (board.hasNim() && (board.passed() || game.convention() == Convention.NORMAL) && !game.isSecondOpinion()) {
            return new Board(LargePosition.EMPTY, LargePosition.of(Long.signum(grundy(board))), board.passed());
        }
        LargePosition heaps = board.heaps();
        for (int kind = 0; kind < board.nim().kinds(); kind++) {
            Integer heap = standIns.get(board.nim().heap(kind));
            if (heap == null) {
                return board;
            }
            heaps = heaps.plus(LargePosition.copies(board.nim().count(kind), heap));
        }
        return new Board(heaps, LargePosition.EMPTY, board.passed());
    }

    /** The heaps that are Nim heaps move for move, and so under every ending. A second opinion does without them. */
    private Map<Long, Integer> standIns() {
        Map<Position, Long> sizes = new HashMap<>(Map.of(Position.EMPTY, 0L));
        Map<Long, Integer> standIns = new HashMap<>();
        for (int heap : game.ruleset().heapsTo(game.isSecondOpinion() ? 0 : LAST_LOOKED_AT)) {
            Set<Long> reached = game.ruleset().options(heap).stream()
                    .map(option -> sizes.getOrDefault(option, Long.MAX_VALUE))
                    .collect(Collectors.toSet());
            if (reached.stream().allMatch(size -> size < reached.size())) {
                sizes.put(Position.of(heap), (long) reached.size());
                standIns.putIfAbsent((long) reached.size(), heap);
            }
        }
        return standIns;
    }

    /** The lightest {@code most} moves on the board, and the pass if there is one. */
    public BoardOptions options(Board board, int most) {
        Host host = host(List.of(board), 0);
        Moves moves = LightestMoves.all(host.game().ruleset(), host.position(board), most, game.budget());
        List<Board> leaving =
                new ArrayList<>(moves.leaving().stream().map(host::board).toList());
        if (host.game().convention() == Convention.PASS && !leaving.isEmpty()) {
            leaving.add(board.afterPass());
        }
        return new BoardOptions(leaving, moves.more());
    }

    /** What perfect play leaves: the lightest loss, or else the most tokens. It is empty if there is no move. */
    public Optional<Board> bestMove(Board board) {
        List<Board> all = options(board, Answers.ALL_MOVES).leaving();
        int winning = losses(all).indexOf(true);
        return winning >= 0
                ? Optional.of(all.get(winning))
                : all.stream().filter(left -> left.passed() == board.passed()).reduce((lighter, heavier) -> heavier);
    }

    /** Frees the memos. As with a {@link Game}, it may be asked again. */
    @Override
    public void close() {
        try (game;
                afterPass) {
            besideNim.values().forEach(Game::close);
        }
    }
}
