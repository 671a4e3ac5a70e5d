package misere.internal.root;

import static misere.internal.diagram.NodeTable.NONE;

import misere.internal.diagram.OperationCache;
import misere.internal.diagram.Sets;
import misere.internal.diagram.Space;
import misere.internal.diagram.Witnesses;
import org.agrona.collections.IntArrayList;

/** Takes parts away from what a root needs in one Grundy class until nothing is left. The probes suggest which. */
final class CoverSearch {
    private final Probes probes;
    private final Parts parts;
    private final Space space;
    private final Sets sets;
    private final Witnesses witnesses;
    private final long[] uncovered = new long[Probes.WORDS];
    private int rest;
    private int reach;
    private boolean ragged;
    private final IntArrayList taken = new IntArrayList();

    CoverSearch(Probes probes, Parts parts, Space space) {
        this.probes = probes;
        this.parts = parts;
        this.space = space;
        sets = new Sets(space);
        witnesses = new Witnesses(space);
    }

    /** The weight up to which the last cover holds. */
    int reach() {
        return reach;
    }

    /** The parts of the last cover. */
    IntArrayList taken() {
        return taken;
    }

    boolean finds(int root, int grundyClass, PartSet by, int room) {
        int need = parts.need(root, room);
        if (need == OperationCache.MISS) {
            return false;
        }
        reach = parts.reach();
        rest = parts.inClass(need, grundyClass);
        ragged = parts.isRagged(need);
        taken.clear();
        int from = probes.firstWord(grundyClass);
        int to = probes.firstWord(grundyClass + 1);
        long left = 0;
        for (int word = from; word < to; word++) {
            uncovered[word] = parts.bits(need, word) & probes.within(word, room);
            left |= uncovered[word];
        }
        while (left != 0) {
            int best = holdingMost(by, from, to);
            if (best < 0) {
                return false;
            }
            take(by, best, room);
            left = 0;
            for (int word = from; word < to; word++) {
                uncovered[word] &= ~parts.bits(by.members[best], word);
                left |= uncovered[word];
            }
        }
        return isDone(room) || coversPastTheProbes(by, room);
    }

    /** The place of the part that holds the most uncovered probes, the oldest among equals, or -1 if none holds any. */
    private int holdingMost(PartSet by, int from, int to) {
        long best = 0;
        int place = -1;
        for (int i = 0; i < by.count; i++) {
            long held = 0;
            for (int word = from; word < to; word++) {
                held += Long.bitCount(uncovered[word] & parts.bits(by.members[i], word));
            }
            long merit = (held << Integer.SIZE) - by.members[i];
            place = merit > best ? i : place;
            best = Math.max(best, merit);
        }
        return place;
    }

    private boolean coversPastTheProbes(PartSet by, int room) {
        for (int place : by.oldestFirst()) {
            if (witnesses.lightestCommon(rest, parts.node(by.members[place]), room) <= room) {
                take(by, place, room);
                if (isDone(room)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void take(PartSet by, int place, int room) {
        ragged |= parts.isRagged(by.members[place]);
        rest = sets.minusGenerously(rest, parts.node(by.members[place]), room, ragged);
        reach = Math.min(reach, space.reach());
        taken.addInt(by.members[place]);
    }

    private boolean isDone(int room) {
        int lightest = witnesses.lightestDifference(rest, NONE, room);
        if (lightest <= room) {
            return false;
        }
        reach = Math.min(reach, lightest - 1);
        return true;
    }
}
