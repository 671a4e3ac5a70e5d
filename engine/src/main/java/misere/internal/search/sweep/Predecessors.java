package misere.internal.search.sweep;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongConsumer;
import misere.internal.search.domain.Domain;
import misere.internal.search.reduction.Split;
import misere.internal.search.reduction.Sum;
import org.agrona.collections.IntArrayList;

/** Moves taken back: from a core to those that can move to it. */
final class Predecessors {
    /** For the large generators that some moves leave, those in which such a move is made. */
    private final Map<Sum, IntArrayList> origins = new LinkedHashMap<>();

    Predecessors(Split split) {
        for (int large = 1; large <= split.largeCount(); large++) {
            for (Split.CoreMove move : split.moves(large)) {
                origins.computeIfAbsent(Sum.of(move.large()), unused -> new IntArrayList())
                        .addInt(large);
            }
        }
    }

    /** Gives the rank of each core of the domain that has a move to this one. */
    void forEach(int[] core, Domain domain, LongConsumer action) {
        origins.forEach((sum, from) -> {
            int[] left = sum.generators();
            int[] rest = without(core, left);
            for (int i = 0; rest.length + left.length == core.length && i < from.size(); i++) {
                long rank = domain.rank(rest, new int[] {from.getInt(i)});
                if (rank != Domain.OUTSIDE) {
                    action.accept(rank);
                }
            }
        });
    }

    /** Both are ascending. If the core lacks one of the others, it is given back whole. */
    private static int[] without(int[] core, int[] others) {
        int[] rest = new int[core.length];
        int kept = 0;
        int met = 0;
        for (int heap : core) {
            if (met < others.length && others[met] == heap) {
                met++;
            } else {
                rest[kept++] = heap;
            }
        }
        return met == others.length ? Arrays.copyOf(rest, kept) : core;
    }
}
