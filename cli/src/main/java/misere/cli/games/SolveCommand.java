package misere.cli.games;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import misere.analysis.Certificate;
import misere.analysis.Quotients;
import misere.budget.SearchStopped;
import misere.cli.options.GameOptions;
import misere.cli.options.OutputFile;
import misere.cli.output.Format;
import misere.cli.output.Latex;
import misere.cli.output.SummaryRow;
import misere.cli.output.Theorem;
import misere.cli.output.Wording;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Ruleset;
import misere.solution.Claim;
import misere.solution.Solution;
import misere.solution.Solving;
import misere.solution.StoredSolving;
import misere.solution.stored.SolveStore;
import misere.solution.stored.Summary;
import misere.solution.table.GapTable;
import misere.store.games.GameFolder;
import misere.store.games.GameRun;
import misere.store.games.MsvFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "solve",
        description = "Solves a whole game: proves a period or a rule for all heaps, or that its quotient is infinite.",
        footer = "  misere solve --game kayles")
public final class SolveCommand extends SolvingCommand {
    private static final Duration FIRST_NEWS = Duration.ofSeconds(5);

    @Option(names = "--to", paramLabel = "H", description = "Take the quotient to this heap at most, and seek no rule.")
    private @Nullable Integer to;

    @Option(
            names = "--read-msv",
            paramLabel = "FILE",
            description = "Check a file of MisereSolver's against the rules, and go on with its game.")
    private @Nullable Path read;

    @Option(
            names = "--write-msv",
            arity = "0..1",
            paramLabel = "FILE",
            description =
                    "Also write the last finite quotient for MisereSolver. Default name: q-CODE.msv, as it expects.")
    private @Nullable OutputFile write;

    @Option(
            names = "--certificate",
            paramLabel = "FILE",
            description =
                    "Also write the proof of the verdict, which 'misere check' or a program of your own can check.")
    private @Nullable OutputFile certificate;

    @Option(
            names = "--heaps",
            paramLabel = "K",
            description = "Solve only the sums of up to K heaps, of any sizes. No move may split a heap.")
    private @Nullable Integer heaps;

    @Mixin
    GameOptions game = new GameOptions();

    private final long started = System.nanoTime();
    private long nextNews = FIRST_NEWS.toNanos();

    @Override
    protected void run() {
        if (heaps != null) {
            refuse("--heaps", "--to", "--read-msv", "--write-msv");
            solveByGaps(input(game::ruleset), heaps);
            return;
        }
        Claim claim = input(this::claim).orElse(null);
        Ruleset ruleset = claim == null ? input(game::ruleset) : claim.ruleset();
        int last = to == null
                ? Quotients.lastHeap(ruleset)
                : GameOptions.heap(ruleset, "--to", to, Quotients.lastHeap(ruleset));
        if (write != null) {
            MsvFile.requireWritable(ruleset, game.convention);
            write = write.orNamed(
                    MsvFile.name(ruleset), "--write-msv", spec.commandLine().getParseResult());
        }

        solve(ruleset, game.convention, last, claim, open(ruleset, game.convention));
    }

    @Override
    public void resume(GameRun run, @Nullable Integer goal) {
        Ruleset ruleset = run.games().get(0);
        int limit = Quotients.lastHeap(ruleset);
        int last = goal == null ? Math.min(limit, run.asked().last()) : GameOptions.heap(ruleset, "--to", goal, limit);

        solve(ruleset, run.convention(), last, null, reopen(run));
    }

    private void solve(
            Ruleset ruleset, Convention convention, int last, @Nullable Claim claim, @Nullable GameFolder folder) {
        try (folder) {
            SolveStore solves = ask(folder, "solve", last, Duration.ZERO);
            if (claim != null) {
                confirm(claim, solves);
            }
            try (StoredSolving stored =
                    new StoredSolving(ruleset, convention, last, solves, common.checkpointEvery, budget)) {
                Solving solving = stored.solving();
                try {
                    stored.finish(() -> showProgress(solving));
                } catch (SearchStopped e) {
                    // The row stands, but the words would take time that there is no more of.
                    printRow(stored);
                    throw e;
                }
                printSolution(stored);
                printer.flush();
                if (write != null) {
                    write.write(MsvFile.bytes(solving.soFar()));
                    err().println("Wrote " + write);
                }
                if (certificate != null) {
                    writeCertificate(solving.soFar(), certificate);
                }
            }
        }
    }

    private void solveByGaps(Ruleset ruleset, int most) {
        Optional<GapTable> table = GapTable.find(ruleset, game.convention, most, budget);
        String result = table.map(found ->
                        "The outcome of a sum of up to " + Wording.count(most, "heap") + " of " + Wording.game(ruleset)
                                + " under " + Wording.ending(game.convention)
                                + " depends only on its smallest heap and the gaps between the"
                                + " others. It has period " + found.period() + " in each of those numbers, from "
                                + found.preperiod() + " on.")
                .orElse("No period of the gaps was proved, in the largest box of sums that is tried.");
        if (printer.format() == Format.LATEX && table.isPresent()) {
            printer.line(Latex.theorem(result));
        } else {
            printer.heading(Wording.describe(ruleset, game.convention));
            printer.row(
                    SummaryRow.GAPS_COLUMNS,
                    SummaryRow.ofGaps(ruleset, game.convention, most, table, Summary.Stop.METHOD));
            printer.note(table.isPresent() ? "Proved. " + result : result);
        }
        printer.flush();
        if (certificate != null) {
            certificate.write(
                    table.orElseThrow(() -> new InputException("Nothing is proved, so no certificate is written."))
                            .certificate()
                            .text());
            err().println("Wrote " + certificate + ".");
        }
    }

    private void writeCertificate(Solution solution, OutputFile file) {
        Certificate proof = solution.certificate();
        // An infinite verdict, or a rule, has been through the checker already.
        boolean checked =
                solution.witness().isPresent() || solution.rule().isPresent() || proof.holdsWithinLimits(budget);
        file.write(proof.text());
        err().println("Wrote " + file
                + (solution.verdict() == Summary.Verdict.OPEN ? ", for the last finite quotient." : ".")
                + (checked ? "" : " It is past a limit of the checker, and has not been checked."));
    }

    private Optional<Claim> claim() {
        if (read == null) {
            return Optional.empty();
        }
        Optional<Ruleset> named = Stream.of("--game", "--rules", "--pool")
                .filter(spec.commandLine().getParseResult()::hasMatchedOption)
                .findAny()
                .map(option -> game.ruleset());
        Claim claim = MsvFile.read(read, named);
        if (game.convention != Convention.MISERE
                || !named.orElse(claim.ruleset()).equals(claim.ruleset())) {
            throw new InputException(read + " is of " + claim.ruleset()
                    + " under misère play. Leave out the options that say otherwise.");
        }
        return Optional.of(claim);
    }

    private void confirm(Claim claim, SolveStore solves) {
        try {
            Solution solution = claim.confirm(solves, common.checkpointEvery, budget);
            err().println(read + " agrees with the rules: order "
                    + solution.quotient().order() + " at heap " + claim.largestHeap() + ".");
        } catch (InputException e) {
            throw new InputException(read + ": " + e.getMessage());
        }
    }

    private void showProgress(Solving solving) {
        long elapsed = System.nanoTime() - started;
        if (!common.quiet && elapsed > nextNews) {
            nextNews = elapsed + Math.max(FIRST_NEWS.toNanos(), elapsed / 4);
            err().println("heap " + solving.reached() + ": order "
                    + solving.soFar().quotient().order());
        }
    }

    private void printSolution(StoredSolving stored) {
        if (printer.format() != Format.LATEX) {
            printRow(stored);
        }
        stored.solving().limitMet().ifPresent(printer::note);
        Solution solution = stored.solving().soFar();
        Optional<Theorem> theorem = solution.witness()
                .map(line -> new Theorem(solution.ruleset(), solution.convention(), line, game.rulesFile()));
        if (printer.format() == Format.TABLE) {
            new SolutionText(solution, theorem).lines().forEach(printer::line);
        } else if (printer.format() == Format.LATEX) {
            new SolutionText(solution, theorem).latex().forEach(printer::line);
        } else {
            theorem.ifPresent(proved -> printer.note(proved.sentence() + " See it with: " + proved.command()));
        }
    }

    private void printRow(StoredSolving stored) {
        Solution solution = stored.solving().soFar();
        printer.heading(Wording.describe(solution.ruleset(), solution.convention()));
        printer.row(
                SummaryRow.columns(printer.format()),
                SummaryRow.of(printer.format(), solution.ruleset(), game.rulesFile(), stored.summary()));
        if (stored.isBehind()) {
            printer.note("That is the stored row: the work stopped before its quotient was taken up again."
                    + (write == null ? "" : " Nothing is written to " + write + "."));
            return;
        }
        solution.quotient()
                .observedPeriodicity()
                .filter(unused -> solution.verdict() == Summary.Verdict.FINITE)
                .ifPresent(seen -> printer.note("Period " + seen.period() + " from heap " + seen.start()
                        + " is only observed. It would be proved if it lasted to heap " + seen.provedAt() + "."));
    }
}
