package misere.store.internal.ledger;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import misere.store.internal.disk.CopyBack;
import misere.store.internal.disk.Disk;
import misere.store.internal.disk.Faults;
import misere.store.internal.disk.RunLock;
import misere.store.internal.disk.Scratch;
import misere.store.internal.lmdb.Lmdb;
import org.agrona.CloseHelper;
import org.jspecify.annotations.Nullable;

/**
 * Where the one writer of a run works. That is the run's own folder, its home, unless LMDB cannot run there or a scratch
 * folder is named. Then it is a copy on local disk, whose changes are brought back while no file is being written.
 */
public final class WorkingCopy implements AutoCloseable {
    /** Between two copies the work goes on at least so many times as long as the first of them took. */
    private static final int WORK_PER_COPY = 20;

    private final RunFolder home;
    private final Deque<AutoCloseable> held = new ArrayDeque<>();
    private RunFolder folder;
    private @Nullable CopyBack delivery;
    private Map<Path, Boolean> changes = Map.of();
    private boolean hasTables = true;
    private long due = System.nanoTime();

    /** Takes the run's lock. A copy starts with the ledger alone, which is all that finished rows need. */
    public WorkingCopy(RunFolder home, Optional<Path> scratch) {
        this.home = home;
        folder = home;
        held.push(RunLock.acquire(home.path()));
        try {
            if (scratch.isEmpty() && !Scratch.isRemote(home.path()) && Lmdb.canName(home.path())) {
                CopyBack.settle(home.path());
            } else {
                moveTo(Scratch.createLocal(scratch));
            }
        } catch (RuntimeException e) {
            CloseHelper.quietCloseAll(held);
            throw e;
        }
    }

    private void moveTo(Path local) {
        held.push(() -> Scratch.delete(local));
        Path copy = local.resolve(home.path().getFileName());
        folder = new RunFolder(copy);
        held.push(RunLock.acquire(copy));
        delivery = CopyBack.claim(home.path());
        held.push(delivery);
        changes = Disk.watch(copy);
        held.push(() -> Disk.unwatch(copy));
        hasTables = false;
        if (home.holdsRun()) {
            fetch(home.ledger());
        }
    }

    /** The folder to write to, which may still lack its tables. */
    public RunFolder folder() {
        return folder;
    }

    /** The same folder, with all the run's files. */
    public RunFolder withTables() {
        if (!hasTables) {
            home.files().stream()
                    .filter(file -> !file.getFileName().toString().matches("run\\.mdb.*|" + CopyBack.FILES))
                    .forEach(this::fetch);
            hasTables = true;
        }
        return folder;
    }

    private void fetch(Path file) {
        Path copy = folder.path().resolve(file.getFileName());
        if (!Files.exists(copy)) {
            Faults.writing(copy, () -> Files.copy(file, copy));
        }
    }

    public void bringBackIfDue() {
        if (System.nanoTime() - due >= 0) {
            bringBack();
        }
    }

    /** A file goes from home only if it was deleted on purpose, never because the local disk has been cleaned. */
    public void bringBack() {
        if (delivery == null || changes.isEmpty()) {
            return;
        }
        long start = System.nanoTime();
        delivery.deliver(
                changed(true),
                changed(false).stream()
                        .map(file -> file.getFileName().toString())
                        .toList());
        changes.clear();
        due = start + (1 + WORK_PER_COPY) * (System.nanoTime() - start);
    }

    private List<Path> changed(boolean written) {
        return changes.entrySet().stream()
                .filter(change -> change.getValue() == written)
                .map(Map.Entry::getKey)
                .filter(file -> !file.toString().endsWith(".new"))
                .sorted()
                .toList();
    }

    /** Brings back what is left, deletes the copy and releases the run. */
    @Override
    public void close() {
        try {
            if (!held.isEmpty()) {
                bringBack();
            }
        } finally {
            CloseHelper.quietCloseAll(held);
            held.clear();
        }
    }
}
