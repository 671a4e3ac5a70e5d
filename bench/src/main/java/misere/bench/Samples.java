package misere.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import misere.budget.Budget;
import misere.game.Convention;
import misere.game.Position;
import misere.game.Ruleset;
import misere.internal.search.closure.Sums;
import misere.internal.search.domain.CorePath;
import misere.internal.search.domain.Domain;
import misere.internal.search.domain.Domains;
import misere.internal.search.key.Encoding;
import misere.internal.search.key.Keys;
import misere.internal.search.key.PartitionPath;
import misere.internal.search.memo.Backing;
import misere.internal.search.memo.Entries;
import misere.internal.search.memo.Scrambler;
import misere.internal.search.plain.PlainSolver;
import misere.internal.search.reduction.Generators;
import misere.internal.search.reduction.Split;
import misere.internal.search.solver.Solver;

/** What a real search of Dawson's staircase stored, in no order, each multiset with one of its moves. */
final class Samples {
    private static final Ruleset DAWSON = Ruleset.of("dawson");
    private static final int CUT = 15;

    final int largest;
    final Domain domain;

    /** From a multiset to its member of the domain. */
    final UnaryOperator<int[]> coreOf;

    final List<int[]> heaps = new ArrayList<>();
    final List<int[]> options = new ArrayList<>();
    final int[] moved;

    /** {@code plain:H} is the plain search's positions to heap H, and {@code cores:H} the diagrams' cores. */
    Samples(String name) {
        int heap = Integer.parseInt(name.substring(name.indexOf(':') + 1));
        boolean plain = name.startsWith("plain");
        Budget budget = new Budget(1L << 30, 1);
        // The positions of the plain search are the cores of the lowest cut.
        Generators generators = new Generators(DAWSON, Convention.MISERE, heap, false).withAllowance();
        Split split = new Split(generators, plain ? 0 : CUT, () -> {});
        coreOf = plain ? sum -> split.core(generators.reduce(Position.of(sum))).generators() : sum -> sum;
        try (Domains domains = new Domains(generators, split.levels(), budget)) {
            domain = domains.rank(() -> domains.belowSums(DAWSON.heapsTo(heap), 5));
        }
        largest = plain ? heap : split.largeCount();
        IntFunction<List<int[]>> optionsOf = plain
                ? size -> DAWSON.options(size).stream().map(Position::heaps).toList()
                : large -> Arrays.stream(split.moves(large))
                        .map(Split.CoreMove::large)
                        .toList();
        if (plain) {
            addStoredPositions(heap, budget);
        }
        CorePath path = new CorePath(domain);
        for (long rank = 0; !plain && rank < domain.size(); rank++) {
            path.seek(rank);
            heaps.add(path.core());
        }
        heaps.removeIf(multiset -> multiset.length == 0);
        // Copied in order of use, so that reading them is not what is measured.
        Random random = new Random(1);
        Collections.shuffle(heaps, random);
        heaps.replaceAll(int[]::clone);
        moved = heaps.stream()
                .mapToInt(multiset -> random.nextInt(multiset.length))
                .toArray();
        for (int i = 0; i < moved.length; i++) {
            List<int[]> all = optionsOf.apply(heaps.get(i)[moved[i]]);
            options.add(all.get(random.nextInt(all.size())));
        }
    }

    private void addStoredPositions(int heap, Budget budget) {
        Encoding stored = new PartitionPath(Scrambler.HASH_BITS);
        int[] buffer = new int[Encoding.MAX_HEAPS];
        Backing capture = new Backing() {
            @Override
            public boolean keepsEntries() {
                return true;
            }

            @Override
            public void save(List<int[]> log, Entries entries) {
                entries.forEach((key, value) -> heaps.add(Arrays.copyOf(buffer, stored.decode(key >>> 1, buffer))));
            }
        };
        try (Solver solver =
                new PlainSolver(DAWSON, Convention.MISERE, heap, Keys.ofPositions(heap), budget, capture)) {
            solver.losses(Sums.upTo(DAWSON, heap, 3), Sums.upTo(DAWSON, heap, 2));
            solver.checkpoint();
        }
    }
}
