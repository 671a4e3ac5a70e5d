package misere.internal.root;

import misere.internal.diagram.Arena;
import misere.internal.diagram.Space;
import org.agrona.collections.IntArrayList;

/**
 * Proves that parts hold all that a root needs in one Grundy class. One part or two mostly do, and the same few serve
 * core after core, so the covers that were found before are tried first.
 */
final class Covers {
    private static final int MOST_TRIED = 24;

    private final Arena records;
    private final Parts parts;
    private final CoverSearch search;
    private int reach;
    private int rows;

    Covers(RootCaches caches, Parts parts, Space space) {
        this.parts = parts;
        records = caches.parts.records;
        search = new CoverSearch(caches.roots.probes, parts, space);
    }

    /** The weight up to which the last cover holds, and its root has no move into itself. */
    int reach() {
        return reach;
    }

    /** A bit for each row that has every part of the last cover. */
    int rows() {
        return rows;
    }

    boolean exists(int root, int grundyClass, PartSet by, int room) {
        int newest = parts.recordOf(root) + PartTable.COVERS + grundyClass;
        int cover = records.published(newest);
        for (int tried = 0; tried < MOST_TRIED && cover != PartTable.UNKNOWN; tried++) {
            if (serves(cover, by, room)) {
                return true;
            }
            cover = records.word(cover + PartTable.EARLIER);
        }
        return search.finds(root, grundyClass, by, room) && serves(keep(newest), by, room);
    }

    private boolean serves(int cover, PartSet by, int room) {
        reach = records.word(cover + PartTable.REACH);
        rows = -1;
        for (int i = 0, count = records.word(cover + PartTable.COUNT); i < count; i++) {
            int place = by.placeOf(records.word(cover + PartTable.MEMBERS + i));
            if (place < 0) {
                return false;
            }
            rows &= by.sources[place];
        }
        return reach >= room;
    }

    private int keep(int newest) {
        IntArrayList taken = search.taken();
        int cover = parts.newRecord(PartTable.MEMBERS + taken.size());
        records.setWord(cover + PartTable.EARLIER, records.published(newest));
        records.setWord(cover + PartTable.REACH, search.reach());
        records.setWord(cover + PartTable.COUNT, taken.size());
        for (int i = 0; i < taken.size(); i++) {
            // The last part taken is the likeliest to be missing elsewhere.
            records.setWord(cover + PartTable.MEMBERS + i, taken.getInt(taken.size() - 1 - i));
        }
        records.publish(newest, cover);
        return cover;
    }
}
