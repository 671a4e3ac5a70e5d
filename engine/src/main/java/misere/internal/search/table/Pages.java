package misere.internal.search.table;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import misere.budget.Budget;
import misere.internal.search.domain.Domain;
import misere.internal.search.memo.Backing;
import misere.internal.search.memo.Page;
import org.jspecify.annotations.Nullable;

/**
 * The pages in which tables are saved, each with many packed blocks or a part of a domain. A block that changes is saved
 * again, and the later copy counts. Numbers are big-endian.
 *
 * <pre>
 *  +---------+-----+-----+------------------------------------------------+
 *  | table:8 | 'B' | n:4 | n times: block:4 solved:2 length:2, its bytes  |
 *  +---------+-----+-----+---------+--------+--------+--------------------+
 *  | table:8 | 'D' | n:4 | parts:4 | part:4 | bits:1 | ints:4 | n bytes   |   of the domain's nodes, deflated as a whole
 *  +---------+-----+-----+---------+--------+--------+--------+-----------+
 * </pre>
 */
final class Pages {
    private static final byte BLOCKS = 'B';
    private static final byte DOMAIN = 'D';
    private static final int COUNT = Long.BYTES + 1;
    private static final int HEADER = COUNT + Integer.BYTES;
    private static final int BLOCK_HEADER = Integer.BYTES + 2 * Short.BYTES;
    private static final int DOMAIN_PART = Page.MAX_BYTES - HEADER - 3 * Integer.BYTES - 1;

    /** Without its domain no block of a table can be read. */
    private static final int COPIES_OF_DOMAIN = 2;

    private record Placed(int number, PackedBlock block) {}

    /** What the pages hold of one table. */
    private static final class SavedTable {
        final List<Placed> blocks = new ArrayList<>();
        final Map<Integer, ByteBuffer> parts = new TreeMap<>();
        final List<Page> domainPages = new ArrayList<>();
        int partCount = -1;
        int bits;
        int ints;
    }

    private final Backing backing;

    /** Each page, with the bytes of all the blocks that were written to it. */
    private final IdentityHashMap<Page, Integer> stored = new IdentityHashMap<>();

    Pages(Backing backing) {
        this.backing = backing;
    }

    /** The last two tables that have a whole domain, the older first. */
    List<CoreTable> open(BlockCache cache, Budget budget) {
        Map<Long, SavedTable> found = new LinkedHashMap<>();
        backing.forEachPage((page, bytes) -> {
            budget.check();
            read(page, bytes, found.computeIfAbsent(bytes.getLong(), id -> new SavedTable()));
        });
        found.values().removeIf(table -> table.parts.size() != table.partCount);
        List<CoreTable> tables = new ArrayList<>();
        try {
            found.entrySet().stream().skip(Math.max(0, found.size() - 2)).forEach(each -> {
                SavedTable held = each.getValue();
                CoreTable table = new CoreTable(each.getKey(), inflate(held), held.bits, cache, budget);
                held.blocks.forEach(placed -> table.packed[placed.number] = placed.block);
                table.domainPages = held.domainPages;
                tables.add(table);
            });
        } catch (RuntimeException e) {
            tables.forEach(CoreTable::close);
            throw e;
        }
        return tables;
    }

    private void read(Page page, ByteBuffer in, SavedTable table) {
        byte kind = in.get();
        int count = in.getInt();
        int bytes = 0;
        if (kind == DOMAIN) {
            table.partCount = in.getInt();
            int part = in.getInt();
            table.bits = in.get();
            table.ints = in.getInt();
            table.parts.put(part, in.slice(in.position(), count));
            table.domainPages.add(page);
        }
        for (int i = 0; kind == BLOCKS && i < count; i++) {
            int number = in.getInt();
            int solved = in.getShort();
            int length = Short.toUnsignedInt(in.getShort());
            PackedBlock block = new PackedBlock(in.slice(in.position(), length), solved);
            block.moveTo(page, in.position());
            table.blocks.add(new Placed(number, block));
            in.position(in.position() + length);
            bytes += length;
        }
        stored.put(page, bytes);
    }

    private static Domain inflate(SavedTable table) {
        ByteBuffer plain = ByteBuffer.allocate(table.ints * Integer.BYTES);
        Inflater inflater = new Inflater();
        try {
            for (ByteBuffer part : table.parts.values()) {
                inflater.setInput(part);
                inflater.inflate(plain);
            }
        } catch (DataFormatException e) {
            throw new IllegalStateException("An intact domain cannot be unpacked.", e);
        } finally {
            inflater.end();
        }
        int[] nodes = new int[table.ints];
        plain.flip().asIntBuffer().get(nodes);
        return new Domain(nodes);
    }

    /** Saves what is new in these tables, all of whose blocks are packed, and drops every page that they do not need. */
    void save(List<CoreTable> tables, List<int[]> log, long entries, boolean gaps) {
        IdentityHashMap<Page, Integer> needed = bytesInUse(tables);
        // A page that is mostly out of date is not worth its room.
        needed.entrySet().removeIf(page -> 2 * page.getValue() < stored.getOrDefault(page.getKey(), 0));
        Drafts drafts = new Drafts();
        for (CoreTable table : tables) {
            table.domainPages.forEach(page -> needed.put(page, 0));
            if (table.domainPages.isEmpty()) {
                drafts.addDomain(table);
            }
            for (int number = 0; number < table.packed.length; number++) {
                PackedBlock block = table.packed[number];
                if (block != null && !needed.containsKey(block.page())) {
                    drafts.addBlock(table, number, block, needed);
                }
            }
        }
        List<Page> unused = stored.keySet().stream()
                .filter(page -> !needed.containsKey(page))
                .toList();
        drafts.landed(backing.savePages(log, drafts.finished(), unused, entries, gaps));
        unused.forEach(stored::remove);
        tables.forEach(table -> table.unsavedBytes.set(0));
    }

    private static IdentityHashMap<Page, Integer> bytesInUse(Collection<CoreTable> tables) {
        IdentityHashMap<Page, Integer> bytes = new IdentityHashMap<>();
        for (CoreTable table : tables) {
            for (PackedBlock block : table.packed) {
                if (block != null && block.page() != null) {
                    bytes.merge(block.page(), block.length, Integer::sum);
                }
            }
        }
        return bytes;
    }

    /** The pages of one save, and what is to be done with each once it is stored. */
    private final class Drafts {
        private final List<ByteBuffer> pages = new ArrayList<>();
        private final List<Consumer<List<Page>>> placings = new ArrayList<>();
        private @Nullable ByteBuffer open;

        private ByteBuffer start(CoreTable table, byte kind, int count) {
            pages.add(ByteBuffer.allocate(Page.MAX_BYTES)
                    .putLong(table.id)
                    .put(kind)
                    .putInt(count));
            return pages.get(pages.size() - 1);
        }

        void addDomain(CoreTable table) {
            int[] nodes = table.domain.nodes();
            List<byte[]> parts = deflate(nodes);
            int first = pages.size();
            for (int i = 0; i < COPIES_OF_DOMAIN * parts.size(); i++) {
                byte[] part = parts.get(i % parts.size());
                start(table, DOMAIN, part.length)
                        .putInt(parts.size())
                        .putInt(i % parts.size())
                        .put((byte) table.bits)
                        .putInt(nodes.length)
                        .put(part);
            }
            int end = pages.size();
            placings.add(saved -> table.domainPages = List.copyOf(saved.subList(first, end)));
        }

        void addBlock(CoreTable table, int number, PackedBlock block, IdentityHashMap<Page, Integer> needed) {
            ByteBuffer bytes = block.read();
            if (bytes == null) {
                // The damage is dealt with when the block is next asked for.
                needed.put(block.page(), 0);
                return;
            }
            if (open == null || open.getLong(0) != table.id || open.remaining() < BLOCK_HEADER + block.length) {
                open = start(table, BLOCKS, 0);
            }
            open.putInt(COUNT, open.getInt(COUNT) + 1);
            open.putInt(number).putShort((short) block.solved).putShort((short) block.length);
            int page = pages.size() - 1;
            int offset = open.position();
            open.put(bytes);
            placings.add(saved -> {
                block.moveTo(saved.get(page), offset);
                stored.merge(saved.get(page), block.length, Integer::sum);
            });
        }

        List<ByteBuffer> finished() {
            pages.forEach(ByteBuffer::flip);
            return pages;
        }

        void landed(List<Page> saved) {
            saved.forEach(page -> stored.put(page, 0));
            placings.forEach(placing -> placing.accept(saved));
        }
    }

    private static List<byte[]> deflate(int[] nodes) {
        ByteBuffer plain = ByteBuffer.allocate(nodes.length * Integer.BYTES);
        plain.asIntBuffer().put(nodes);
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        deflater.setInput(plain);
        deflater.finish();
        List<byte[]> parts = new ArrayList<>();
        for (byte[] part = new byte[DOMAIN_PART]; !deflater.finished(); ) {
            parts.add(Arrays.copyOf(part, deflater.deflate(part)));
        }
        deflater.end();
        return parts;
    }
}
