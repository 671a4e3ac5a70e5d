package misere.store.internal.verify;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import misere.budget.Budget;
import misere.job.Job;
import misere.store.RunOptions;
import misere.store.Verification;
import misere.store.internal.disk.Disk;
import misere.store.internal.ledger.Contents;
import misere.store.internal.ledger.Finished;
import misere.store.internal.ledger.Ledger;
import misere.store.internal.ledger.RunFolder;
import misere.store.internal.migration.FormatOne;
import misere.store.internal.table.BlockHome;
import misere.store.internal.table.TableFile;
import misere.store.internal.table.TableTransfer;
import misere.store.internal.table.TableWriter;
import misere.store.internal.table.WritableTable;
import org.agrona.CloseHelper;

/** Checks one run, whose lock the caller holds, and repairs it if asked. */
public final class Verifier {
    private final RunFolder folder;

    private final Budget budget;
    private final Tally tally = new Tally();

    /** Each makes a new file of what is intact and swaps it in, or deletes one. So a crash on the way loses nothing. */
    private final List<Runnable> repairs = new ArrayList<>();

    private final List<TableFile> trusted = new ArrayList<>();
    private Contents contents;
    private boolean damaged;
    private boolean answersHold = true;

    public Verifier(RunFolder folder, Budget budget) {
        this.folder = folder;
        this.budget = budget;
        contents = Contents.read(folder);
    }

    public Verification verify(boolean repair, List<RunFolder> others) {
        tally.add("records", contents.records(), contents.faults());
        damaged = !contents.faults().isEmpty();
        Optional<Job> job = contents.job();
        if (contents.isFormatOne() && damaged && !repair) {
            tally.skip("entries and rows", "a damaged run of format 1 has to be repaired first");
            return tally.verdict(false);
        }
        job.ifPresent(this::convert);
        List<TableFile> files = job.map(known -> TableFile.of(contents, known)).orElse(List.of());
        try {
            if (job.isPresent()) {
                files.forEach(file -> checkTable(job.get(), file));
                checkRows();
                // A disagreement does not say which run is wrong, so it drops nothing.
                new SecondOpinions(contents, budget, tally).compareWith(others);
            } else {
                repairs.add(() -> Disk.rename(folder.ledger(), Path.of(folder.ledger() + ".damaged")));
            }
            if (repair && damaged) {
                repairs.forEach(Runnable::run);
            }
        } finally {
            CloseHelper.closeAll(files);
        }
        return tally.verdict(repair && damaged);
    }

    /** The checks read only the current format. */
    private void convert(Job job) {
        contents = FormatOne.convertLedger(contents);
        List<TableFile> files = TableFile.of(contents, job);
        boolean logsAreWhole =
                files.stream().allMatch(file -> !file.isHashed() || file.log().isPresent());
        CloseHelper.closeAll(files);
        RunOptions options = new RunOptions(budget, damage -> tally.add("entries", 0, List.of(damage)));
        // Opening a table for writing packs its blocks of format 1 anew.
        files.stream()
                .filter(file -> file.awaitsConversion() && file.faults().isEmpty())
                .forEach(file -> new WritableTable(folder, file.savedState(), options, saved -> {}).close());
        if (logsAreWhole) {
            new TableTransfer(folder, job, options).migrate();
        }
        damaged |= !tally.verdict(false).isSound();
    }

    private void checkTable(Job job, TableFile file) {
        boolean logIsWhole = file.log().isPresent();
        List<String> faults = !logIsWhole && file.faults().isEmpty()
                ? List.of("a log of loss sets fails its checksum")
                : file.faults();
        tally.add("records", file.records(), faults);
        if (!logIsWhole && (file.state().isEmpty() || file.awaitsConversion())) {
            tally.skip("entries", "a table cannot be read");
            damaged = true;
            repairs.add(() -> delete(file));
            return;
        }
        boolean entriesDamaged = checkEntries(job, file, logIsWhole);
        boolean tableDamaged = entriesDamaged || !faults.isEmpty();
        damaged |= tableDamaged || !answersHold;
        repairs.add(() -> {
            if (!answersHold) {
                delete(file);
            } else if (!logIsWhole) {
                new TableTransfer(folder, job, new RunOptions(budget)).salvage(file);
                delete(file);
            } else if (tableDamaged) {
                new BlockHome(file.savedState(), folder).check(true, toldAlready -> {});
                TableWriter.write(folder, job, file.savedState(), file.soundLog(), file);
            }
        });
    }

    /** Returns whether any of them are damaged. */
    private boolean checkEntries(Job job, TableFile file, boolean logIsWhole) {
        if (file.isHashed()) {
            tally.skip("entries", "a table of an earlier release is not migrated");
            return false;
        }
        TableCheck check = new TableCheck(job, file, budget, tally);
        check.run(folder, logIsWhole);
        answersHold &= !check.wrong;
        if (logIsWhole || file.savedState().layout().isPlain()) {
            trusted.add(file);
        }
        return check.damaged;
    }

    private void delete(TableFile file) {
        Disk.delete(List.of(file.path()));
        file.state().ifPresent(state -> new BlockHome(state, folder).delete());
    }

    /** If some intact entry is wrong, nothing computed can be trusted, and only the job is kept. */
    private void checkRows() {
        RowCheck check = new RowCheck(contents, trusted, budget, tally);
        if (!contents.pastAGap().isEmpty()) {
            tally.skip("rows past a missing one", "they are checked after a repair");
        }
        if (answersHold) {
            check.run();
        } else {
            tally.skip("rows computed again", "the entries that they rest on are wrong");
        }
        int kept = answersHold ? check.sound : 0;
        boolean rowsHold = answersHold && kept == contents.rows().size();
        boolean whole = rowsHold && !check.classesWrong;
        damaged |= !whole;
        // Rows go first. A lost one is read off the tables as they are, and if the repair is cut short no wrong one
        // may outlive the evidence against it.
        repairs.add(0, () -> {
            List<Finished> rows =
                    rowsHold ? check.withGapsFilled() : contents.finished().subList(0, kept);
            Path draft = Disk.draftOf(folder.ledger());
            Ledger.write(contents, rows, whole ? contents.journal() : List.of(), draft);
            Disk.rename(draft, folder.ledger());
        });
    }
}
