package misere.solution;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import misere.analysis.Move;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.LargePosition;
import misere.game.Position;
import misere.search.Company;
import misere.search.Search;
import misere.solution.stored.SolveStore;

/** How to win: the moves from positions of any size, as far as their {@link Game} knows who wins. */
public final class Answers {
    /** Asks for every move, however many there are. */
    public static final int ALL_MOVES = Integer.MAX_VALUE;

    /**
     * A move from a loss, with its winning replies.
     *
     * @param move what the move leaves; empty for the held pass
     * @param answers the replies, of which there are none after a misère move that ends the game
     */
    public record Reply(Optional<LargePosition> move, Moves answers) {}

    /**
     * The moves from a loss, lightest first and the pass last.
     *
     * @param replies each move with its replies
     * @param more whether heavier moves were left out
     */
    public record Replies(List<Reply> replies, boolean more) {}

    private final Game game;

    /** Answers for a game, which stays the caller's to close. */
    public Answers(Game game) {
        this.game = game;
    }

    /** The same for the game of a search, starting from a solution that is in hand. */
    public Answers(Search search, Solution solution) {
        this(new Game(search, SolveStore.NONE).knowing(solution));
    }

    /** For each position, the moves that leave a loss: the lightest {@code most} on the board, and the pass. */
    public List<Moves> winningMoves(List<LargePosition> positions, int most) {
        return game.ask(positions, (known, covered) -> {
            boolean hasCompanies = known.companies(LargePosition.EMPTY).isPresent();
            if (!hasCompanies && covered.stream().allMatch(LargePosition::isOrdinary)) {
                // A search or a table does best when it is asked about the options of many positions at once.
                List<Position> batch =
                        covered.stream().map(LargePosition::toPosition).toList();
                return Move.winning(game, batch).stream()
                        .map(moves -> lightest(moves, most))
                        .toList();
            }
            return covered.stream()
                    .map(position -> winning(known, position, most))
                    .toList();
        });
    }

    private Moves winning(PartialOracle known, LargePosition position, int most) {
        if (known.losses(List.of(position)).get(0)) {
            return Moves.NONE;
        }
        // A win under the held pass has a move, so it may pass. That hands over a game of normal play.
        return winningOnTheBoard(known, position, most)
                .withPass(game.convention() == Convention.PASS
                        && game.normalPlay().elements(position.largest()).isLoss(position));
    }

    /** The lightest moves to losses, not counting the pass, from a position that is covered. */
    Moves winningOnTheBoard(PartialOracle known, LargePosition position, int most) {
        if (known instanceof SaltusPlay saltus) {
            return saltus.winningMoves(game.ruleset(), position, most, game.budget());
        }
        Optional<IntFunction<Company>> companies = known.companies(position);
        if (companies.isPresent()) {
            return new LightestMoves(game.ruleset(), position, most, game.budget()).find(companies.get());
        }
        List<LargePosition> all = LightestMoves.all(game.ruleset(), position, ALL_MOVES, game.budget())
                .leaving();
        return Moves.first(known.losses(all).stream().mapToObj(all::get).toList(), most);
    }

    private static Moves lightest(List<Move> moves, int most) {
        List<LargePosition> onTheBoard = moves.stream()
                .filter(move -> !move.pass())
                .map(move -> LargePosition.of(move.leaves()))
                .toList();
        return Moves.first(onTheBoard, most).withPass(onTheBoard.size() < moves.size());
    }

    /** The lightest {@code most} moves from a loss and the pass, each with that many of its winning replies. */
    public Replies replies(LargePosition loss, int most) {
        if (!game.isLoss(loss)) {
            throw new InputException(game.ruleset().formatLarge(loss)
                    + " is a win for the player to move, so some move has no reply. 'outcome --moves' lists those.");
        }
        Moves moves = LightestMoves.all(game.ruleset(), loss, most, game.budget());
        List<Moves> answers = winningMoves(moves.leaving(), most);
        List<Reply> replies = new ArrayList<>();
        for (int i = 0; i < answers.size(); i++) {
            replies.add(new Reply(Optional.of(moves.leaving().get(i)), answers.get(i)));
        }
        if (game.convention() == Convention.PASS && !replies.isEmpty()) {
            try (Game normal = game.under(Convention.NORMAL)) {
                replies.add(new Reply(
                        Optional.empty(),
                        new Answers(normal).winningMoves(List.of(loss), most).get(0)));
            }
        }
        return new Replies(replies, moves.more());
    }
}
