package misere.internal.search.lossset;

import static misere.internal.search.diagram.OperationCache.MISS;
import static misere.internal.search.lossset.LossSetTrie.NO_GUESS;

import java.util.stream.IntStream;
import misere.budget.Budget;
import misere.budget.SearchStopped;
import misere.internal.search.diagram.Arena;
import misere.internal.search.diagram.FullSolve;
import misere.internal.search.diagram.OperationCache;
import misere.internal.search.diagram.OutOfNodes;
import misere.internal.search.diagram.Sets;
import misere.internal.search.diagram.Space;
import misere.internal.search.lossset.ProofCaches.Dropped;
import misere.internal.search.reduction.Split;
import misere.internal.search.table.Entry;
import misere.internal.search.threads.Safepoint;
import org.agrona.collections.IntArrayList;

/**
 * One thread's way from a core's options to its {@link Entry}. It takes the first of these that works: the last loss set
 * whose core won the same probes, proved by masks; the one that the trie picks, proved with diagrams; and a full solve.
 * Only here is {@link Dropped} caught. A core that is begun again and again is solved alone.
 */
public final class LossSetFinder {
    /** A first proof costs more than a solve, and many loss sets belong to only a few cores. */
    private static final int SOLVES_BEFORE_A_PROOF = 2;

    /** Loss sets that differ only past the probes take turns. */
    private static final int GUESSES_KEPT = 3;

    private static final int SETBACKS_IN_COMPANY = 3;
    private static final long BORROWED_CACHE = 256 << 20;

    private final ProofCaches caches;
    private final Codes codes;
    private final Arena records;
    private final Split split;
    private final Budget budget;
    private final Safepoint safepoint;
    private final Safepoint watchful;
    private final Space space;
    private final Parts parts;
    private CoreParts core;
    private LossSetProof proof;
    private OperationCache guesses;
    private long slowCores;

    public LossSetFinder(ProofCaches caches, Budget budget, Safepoint safepoint) {
        this.caches = caches;
        this.budget = budget;
        this.safepoint = safepoint;
        codes = caches.codes;
        records = caches.records;
        split = caches.split;
        watchful = caches.watching(safepoint);
        space = new Space(caches.diagrams, budget, watchful);
        parts = new Parts(caches, space, watchful);
        renew();
    }

    /** Makes anew the objects that it writes for each core. It loses nothing by that. */
    public void renew() {
        core = new CoreParts(caches, parts, space.nodes());
        proof = new LossSetProof(caches, parts, core, space, watchful);
        guesses = new OperationCache(caches.guesses, watchful);
    }

    /** The diagram operations that this thread has taken. */
    public long operations() {
        return space.operations();
    }

    /** The cores that masks alone did not settle for it. */
    public long slowCores() {
        return slowCores;
    }

    public int find(Options options) {
        return codes.use(options.codeClass(), attempt(options, true));
    }

    /** Whether an entry has the loss set that a full solve gives. */
    public boolean confirms(int entry, Options options) {
        int codeClass = options.codeClass();
        return codes.has(codeClass, Entry.code(entry))
                && codes.lossSets.agree(
                        codes.number(codeClass, Entry.code(entry)),
                        codes.number(codeClass, Entry.code(attempt(options, false))),
                        options.room);
    }

    private int attempt(Options options, boolean guessing) {
        for (int setbacks = 0; setbacks < SETBACKS_IN_COMPANY; setbacks++) {
            try {
                try {
                    core.gather(options);
                    int entry = guessing ? byMasks(options.codeClass()) : Entry.HOLE;
                    return entry != Entry.HOLE ? entry : byDiagrams(options, guessing && setbacks < 2, setbacks);
                } catch (OutOfNodes full) {
                    watchful.alone(setbacks == 0 ? caches::makeRoom : caches::dropAll);
                }
            } catch (Dropped e) {
                // This thread or another has made room already.
            }
            space.allowOperations(Long.MAX_VALUE);
        }
        return solveAlone(options);
    }

    private long keyOfWins(int codeClass, int age) {
        long hash = (core.lowBits + codeClass) * 0x9E3779B97F4A7C15L;
        return OperationCache.keyOfHash(1 + age, (hash ^ hash >>> 29 ^ core.highBits) * 0xBF58476D1CE4E5B9L);
    }

    private int byMasks(int codeClass) {
        for (int age = 0, id; age < GUESSES_KEPT && (id = guesses.get(keyOfWins(codeClass, age), 0)) != MISS; age++) {
            Need need = caches.need(id);
            if (Codes.classOf(need.target) == codeClass && proof.holdsByMasks(need)) {
                return Entry.of(Options.code(need.target), false);
            }
        }
        return Entry.HOLE;
    }

    /** Makes a need the first guess for these wins. Those before it move back. */
    private void guessFirst(Need need, int codeClass) {
        for (int age = 0, id = need.id; age < GUESSES_KEPT && id != MISS && (age == 0 || id != need.id); age++) {
            int older = guesses.get(keyOfWins(codeClass, age), 0);
            guesses.put(keyOfWins(codeClass, age), id, 0);
            id = older;
        }
    }

    private int byDiagrams(Options options, boolean guessing, int setbacks) {
        if (setbacks == 0 && caches.isWorthCollecting()) {
            watchful.alone(caches::collect);
        }
        slowCores++;
        int entry = guessing ? provedGuess(options) : Entry.HOLE;
        entry = entry == Entry.HOLE ? solve(options) : entry;
        space.account(Entry.isTruncated(entry));
        return entry;
    }

    private int provedGuess(Options options) {
        int codeClass = options.codeClass();
        LossSetTrie trie = codes.trie(codeClass);
        core.tryProbes(codeClass, trie.probes());
        // The trie is slow past the probes.
        int last = guesses.get(keyOfWins(codeClass, 0), 0);
        if (last != MISS && isProvedAgain(caches.need(last), codeClass)) {
            return Entry.of(Options.code(caches.need(last).target), false);
        }
        int code = trie.guess(core, Space.FAR);
        if (code == NO_GUESS) {
            return Entry.HOLE;
        }
        if (isWorthProving(Options.target(code, codeClass))) {
            boolean ragged = core.hasTruncatedOption;
            if (space.patiently(ragged, () -> isUnbounded(Options.target(code, codeClass)) ? 1 : 0, 0) == 1) {
                return Entry.of(code, false);
            }
        }
        // A guess that holds only within a small room would keep the true loss set from ever being found.
        if (!core.hasTruncatedOption) {
            return Entry.HOLE;
        }
        int near = trie.guess(core, options.room);
        Need need = isWorthProving(Options.target(near, codeClass))
                ? proof.need(Options.target(near, codeClass), options.room)
                : null;
        return need != null && proof.holds(need, options.room) ? Entry.of(near, true) : Entry.HOLE;
    }

    private boolean isProvedAgain(Need need, int codeClass) {
        return Codes.classOf(need.target) == codeClass
                && space.patiently(core.hasTruncatedOption, () -> proof.holds(need, Space.FAR) ? 1 : 0, 0) == 1;
    }

    private boolean isWorthProving(int target) {
        return records.word(parts.recordOf(target) + Parts.GUESSES) > SOLVES_BEFORE_A_PROOF;
    }

    private boolean isUnbounded(int target) {
        int codeClass = Codes.classOf(target);
        int known = records.published(parts.recordOf(target) + Parts.NEED);
        if ((known == Parts.UNKNOWN || caches.need(known).reach < Space.FAR)
                && codes.lossSets.consistentTo(codes.number(codeClass, Options.code(target))) < Space.FAR) {
            return false;
        }
        Need need = proof.need(target, Space.FAR);
        if (need == null || !proof.holds(need, Space.FAR)) {
            return false;
        }
        guessFirst(need, codeClass);
        return true;
    }

    private int solve(Options options) {
        int[] wins = new int[core.memberCount()];
        boolean ragged = false;
        for (int i = 0; i < wins.length; i++) {
            ragged |= parts.isRagged(core.member(i));
            wins[i] = parts.node(core.member(i));
        }
        FullSolve solve = new FullSolve(space, budget, caches.horizon, wins, options.room);
        int losses = solve.lossSet(ragged, () -> likeliest(options));
        int code = keep(losses, solve.consistentTo(), options.codeClass());
        parts.ofLossSet(codes.number(options.codeClass(), code), losses);
        countSolve(code, options.codeClass());
        return Entry.of(code, solve.isTruncated());
    }

    /** Only a loss set that is worth proving goes into the trie, which the many rare ones would make deep and slow. */
    private void countSolve(int code, int codeClass) {
        int at = parts.recordOf(Options.target(code, codeClass)) + Parts.GUESSES;
        int earlier = records.word(at);
        if (earlier >= SOLVES_BEFORE_A_PROOF) {
            codes.offerAsGuess(codeClass, code);
        }
        records.setWord(at, Math.min(SOLVES_BEFORE_A_PROOF, earlier) + 1);
    }

    /** The loss set in the trie that agrees longest with the core's, or else the losses of normal play. */
    private int likeliest(Options options) {
        int code = codes.trie(options.codeClass()).guess(core, options.room);
        return code == NO_GUESS
                ? new Sets(space).nimSum(options.grundy, split.levels())
                : parts.node(parts.own(Options.target(code, options.codeClass())));
    }

    /** Returns its code. The caches give way to the loss sets, which can be neither dropped nor spilled. */
    private int keep(int lossSet, int consistentTo, int codeClass) {
        try {
            return codes.take(codeClass, codes.lossSets.add(space.nodes(), caches.drops(), lossSet, consistentTo));
        } catch (SearchStopped stopped) {
            if (stopped.reason() != SearchStopped.Reason.MEMORY) {
                throw stopped;
            }
            watchful.alone(caches::shrink);
            throw new Dropped();
        }
    }

    /** One hard solve stops the other threads, and borrows all of the budget that the caches had or that is free. */
    private int solveAlone(Options options) {
        int[] number = {0};
        int[] targets = IntStream.range(0, options.count).map(options::target).toArray();
        safepoint.alone(() -> {
            caches.shrink();
            long cacheBytes = Math.min(BORROWED_CACHE, (budget.memory() - budget.used()) / 4);
            try (Space borrowed = new Space(split, budget, budget.memory(), cacheBytes, budget::check)) {
                Sets sets = new Sets(borrowed);
                int[] wins = winsWithNoParts(options, targets, sets);
                FullSolve solve = new FullSolve(borrowed, budget, caches.horizon, wins, options.room);
                int losses = solve.lossSetWithinRoom(() -> sets.nimSum(options.grundy, split.levels()));
                number[0] = codes.lossSets.add(borrowed.nodes(), caches.drops(), losses, solve.consistentTo());
            } catch (OutOfNodes e) {
                throw e.explain(budget, "the diagrams of one position");
            } finally {
                // The borrowed nodes have used up this origin.
                caches.dropAll();
            }
        });
        return Entry.of(codes.take(options.codeClass(), number[0]), true);
    }

    private int[] winsWithNoParts(Options options, int[] targets, Sets sets) {
        IntArrayList wins = new IntArrayList();
        wins.addInt(Boundary.of(options.boundary(), split.generators().convention(), sets, split.levels()));
        for (int i = 0; i < options.count; i++) {
            int target = targets[i];
            int option = codes.lossSets.copyTo(sets, codes.number(Codes.classOf(target), Options.code(target)));
            for (int smallPart : split.group(options.group(i))) {
                wins.addInt(sets.shift(option, split.smallPart(smallPart)));
            }
        }
        return wins.intStream().sorted().toArray();
    }
}
