package misere.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import misere.analysis.Separation.Impossible;
import misere.analysis.Separation.NoneUpTo;
import misere.analysis.Separation.Separator;
import misere.game.InputException;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.search.plan.Plan;
import misere.internal.search.plan.Stalls;
import misere.internal.search.plan.Workload;
import misere.internal.search.sweep.LossSetComparison;
import misere.search.Oracle;
import misere.search.Valuation;

/**
 * The sums of heaps up to one, searched for the lightest that tells the first position of a group from another.
 *
 * @param covered hears of each total to which all companies have been tried
 */
record Companies(Oracle game, int largest, IntConsumer covered) {
    /** Most positions that differ do so beside a company this light, which the game's own search soon finds. */
    private static final int LIGHT = 20;

    private static final int MOST_TRIED = 2_000_000;
    private static final int MOST_LARGE_PARTS = 5_000;

    static void requireTotal(int total) {
        if (total < 0 || total > Ruleset.MAX_HEAP) {
            throw new InputException(
                    "The total of a company is from 0 to " + Ruleset.MAX_HEAP + ", not " + total + ".");
        }
    }

    Map<List<Position>, Separation> separate(List<List<Position>> groups, int total) {
        Map<List<Position>, Separation> found = new HashMap<>();
        int top = groups.stream()
                .flatMap(List::stream)
                .mapToInt(Position::largest)
                .reduce(largest, Math::max);
        Optional<Valuation> exact = game.valuation(top);
        if (exact.isPresent()) {
            groups.forEach(group -> found.put(group, byElements(exact.get(), group)));
            return found;
        }
        List<List<Position>> open = byTrial(groups, game.isSecondOpinion() ? total : Math.min(LIGHT, total), found);
        if (!open.isEmpty() && !game.isSecondOpinion()) {
            byLossSets(open, total, top > largest && game.valuation(largest).isPresent(), found);
        }
        return found;
    }

    private Separation byElements(Valuation exact, List<Position> group) {
        BiPredicate<Position, Position> loses = (position, company) -> exact.isLoss(exact.of(position.plus(company)));
        Position first = group.get(0);
        return LightestSum.of(
                        game.ruleset(),
                        largest,
                        exact::of,
                        company -> group.stream()
                                .anyMatch(other -> loses.test(other, company) != loses.test(first, company)),
                        game.budget())
                .<Separation>map(company -> new Separator(company, loses.test(first, company)))
                .orElseGet(Impossible::new);
    }

    /** Returns the groups that no company has told apart. */
    private List<List<Position>> byTrial(List<List<Position>> groups, int most, Map<List<Position>, Separation> found) {
        int[] heaps = game.ruleset().heapsTo(largest);
        List<List<Position>> open = groups;
        for (int total = 0, tried = 0; total <= most && tried < MOST_TRIED && !open.isEmpty(); total++) {
            List<Position> companies = sums(heaps, total);
            Iterator<BitSet> rows = game.losses(
                            open.stream().flatMap(List::stream).toList(), companies)
                    .iterator();
            for (List<Position> group : open) {
                BitSet first = rows.next();
                BitSet differing = new BitSet();
                for (int i = 1; i < group.size(); i++) {
                    BitSet other = rows.next();
                    other.xor(first);
                    differing.or(other);
                }
                int at = differing.nextSetBit(0);
                found.put(group, at < 0 ? new NoneUpTo(total) : new Separator(companies.get(at), first.get(at)));
            }
            open = open.stream()
                    .filter(group -> found.get(group) instanceof NoneUpTo)
                    .toList();
            tried += companies.size();
            covered.accept(total);
        }
        return open;
    }

    /** If the company's heaps have no finite quotient, the larger of them stay out of the diagrams, and are tried in turn. */
    private void byLossSets(
            List<List<Position>> groups, int most, boolean finite, Map<List<Position>, Separation> found) {
        Ruleset ruleset = game.ruleset();
        List<Position> positions =
                groups.stream().flatMap(List::stream).distinct().toList();
        int cut = finite ? largest : Math.min(largest, automaticCut(positions, most));
        int[] large = IntStream.of(ruleset.heapsTo(largest))
                .filter(heap -> heap > cut)
                .toArray();
        List<Position> parts = new ArrayList<>(List.of(Position.EMPTY));
        int total = 0;
        while (total < most && parts.size() < MOST_LARGE_PARTS) {
            parts.addAll(sums(large, ++total));
        }
        if (!finite && total <= LIGHT) {
            return;
        }
        try (LossSetComparison sets =
                new LossSetComparison(ruleset, game.convention(), positions, parts, cut, total, game.budget())) {
            for (List<Position> group : groups) {
                boolean unbounded = large.length == 0 && group.stream().allMatch(sets::isUnbounded);
                boolean alike = unbounded
                        && group.stream()
                                .allMatch(other -> sets.agree(sets.lossSet(group.get(0)), sets.lossSet(other), true));
                found.put(
                        group,
                        alike ? new Impossible() : lightest(sets, group, parts, unbounded ? Ruleset.MAX_HEAP : total));
            }
        }
    }

    private int automaticCut(List<Position> positions, int total) {
        int[] heaps = game.ruleset().heapsTo(largest);
        int heaviest = heaps.length == 0 ? 0 : heaps[heaps.length - 1];
        Position company = heaviest == 0
                ? Position.EMPTY
                : Position.copies(total / game.ruleset().tokens(heaviest) + 1, heaviest);
        Workload workload = new Workload(game.ruleset(), game.convention(), positions, List.of(company), false);
        return Plan.byDiagrams(OptionalInt.empty(), Stalls.NONE, workload, game.budget())
                .layout()
                .cut();
    }

    private Separation lightest(LossSetComparison sets, List<Position> group, List<Position> parts, int total) {
        Ruleset ruleset = game.ruleset();
        Separator best = null;
        for (Position part : parts) {
            int first = sets.lossSet(group.get(0).plus(part));
            for (Position other : group.subList(1, group.size())) {
                int left = (best == null ? total : ruleset.total(best.company())) - ruleset.total(part);
                Optional<Position> small = sets.lightestCompany(first, sets.lossSet(other.plus(part)), left);
                if (small.isPresent()
                        && (best == null
                                || ruleset.lightestFirst().compare(part.plus(small.get()), best.company()) < 0)) {
                    best = new Separator(part.plus(small.get()), sets.loses(first, small.get()));
                }
            }
        }
        return best == null ? new NoneUpTo(total) : best;
    }

    /** The sums of these heaps that have exactly so many tokens, lightest first. */
    private List<Position> sums(int[] heaps, int total) {
        List<Position> sums = new ArrayList<>();
        addSums(heaps, heaps.length - 1, total, Position.EMPTY, sums);
        sums.sort(game.ruleset().lightestFirst());
        return sums;
    }

    private void addSums(int[] heaps, int last, int left, Position sum, List<Position> sums) {
        Ruleset ruleset = game.ruleset();
        if (left == 0) {
            game.budget().check();
            sums.add(sum);
        }
        for (int i = last; i >= 0 && left > 0; i--) {
            if (ruleset.tokens(heaps[i]) <= left) {
                addSums(heaps, i, left - ruleset.tokens(heaps[i]), sum.plus(Position.of(heaps[i])), sums);
            }
        }
    }
}
