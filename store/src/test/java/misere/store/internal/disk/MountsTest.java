package misere.store.internal.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** File systems that lack something. */
class MountsTest {
    @Test
    void networkFileSystemsAreKnownByTheirTypes() {
        assertThat(List.of("nfs", "nfs4", "lustre", "gpfs", "beegfs", "cifs", "smbfs", "fuse", "fuse.sshfs"))
                .allMatch(type -> Scratch.isRemote(type));
        assertThat(List.of("ext4", "xfs", "tmpfs", "apfs", "NTFS", "overlay", "fuseblk", "fuse.fuse-overlayfs"))
                .noneMatch(type -> Scratch.isRemote(type));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFolderThatCannotBeSyncedIsNoFault() throws IOException {
        try (FileChannel proc = FileChannel.open(Path.of("/proc"))) {
            assertThatThrownBy(() -> proc.force(true)).isInstanceOf(IOException.class);
        }
        assertThatCode(() -> Disk.syncFolder(Path.of("/proc"))).doesNotThrowAnyException();
    }

    /** A closed channel fails to lock as such a file system does, with an IOException. */
    @Test
    void oneWithoutLocksIsNamedToAWriterAndCanStillBeRead(@TempDir Path folder) throws IOException {
        FileChannel channel = FileChannel.open(Files.createFile(folder.resolve(RunLock.FILE)));
        channel.close();
        assertThatThrownBy(() -> RunLock.tryLock(channel, folder))
                .hasMessageContaining("has no locks")
                .hasMessageNotContaining("disk space");
        assertThat(RunLock.isLocked(channel)).isFalse();
    }

    @Test
    void aCopyThatFailsNamesTheFolderAndTheCauseAndNoPassingFile() {
        IOException full = new FileSystemException("local/run.mdb", "home/copy.new", "Disk quota exceeded");
        assertThat(Faults.cannotWrite(Path.of("home"), full))
                .hasMessageStartingWith("Cannot write to home: Disk quota exceeded.");
    }

    @Test
    void onlyTheLoadersOwnWordsPointToNoexec() {
        Throwable noexec = new UnsatisfiedLinkError("lmdb.so: failed to map segment from shared object");
        assertThat(Faults.cannotLoad("LMDB", new ExceptionInInitializerError(noexec)))
                .hasMessageContainingAll("lmdb.so", "noexec", "TMPDIR");
        assertThat(Faults.cannotLoad("LMDB", new UnsatisfiedLinkError("could not load jffi library from /tmp")))
                .hasMessageContainingAll("noexec", "TMPDIR");
        assertThat(Faults.cannotLoad("LMDB", new UnsatisfiedLinkError("lmdb.so: wrong ELF class")))
                .hasMessageNotContaining("noexec");
    }

    @Test
    void aWorkingCopyGoesToADiskBeforeItGoesToMemory() {
        Function<List<String>, String> best =
                types -> Scratch.bestOf(types.stream().map(Path::of).toList(), Path::toString)
                        .toString();
        assertThat(best.apply(List.of("tmpfs", "nfs", "xfs", "ext4"))).isEqualTo("xfs");
        assertThat(best.apply(List.of("nfs", "tmpfs"))).isEqualTo("tmpfs");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void adviceOnAMappedFileLeavesWhatItHolds(@TempDir Path folder) throws IOException {
        byte[] key = {'E'};
        Path file = Files.write(folder.resolve("table-1.mdb"), new byte[1 << 16]);
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            ByteBuffer value = channel.map(FileChannel.MapMode.READ_WRITE, 16, 1004);
            Checksums.write(key, ByteBuffer.wrap("ten bytes!".repeat(100).getBytes(StandardCharsets.UTF_8)), value);
            MappedPages.noteNoReadAhead();
            MappedPages.pageOut();
            assertThat(Checksums.isIntact(key, value)).isTrue();
            assertThat(MappedPages.residentBytes()).isPositive();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theWatchGoesOnAndPagesOutOnlyPastItsLimit() {
        Queue<Runnable> later = new ArrayDeque<>();
        AtomicInteger pagedOut = new AtomicInteger();
        MappedPages.watch(Long.MAX_VALUE, pagedOut::incrementAndGet, later::add);
        assertThat(pagedOut).hasValue(0);
        later.clear();

        MappedPages.watch(0, pagedOut::incrementAndGet, later::add);
        later.remove().run();
        assertThat(pagedOut).hasValue(2);
        assertThat(later).hasSize(1);
    }
}
