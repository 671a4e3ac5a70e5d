package misere.store.internal.spill;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import misere.internal.search.memo.Opens;
import misere.store.StoreException;
import org.agrona.CloseHelper;

/** Blocks in Chronicle maps. A map's capacity is fixed, so there is a chain of them, doubling at every second map. */
public final class ChronicleBlocks implements BlockStore {
    private static final int FIRST_CAPACITY = 64;

    /** The largest map is then 1 GiB. */
    private static final int MOST_DOUBLINGS = 8;

    private final ChronicleFiles files;
    private final List<ChronicleGeneration> generations = new ArrayList<>();
    private int next;
    private int piecesNoted;

    /** Opens the maps beside a log of so many pieces of loss sets. A map that cannot be trusted is deleted. */
    public ChronicleBlocks(ChronicleFiles files, int pieces, Consumer<String> damage) {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new StoreException(
                    "Chronicle Map needs a compiler, which this Java runtime lacks. Use a full JDK, or --store lmdb.",
                    null);
        }
        Opens.CHRONICLE.require();
        // The product never uses the network. These must be set before Chronicle's first class loads.
        System.setProperty("chronicle.analytics.disable", "true");
        System.setProperty("chronicle.announcer.disable", "true");
        this.files = files;
        files.checkStep(pieces, true, damage);
        files.notePieces(pieces);
        piecesNoted = pieces;
        for (int number : files.numbers()) {
            ChronicleGeneration.reopen(files.stem(number), capacity(number), damage)
                    .ifPresent(generations::add);
            next = number + 1;
        }
        // Chronicle cannot start once the JVM is stopping, which is when a first checkpoint may come.
        if (generations.isEmpty()) {
            withRoom();
        }
    }

    private static int capacity(int number) {
        return FIRST_CAPACITY << Math.min(number / 2, MOST_DOUBLINGS);
    }

    @Override
    public void forEach(BlockVisitor visitor) {
        generations.forEach(generation -> generation.forEach((key, value) -> visitor.accept(key, () -> value)));
    }

    @Override
    public void logSaved(int pieces) {
        if (pieces != piecesNoted) {
            files.notePieces(pieces);
            piecesNoted = pieces;
        }
    }

    @Override
    public List<ByteBuffer> replace(List<byte[]> deleted, List<Draft> added) {
        List<ByteBuffer> views = new ArrayList<>();
        added.forEach(block -> views.add(withRoom().put(block)));
        generations.forEach(ChronicleGeneration::sync);
        deleted.forEach(key -> generations.forEach(generation -> generation.delete(key)));
        return views;
    }

    private ChronicleGeneration withRoom() {
        for (ChronicleGeneration generation : generations) {
            if (!generation.isFull()) {
                return generation;
            }
        }
        ChronicleGeneration fresh = ChronicleGeneration.create(files.stem(next), capacity(next));
        next++;
        generations.add(fresh);
        return fresh;
    }

    @Override
    public void close() {
        CloseHelper.closeAll(generations);
        generations.clear();
    }
}
