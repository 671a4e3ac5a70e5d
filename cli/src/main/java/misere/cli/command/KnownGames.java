package misere.cli.command;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Ruleset;
import misere.search.Strategy;
import misere.solution.Boards;
import misere.solution.Game;
import misere.solution.stored.SolveStore;
import misere.store.DataDirectory;
import misere.store.TemporaryDirectory;
import org.jspecify.annotations.Nullable;

/**
 * The games that questions have asked about, on one budget. They are lent to one question at a time. A question that
 * was left behind at a stop still has them, and closes them when it ends.
 */
public final class KnownGames implements AutoCloseable {
    private static final int MOST_GAMES = 16;

    /** A search plans for the whole budget, and leaves about this part of it to others. */
    private static final int SPARE_PART = 16;

    /**
     * What tells two games apart.
     *
     * @param store the data directory that is read and keeps hard-won tables, if any
     * @param scratch the folder on local disk that the user has named, if any
     */
    public record Identity(
            Ruleset ruleset, Convention convention, Strategy strategy, Optional<Path> store, Optional<Path> scratch) {}

    private final Budget budget;
    private final Consumer<String> notices;

    /** The least recent is first. */
    private final Map<Identity, Boards> games = new LinkedHashMap<>();

    private @Nullable Identity latest;
    private boolean lent = true;
    private boolean closed;

    KnownGames(Budget budget, Consumer<String> notices) {
        this.budget = budget;
        this.notices = notices;
    }

    public Budget budget() {
        return budget;
    }

    synchronized boolean lendAgain(Budget asked) {
        if (lent || closed || asked.memory() != budget.memory() || asked.threads() != budget.threads()) {
            return false;
        }
        budget.renew(asked);
        lent = true;
        return true;
    }

    /** Runs the question that they are lent to, and takes them back. */
    public void use(Runnable question) {
        boolean sound = false;
        try {
            question.run();
            sound = true;
        } catch (SearchStopped e) {
            // A search is planned for all that it has been asked, and that was too much. What is proved stays.
            freeMemos();
            sound = true;
            throw e;
        } catch (InputException e) {
            sound = true;
            throw e;
        } finally {
            takeBack(sound);
        }
    }

    private synchronized void takeBack(boolean sound) {
        lent = false;
        if (closed || !sound) {
            close();
        }
    }

    /** The game, as earlier questions left it. */
    public Boards get(Identity identity) {
        Boards known = games.remove(identity);
        if (!identity.equals(latest) && isCrowded()) {
            freeMemos();
        }
        if (games.size() == MOST_GAMES) {
            Iterator<Boards> oldest = games.values().iterator();
            oldest.next().close();
            oldest.remove();
        }
        latest = identity;
        Boards boards = known != null ? known : new Boards(open(identity));
        games.put(identity, boards);
        return boards;
    }

    private Game open(Identity identity) {
        if (identity.store().isEmpty()) {
            return new Game(
                    TemporaryDirectory.search(
                            identity.ruleset(), identity.convention(), identity.strategy(), budget, identity.scratch()),
                    SolveStore.NONE);
        }
        DataDirectory directory = new DataDirectory(identity.store().get(), identity.scratch());
        return new Game(
                directory.search(identity.ruleset(), identity.convention(), identity.strategy(), budget, notices),
                directory.solves(identity.convention(), notices));
    }

    synchronized void makeWay() {
        if (!lent && isCrowded()) {
            freeMemos();
        }
    }

    private boolean isCrowded() {
        return budget.used() > budget.memory() / SPARE_PART;
    }

    private void freeMemos() {
        games.values().forEach(Boards::close);
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (!lent) {
            freeMemos();
            games.clear();
        }
    }
}
