package misere.store.internal.disk;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import misere.budget.Budget;
import net.openhft.posix.MAdviseFlag;
import net.openhft.posix.PosixAPI;
import org.agrona.BufferUtil;

/** Advice to Linux about the pages of the stores' mapped files. None of it changes what they hold. */
public final class MappedPages {
    /** MADV_PAGEOUT. MADV_DONTNEED would wipe other memory that had taken the place of a map. */
    private static final int PAGE_OUT = 21;

    private static final long PAGE = 4096;
    private static final Pattern OF_A_STORE = Pattern.compile("(\\p{XDigit}+)-(\\p{XDigit}+) ...s .*\\.(mdb|blocks)");

    private static volatile boolean withoutReadAhead;
    private static boolean watching;

    private MappedPages() {}

    /** Says that a file has been mapped so that the system reads only the pages that are touched. */
    public static void noteNoReadAhead() {
        withoutReadAhead = Files.exists(Path.of("/proc/self/maps"));
    }

    /** Asks for all of a value at once, where it would come page by page. */
    static void willNeed(ByteBuffer value) {
        if (withoutReadAhead && value.isDirect()) {
            long address = BufferUtil.address(value);
            PosixAPI.posix().madvise(address & -PAGE, value.limit() + address % PAGE, MAdviseFlag.MADV_WILLNEED);
        }
    }

    /**
     * Slurm may kill a job by its resident pages, which include those of mapped files. With no control group nothing else
     * takes those back, so they are held to a quarter of the job's memory.
     */
    public static synchronized void watchUnderSlurm() {
        if (!watching && System.getenv("SLURM_JOB_ID") != null) {
            watching = true;
            Executor inASecond = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run);
            watch(Budget.standard().memory() / 2, MappedPages::pageOut, inASecond);
        }
    }

    static void watch(long mostBytes, Runnable pageOut, Executor later) {
        if (residentBytes() > mostBytes) {
            pageOut.run();
        }
        later.execute(() -> watch(mostBytes, pageOut, later));
    }

    static long residentBytes() {
        return own("status").stream()
                .filter(line -> line.startsWith("RssFile:"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) << 10)
                .sum();
    }

    static void pageOut() {
        own("maps").stream().map(OF_A_STORE::matcher).filter(Matcher::matches).forEach(map -> {
            long start = Long.parseUnsignedLong(map.group(1), 16);
            PosixAPI.posix().madvise(start, Long.parseUnsignedLong(map.group(2), 16) - start, PAGE_OUT);
        });
    }

    private static List<String> own(String file) {
        try {
            return Files.readAllLines(Path.of("/proc/self", file), StandardCharsets.ISO_8859_1);
        } catch (IOException notLinux) {
            return List.of();
        }
    }
}
