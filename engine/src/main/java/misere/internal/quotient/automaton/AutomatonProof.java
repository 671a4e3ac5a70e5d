package misere.internal.quotient.automaton;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import misere.budget.ResumePoints;
import misere.internal.search.diagram.Frontier;

/**
 * Decides whether an automaton holds exactly the losses. They are the one set whose members are just the sums that are
 * not won outright and have no move into the set.
 */
record AutomatonProof(Tracks tracks, Automata automata, CountAutomaton losses) {
    private static final String RESUME_POINT = "proof";

    /**
     * Whether it is right on all sums before a {@link Frontier#bound}. The cheapest generators come first, and most wrong
     * guesses fail on one of them, sooner than on any sample of sums.
     */
    boolean holdsBefore(int[] bound) {
        int[] key = {losses.fingerprint(), Arrays.hashCode(bound)};
        Optional<List<int[]>> saved = automata.resumePoints().find(RESUME_POINT, key);
        CountAutomaton settled;
        if (saved.isPresent()) {
            settled = CountAutomaton.read(saved.get(), 1);
        } else {
            CountAutomaton outright = wonOutright();
            if (!losses.ignoresLeadingZeros() || meetsLosses(outright)) {
                return false;
            }
            settled = automata.union(automata.union(losses, outright), notBefore(bound));
        }
        Map<Integer, CountAutomaton> besideOne = new HashMap<>();
        int done = saved.map(rows -> rows.get(0)[0]).orElse(0);
        for (int generator = done + 1; generator <= tracks.count(); generator++) {
            CountAutomaton won = automata.shifted(besideAnOption(generator, besideOne), tracks.track(generator), -1);
            if (meetsLosses(won)) {
                return false;
            }
            settled = automata.union(settled, won);
            resumePoint(key, generator, settled);
        }
        return settled.always(true);
    }

    private void resumePoint(int[] key, int done, CountAutomaton settled) {
        automata.resumePoints()
                .advance(RESUME_POINT, key, () -> ResumePoints.keyed(new int[] {done}, settled.written()));
    }

    /** The sums that are losses beside some option of a generator. Options of one Grundy value give nearly one set. */
    private CountAutomaton besideAnOption(int generator, Map<Integer, CountAutomaton> besideOne) {
        Map<Integer, CountAutomaton> byValue = new TreeMap<>();
        for (int[] option : tracks.generators().options(generator)) {
            CountAutomaton beside = option.length == 0
                    ? losses
                    : besideOne.computeIfAbsent(
                            option[0], one -> automata.minimal(automata.shifted(losses, tracks.track(one), 1)));
            for (int i = 1; i < option.length; i++) {
                beside = automata.shifted(i == 1 ? beside : automata.minimal(beside), tracks.track(option[i]), 1);
            }
            int value = Arrays.stream(option).map(tracks.generators()::grundy).reduce(0, (a, b) -> a ^ b);
            byValue.merge(value, beside, automata::union);
        }
        // Every generator has a move.
        return byValue.values().stream().reduce(automata::union).orElseThrow();
    }

    /** The sums that do not come before a bound, by their counts from the last generator down. None, for no bound. */
    private CountAutomaton notBefore(int[] bound) {
        CountAutomaton all =
                automata.constant(tracks.count(), Arrays.stream(bound).anyMatch(count -> count > 0));
        CountAutomaton late = all;
        for (int generator = 1; generator <= tracks.count(); generator++) {
            int track = tracks.track(generator);
            late = automata.shifted(automata.union(late, automata.shifted(all, track, -1)), track, -bound[generator]);
        }
        return late;
    }

    private boolean meetsLosses(CountAutomaton set) {
        return !automata.intersection(losses, set).always(false);
    }

    private boolean winsOutright(boolean hasMove, int nimSum) {
        return switch (tracks.generators().convention()) {
            case MISERE -> !hasMove;
            case NORMAL -> false;
            case PASS -> hasMove && nimSum == 0;
        };
    }

    private CountAutomaton wonOutright() {
        long pastLowest = 1L << 32;
        long notEmpty = 1L << 33;
        Automata.Successor next = (track, state, digit) -> {
            int value = (state & pastLowest) == 0 ? tracks.generators().grundy(tracks.generator(track)) : 0;
            return (digit == 0 ? state : (state ^ value) | notEmpty) | (track == tracks.count() - 1 ? pastLowest : 0);
        };
        Automata.Answer wins = (track, state) -> winsOutright((state & notEmpty) != 0, (int) state);
        return automata.minimal(automata.explore(tracks.count(), 0, Automata.MAX_STATES, next, wins));
    }
}
