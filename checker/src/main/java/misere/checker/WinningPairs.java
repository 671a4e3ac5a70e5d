package misere.checker;

import static misere.checker.Refusal.require;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Shows that every sum which the monoid calls a win has a way to win. All that matters of a sum X is its pair: its
 * kind, and the elements y such that a move in X turns X + y into a loss. Pairs multiply as sums add. Of two pairs of
 * one kind, the one with fewer such y is the harder to win in every company, so only the least are kept.
 */
final class WinningPairs {
    private record SumKind(int element, int nimSum, boolean hasMove) {}

    /**
     * {@code others} is the complement of {@code wins}, which makes a test of inclusion one call. {@code heaps} gives a
     * sum that has this pair, for a message.
     */
    private record Pair(SumKind kind, BitSet wins, BitSet others, Supplier<IntStream> heaps) {
        boolean isWithin(Pair that) {
            return !wins.intersects(that.others);
        }
    }

    private final ClaimedMonoid monoid;
    private final Rules rules;
    private final LongConsumer work;
    private final Map<SumKind, List<Pair>> least = new LinkedHashMap<>();
    private final List<Pair> factors = new ArrayList<>();
    private final Deque<Pair> unmultiplied = new ArrayDeque<>();

    WinningPairs(ClaimedMonoid monoid, Rules rules, LongConsumer work) {
        this.monoid = monoid;
        this.rules = rules;
        this.work = work;
        keep(pair(new SumKind(0, 0, false), new BitSet(), IntStream::empty));
    }

    /** Takes in a heap. Afterwards every sum of the heaps so far has a kept pair within its own. */
    void admit(int size, int element, boolean hasMove, BitSet wins) {
        Pair heap = pair(new SumKind(element, rules.value(size), hasMove), wins, () -> IntStream.of(size));
        if (isCovered(heap)) {
            return;
        }
        factors.add(heap);
        least.values().stream().flatMap(List::stream).toList().forEach(old -> keep(product(old, heap)));
        while (!unmultiplied.isEmpty()) {
            Pair next = unmultiplied.remove();
            if (ofKind(next).contains(next)) {
                factors.forEach(factor -> keep(product(next, factor)));
            }
        }
    }

    private void keep(Pair pair) {
        if (isCovered(pair)) {
            return;
        }
        boolean isLoss = monoid.losingCompany(pair.kind.element).get(0);
        boolean outright = rules.winsOutright(pair.kind.hasMove, pair.kind.nimSum);
        require(
                !(isLoss && outright),
                "F6",
                () -> "a sum that the ending or the pass wins is called a loss: " + rules.spell(pair.heaps.get()));
        require(
                isLoss || outright || pair.wins.get(0),
                "F7",
                () -> "a sum that is called a win has no winning move: " + rules.spell(pair.heaps.get()));
        ofKind(pair).removeIf(pair::isWithin);
        ofKind(pair).add(pair);
        unmultiplied.add(pair);
    }

    private boolean isCovered(Pair pair) {
        List<Pair> kept = ofKind(pair);
        work.accept((long) monoid.order() + kept.size());
        return kept.stream().anyMatch(old -> old.isWithin(pair));
    }

    private List<Pair> ofKind(Pair pair) {
        return least.computeIfAbsent(pair.kind, kind -> new ArrayList<>());
    }

    /** A move in A + B is one in A, with B added to the company, or one in B, with A added. */
    private Pair product(Pair a, Pair b) {
        BitSet wins = new BitSet(monoid.order());
        for (int y = 0; y < monoid.order(); y++) {
            if (a.wins.get(monoid.times(b.kind.element, y)) || b.wins.get(monoid.times(a.kind.element, y))) {
                wins.set(y);
            }
        }
        int element = monoid.times(a.kind.element, b.kind.element);
        Supplier<IntStream> first = a.heaps;
        Supplier<IntStream> second = b.heaps;
        return pair(
                new SumKind(element, a.kind.nimSum ^ b.kind.nimSum, a.kind.hasMove || b.kind.hasMove),
                wins,
                () -> IntStream.of(IntStream.concat(first.get(), second.get()).toArray()));
    }

    private Pair pair(SumKind kind, BitSet wins, Supplier<IntStream> heaps) {
        BitSet others = (BitSet) wins.clone();
        others.flip(0, monoid.order());
        return new Pair(kind, wins, others, heaps);
    }
}
