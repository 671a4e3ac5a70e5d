package misere.internal.search.table;

import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import misere.budget.Budget;
import misere.internal.search.domain.Domain;
import misere.internal.search.memo.Page;
import misere.internal.search.memo.Unchecked;
import misere.internal.search.threads.Safepoint;
import org.agrona.UnsafeApi;
import org.jspecify.annotations.Nullable;

/**
 * An {@link Entry} for each rank of a domain. A block of entries is in a frame of the cache, or packed, or both, or
 * else all holes. Any thread may read and write, and no two write the same entry.
 */
public final class CoreTable implements AutoCloseable {
    /** A stored block could not be read. Its cores are holes from now on. */
    public static final class BlockLost extends RuntimeException {
        private static final long serialVersionUID = 1;

        BlockLost() {
            super(null, null, false, false);
        }
    }

    private static final int BYTES_PER_BLOCK = Long.BYTES + Integer.BYTES + 1;

    public final Domain domain;

    /** Names this table in its pages. */
    final long id;

    /** A block has 2 to this power entries. */
    final int bits;

    final @Nullable PackedBlock[] packed;

    /** The bytes of the packed blocks that no page holds. */
    final AtomicLong unsavedBytes = new AtomicLong();

    /** The pages that hold the domain, once it is saved. */
    List<Page> domainPages = List.of();

    private final BlockCache cache;
    private final Budget budget;

    /** For each block, where rank 0 would lie if all entries went on from its frame. */
    private final long[] origins;

    private final boolean[] changed;
    private final long charged;

    CoreTable(long id, Domain domain, int bits, BlockCache cache, Budget budget) {
        this.id = id;
        this.domain = domain;
        this.bits = bits;
        this.cache = cache;
        this.budget = budget;
        int blocks = block(domain.size() - 1) + 1;
        charged = domain.bytes() + (long) blocks * BYTES_PER_BLOCK;
        budget.reserve(charged, "the ranks of " + domain.size() + " cores");
        origins = new long[blocks];
        Arrays.setAll(origins, block -> cache.holes - bytesBefore(block));
        packed = new PackedBlock[blocks];
        changed = new boolean[blocks];
    }

    private int block(long rank) {
        return (int) (rank >>> bits);
    }

    private int length(int block) {
        return (int) Math.min(1 << bits, domain.size() - ((long) block << bits));
    }

    private int index(long rank) {
        return (int) rank & ((1 << bits) - 1);
    }

    private long bytesBefore(int block) {
        return (long) block << bits;
    }

    private long frame(int block) {
        return origins[block] + bytesBefore(block);
    }

    /** The byte of an entry in its {@link BlockFrame}. It is that of a hole if the block is not in the cache. */
    private static int peekByte(long[] origins, int bits, long rank) {
        return UnsafeApi.getByte(Unchecked.get(origins, rank >>> bits) + rank) & BlockFrame.ESCAPE;
    }

    /** The bytes at some cursors. This loop does nothing else, so that many of its cache misses overlap. */
    public void peekBytes(long[] cursors, int count, int[] bytes) {
        long[] blocks = origins;
        int shift = bits;
        for (int i = 0; i < count; i++) {
            Unchecked.set(bytes, i, peekByte(blocks, shift, Domain.rank(Unchecked.get(cursors, i))));
        }
    }

    /** The entry if its block is in the cache, and otherwise a hole. */
    public int peek(long rank) {
        return BlockFrame.get(frame(block(rank)), index(rank));
    }

    /** It may pause. */
    public int get(long rank, Safepoint safepoint) {
        VarHandle.acquireFence();
        if (!isResident(block(rank)) && packed[block(rank)] != null) {
            load(block(rank), safepoint);
        }
        return peek(rank);
    }

    /** It may pause. */
    public void put(long rank, int entry, Safepoint safepoint) {
        BlockFrame.put(frameToWrite(rank, safepoint), index(rank), entry);
    }

    private long frameToWrite(long rank, Safepoint safepoint) {
        int block = block(rank);
        // Only a block in the cache counts as changed.
        if (!changed[block] || !isResident(block)) {
            load(block, safepoint);
            changed[block] = true;
        }
        return frame(block);
    }

    /** The first hole from one rank to before another, or that other. It may pause. */
    public long nextHole(long from, long to, Safepoint safepoint) {
        long rank = from;
        while (rank < to) {
            int block = block(rank);
            PackedBlock known = packed[block];
            if (known != null && known.solved == length(block)) {
                rank = blockEnd(rank);
            } else if (get(rank, safepoint) == Entry.HOLE) {
                return rank;
            } else {
                for (long end = Math.min(to, blockEnd(rank));
                        rank < end && peekByte(origins, bits, rank) != Entry.HOLE; ) {
                    rank++;
                }
            }
        }
        return to;
    }

    /** Whether nothing has been written to the block of this rank. */
    public boolean isBlank(long rank) {
        return packed[block(rank)] == null && !isResident(block(rank));
    }

    /** The first rank of the next block. */
    public long blockEnd(long rank) {
        return (block(rank) + 1L) << bits;
    }

    /** Copies a stretch of entries from another table. It may pause, and no other thread may be at work. */
    void copy(CoreTable source, long from, long to, long length, Safepoint safepoint) {
        for (long done = 0, count; done < length; done += count) {
            long in = from + done;
            long out = to + done;
            count = Math.min(length - done, Math.min(source.blockEnd(in) - in, blockEnd(out) - out));
            if (!source.isBlank(in)) {
                // Making room for either block may evict the other.
                do {
                    source.load(source.block(in), safepoint);
                    frameToWrite(out, safepoint);
                } while (!source.isResident(source.block(in)));
                BlockFrame.copy(source.frame(source.block(in)), source.index(in), frame(block(out)), index(out), count);
            }
        }
    }

    private void load(int block, Safepoint safepoint) {
        while (!isResident(block)) {
            long frame = cache.take();
            if (frame == BlockCache.NO_FRAME) {
                safepoint.alone(cache::evict);
            } else {
                unpack(block, frame);
                cache.install(this, block, frame);
            }
        }
    }

    private void unpack(int block, long frame) {
        PackedBlock known = packed[block];
        if (known == null) {
            UnsafeApi.setMemory(frame, 1L << bits, (byte) 0);
            return;
        }
        ByteBuffer bytes = known.read();
        if (bytes == null) {
            packed[block] = null;
            cache.giveBack(frame);
            throw new BlockLost();
        }
        BlockCodec.OF_THREAD.get().unpack(bytes, frame, length(block));
    }

    boolean isResident(int block) {
        return frame(block) != cache.holes;
    }

    void place(int block, long frame) {
        // A reader gets at the entries only through this address, so it cannot see them sooner.
        VarHandle.releaseFence();
        origins[block] = frame - bytesBefore(block);
    }

    long unplace(int block) {
        long frame = frame(block);
        place(block, cache.holes);
        return frame;
    }

    boolean isChanged(int block) {
        return changed[block];
    }

    void pack(int block) {
        PackedBlock old = packed[block];
        PackedBlock fresh = BlockCodec.OF_THREAD.get().pack(frame(block), length(block));
        unsavedBytes.addAndGet(fresh.length + (old == null || old.page() != null ? PackedBlock.OVERHEAD : -old.length));
        packed[block] = fresh;
        changed[block] = false;
    }

    /** The entries in the packed blocks. */
    long packedEntries() {
        return Arrays.stream(packed)
                .mapToLong(block -> block == null ? 0 : block.solved)
                .sum();
    }

    /** The first rank of the last block that has been packed. */
    long lastPackedRank() {
        int block = packed.length - 1;
        while (block > 0 && packed[block] == null) {
            block--;
        }
        return (long) block << bits;
    }

    @Override
    public void close() {
        cache.forget(this);
        budget.release(charged);
    }
}
