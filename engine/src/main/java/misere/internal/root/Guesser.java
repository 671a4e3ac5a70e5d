package misere.internal.root;

import static misere.internal.diagram.NodeTable.NONE;
import static misere.internal.root.Probes.WORDS;
import static misere.internal.root.RootTrie.NO_GUESS;

import java.util.Arrays;
import misere.internal.diagram.OperationCache;
import misere.internal.diagram.Sets;
import misere.internal.diagram.Space;
import misere.internal.diagram.Witnesses;
import misere.internal.reduction.Split;

/**
 * Guesses a known root and proves it, without building the union W of a core's parts. A root R with no move into
 * itself is the answer exactly when it meets no part and the parts cover what it needs.
 */
final class Guesser implements RootTrie.Wins {
    private final Split split;
    private final RootTable roots;
    private final Parts parts;
    private final Sets sets;
    private final Witnesses witnesses;
    private final long[] won = new long[WORDS];
    private final long[] uncovered = new long[WORDS];
    private int[] distinct = {};
    private int count;
    private int stamp;

    Guesser(Split split, RootTable roots, Parts parts, Space space) {
        this.split = split;
        this.roots = roots;
        this.parts = parts;
        sets = new Sets(space);
        witnesses = new Witnesses(space);
    }

    /** The core's root, or {@link RootTrie#NO_GUESS} if the guess was wrong or is not worth a proof yet. */
    int provedRoot(Options options) {
        gather(options);
        int root = roots.trie.guess(this, options.room);
        return root != NO_GUESS
                        && parts.isWorthProving(root)
                        && meetsNoPart(root, options.room)
                        && isCovered(root, options.room)
                ? root
                : NO_GUESS;
    }

    private void gather(Options options) {
        if (++stamp == 0) {
            Arrays.fill(parts.stamps, 0);
            stamp++;
        }
        count = 0;
        Arrays.fill(won, 0);
        include(parts.boundary(options.boundary));
        for (int i = options.from; i < options.to; i++) {
            for (int smallPart : split.group(options.groups[i])) {
                include(parts.shifted(options.roots[i], smallPart));
            }
        }
        long[] bits = parts.bits;
        for (int i = 0; i < count; i++) {
            for (int word = 0, at = distinct[i] * WORDS; word < WORDS; word++) {
                won[word] |= bits[at + word];
            }
        }
    }

    private void include(int part) {
        if (count == distinct.length) {
            distinct = Arrays.copyOf(distinct, 2 * count + 1);
        }
        distinct[count] = part;
        count += parts.stamps[part] == stamp ? 0 : 1;
        parts.stamps[part] = stamp;
    }

    @Override
    public boolean contains(int[] counts, int number) {
        if (number < Probes.COUNT) {
            return ((won[number / Long.SIZE] >>> number) & 1) != 0;
        }
        for (int i = 0; i < count; i++) {
            if (parts.contains(distinct[i], counts, number - Probes.COUNT)) {
                return true;
            }
        }
        return false;
    }

    private boolean meetsNoPart(int root, int room) {
        int node = parts.root(root);
        for (int i = 0; i < count; i++) {
            witnesses.prefetchCommon(node, parts.nodes[distinct[i]]);
        }
        for (int i = 0; i < count; i++) {
            if (witnesses.lightestCommon(node, parts.nodes[distinct[i]], room) <= room) {
                return false;
            }
        }
        return true;
    }

    private boolean isCovered(int root, int room) {
        int need = parts.need(root, room);
        if (need == OperationCache.MISS) {
            return false;
        }
        int rest = parts.nodes[need];
        long[] bits = parts.bits;
        System.arraycopy(bits, need * WORDS, uncovered, 0, WORDS);
        // Taking the oldest part that holds the first uncovered probe makes like cores repeat cached steps.
        for (int word = 0, probes = roots.probes.within(room); word < WORDS; word++) {
            while (uncovered[word] != 0 && word * Long.SIZE + Long.numberOfTrailingZeros(uncovered[word]) < probes) {
                int part = oldestHolding(word, Long.lowestOneBit(uncovered[word]));
                if (part == Integer.MAX_VALUE) {
                    return false;
                }
                rest = sets.minusGenerously(rest, parts.nodes[part], room, RootFinder.GENEROUS_STEPS);
                for (int later = word; later < WORDS; later++) {
                    uncovered[later] &= ~bits[part * WORDS + later];
                }
            }
        }
        if (isEmptyWithin(rest, room)) {
            return true;
        }
        Arrays.sort(distinct, 0, count);
        for (int i = 0; i < count; i++) {
            int part = parts.nodes[distinct[i]];
            if (witnesses.lightestCommon(rest, part, room) <= room) {
                rest = sets.minusGenerously(rest, part, room, RootFinder.GENEROUS_STEPS);
                if (isEmptyWithin(rest, room)) {
                    return true;
                }
            }
        }
        return false;
    }

    private int oldestHolding(int word, long probe) {
        int oldest = Integer.MAX_VALUE;
        long[] bits = parts.bits;
        for (int i = 0; i < count; i++) {
            int part = distinct[i];
            oldest = Math.min(oldest, (bits[part * WORDS + word] & probe) != 0 ? part : Integer.MAX_VALUE);
        }
        return oldest;
    }

    private boolean isEmptyWithin(int set, int room) {
        return witnesses.lightestDifference(set, NONE, room) > room;
    }
}
