package misere.internal.search.sweep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import misere.budget.Budget;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.search.diagram.Sets;
import misere.internal.search.domain.Domain;
import misere.internal.search.lossset.LossSets;
import misere.internal.search.memo.Backing;
import misere.internal.search.reduction.Generators;
import misere.internal.search.reduction.Split;
import misere.internal.search.reduction.Sum;
import misere.internal.search.solver.Audit;
import misere.internal.search.solver.Solver;
import misere.internal.search.solver.Work;
import misere.internal.search.table.Entry;

/** The search by diagrams: one entry for each core, which answers for every small part beside it. */
public final class SweepSolver implements Solver {
    private static final int[] NO_CORE = {};

    private final Sweep sweep;
    private final Split split;
    private final int horizon;
    private final Map<List<Sum>, Integer> lists = new HashMap<>();
    private final Map<Sum, Boolean> unbounded = new HashMap<>();

    public SweepSolver(CoreLayout layout, Sizes sizes, Budget budget, Backing backing) {
        sweep = new Sweep(layout, sizes, budget, backing);
        split = sweep.split;
        horizon = layout.horizon();
    }

    @Override
    public void expectSums(Ruleset ruleset, int largest, int count) {
        sweep.growth.aimAt(new DomainGrowth.Goal(ruleset, largest, count));
    }

    @Override
    public List<BitSet> losses(List<Position> positions, List<Position> tests) {
        List<CoreGroup> groups = CoreGroup.of(positions, split, lists).stream()
                .flatMap(CoreGroup::pieces)
                .toList();
        List<CoreGroup> company = CoreGroup.of(tests, split, lists);
        requireWithinHorizon(heaviest(positions) + heaviest(tests));
        int top = Math.max(top(groups), top(company));
        BitSet[] rows = new BitSet[positions.size()];
        return sweep.read(
                domain -> top <= domain.top() ? domain.sizeUpTo(top) : outside(),
                () -> {
                    sweep.pool.share(
                            groups.size(), (worker, task) -> fillRows(worker, groups.get(task), company, rows));
                    return Arrays.asList(rows);
                },
                domain -> sweep.growth.toHold(
                        domain,
                        groups.stream().map(CoreGroup::core).toList(),
                        company.stream().map(CoreGroup::core).toList(),
                        Stream.concat(positions.stream(), tests.stream())
                                .mapToInt(Position::largest)
                                .max()
                                .orElse(0)));
    }

    private static long outside() {
        throw new Sweep.Outside();
    }

    private static int top(List<CoreGroup> groups) {
        int top = 0;
        for (CoreGroup group : groups) {
            top = Math.max(top, group.core().length == 0 ? 0 : group.core()[group.core().length - 1]);
        }
        return top;
    }

    private int heaviest(List<Position> sums) {
        return sums.stream().mapToInt(split.generators()::weightOf).max().orElse(0);
    }

    private void requireWithinHorizon(int weight) {
        if (weight > horizon) {
            throw new IllegalArgumentException(
                    "A sum of weight " + weight + " is past this search's horizon of " + horizon + ".");
        }
    }

    private void fillRows(Sweeper worker, CoreGroup group, List<CoreGroup> company, BitSet[] rows) {
        BitSet[] own = new BitSet[group.smallParts().length];
        Arrays.setAll(own, unused -> new BitSet());
        Runnable poll = worker::pollSometimes;
        for (CoreGroup tests : company) {
            int[] pairs = worker.readings.losses(sweep.lossSet(group.core(), tests.core(), worker), group, tests, poll);
            for (int at = 0; at < pairs.length; at += 2) {
                for (int test : tests.indices()[pairs[at + 1]]) {
                    own[pairs[at]].set(test);
                }
            }
            poll.run();
        }
        for (int i = 0; i < own.length; i++) {
            for (int position : group.indices()[i]) {
                rows[position] = own[i];
            }
        }
    }

    @Override
    public int misereValue(Position position) {
        int value = 0;
        while (!besideNimHeap(position, value).isLoss(0)) {
            value++;
        }
        return value;
    }

    @Override
    public int[] misereValues(Position position) {
        List<Twos> byValue = new ArrayList<>();
        int[] values = {};
        for (int twos = 0, settled = 2; twos < settled; twos++) {
            int value = 0;
            for (; ; value++) {
                if (value == byValue.size()) {
                    byValue.add(besideNimHeap(position, value));
                    settled = Math.max(settled, byValue.get(value).losses().length);
                }
                if (byValue.get(value).isLoss(twos)) {
                    break;
                }
            }
            values = Arrays.copyOf(values, twos + 1);
            values[twos] = value;
        }
        return values;
    }

    /** The outcomes of a sum beside 0, 1, 2, ... heaps of *2. The last two alternate for ever. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    private record Twos(boolean[] losses) {
        boolean isLoss(int twos) {
            return losses[twos < losses.length ? twos : losses.length - 2 + (twos - losses.length) % 2];
        }
    }

    @Override
    public boolean isLoss(Position position) {
        Sum sum = split.generators().reduce(position);
        return read(position, sum, (nodes, lossSet) -> nodes.contains(lossSet, smallCounts(sum)));
    }

    /** How many of each small generator the sum has. */
    private int[] smallCounts(Sum sum) {
        int[] counts = new int[split.levels() + 1];
        for (int generator : split.smallPart(sum).generators()) {
            counts[generator]++;
        }
        return counts;
    }

    /** Reads the loss set of the core of a sum, which is a position alone or beside a Nim heap. */
    private <T> T read(Position position, Sum sum, LossSets.DiagramReader<T> reading) {
        return sweep.codes.lossSets.read(numberOfLossSet(position, sum), reading);
    }

    /** The small parts beside which a position is a loss, as a set of another space. */
    int lossSet(Position position, Sets target) {
        Sum sum = split.generators().reduce(position);
        return target.shift(
                sweep.codes.lossSets.copyTo(target, numberOfLossSet(position, sum)),
                split.smallPart(sum).generators());
    }

    /** Whether no loss set of a position that has been asked about, or of any below it, is truncated. */
    boolean isUnbounded(Position position) {
        return isUnbounded(split.core(split.generators().reduce(position)));
    }

    private boolean isUnbounded(Sum core) {
        Boolean known = unbounded.get(core);
        if (known == null) {
            int[] large = core.generators();
            known = !Entry.isTruncated(sweep.pool.alone(worker -> sweep.entry(large, NO_CORE, worker)));
            for (int i = 0; known && i < large.length; i++) {
                int[] others = large.clone();
                others[i] = 0;
                Sum rest = Sum.of(others);
                for (Split.CoreMove move : split.moves(large[i])) {
                    known = known && isUnbounded(rest.plus(Sum.of(move.large())));
                }
            }
            unbounded.put(core, known);
        }
        return known;
    }

    Split split() {
        return split;
    }

    private int numberOfLossSet(Position position, Sum sum) {
        requireWithinHorizon(split.generators().weight(sum));
        int[] core = split.core(sum).generators();
        return sweep.read(
                domain -> {
                    long rank = domain.rank(core, NO_CORE);
                    return rank == Domain.OUTSIDE ? outside() : rank + 1;
                },
                () -> sweep.pool.alone(worker -> sweep.lossSet(core, NO_CORE, worker)),
                domain -> sweep.growth.toHold(
                        domain,
                        List.of(split.core(split.generators().reduce(position)).generators()),
                        List.of(NO_CORE),
                        position.largest()));
    }

    private Twos besideNimHeap(Position position, int size) {
        Sum sum = split.generators().reduce(position).plus(split.generators().nimHeap(size));
        int[] counts = smallCounts(sum);
        return read(position, sum, (nodes, lossSet) -> {
            int node = lossSet;
            while (nodes.level(node) > Generators.STAR_TWO) {
                node = nodes.child(node, counts[nodes.level(node)]);
            }
            if (nodes.period(node, Generators.STAR_TWO) > 2) {
                throw new IllegalStateException("The genus of " + position + " does not alternate.");
            }
            boolean[] losses = new boolean[nodes.preperiod(node, Generators.STAR_TWO) + 2];
            for (int twos = 0; twos < losses.length; twos++, counts[Generators.STAR_TWO]++) {
                losses[twos] = nodes.contains(node, counts);
            }
            return new Twos(losses);
        });
    }

    @Override
    public Audit audit(int samples, Random random) {
        return sweep.audit(samples, random);
    }

    /** A stored dense table, to be {@linkplain #takeOver taken over}. The backing stays the caller's to close. */
    public EarlierTable earlier(CoreLayout layout, Backing backing) {
        return sweep.earlier(layout, backing);
    }

    /**
     * Takes over the entries of an earlier table with the same small generators, before any question is asked. Returns
     * whether this table then holds every option of each of its entries, with the loss set that the entry was proved
     * beside. Only then does taking moves back find all that a change reaches, so only then can its horizon be raised.
     */
    public boolean takeOver(EarlierTable earlier, boolean hasHadGaps) {
        return sweep.takeOver(earlier, hasHadGaps);
    }

    public Work work() {
        return sweep.work.soFar();
    }

    @Override
    public long entries() {
        return sweep.entries();
    }

    @Override
    public long operationsAtTheHorizon() {
        return sweep.caches.operationsAtTheHorizon();
    }

    @Override
    public void watch(Consumer<Work> watcher) {
        sweep.work.watch(watcher);
    }

    @Override
    public void checkpoint() {
        sweep.checkpoint();
    }

    @Override
    public void close() {
        sweep.close();
    }
}
