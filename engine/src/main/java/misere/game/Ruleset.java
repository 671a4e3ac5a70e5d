package misere.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game, as a list of heaps numbered from 1. A move replaces one heap by one of its options, a sum of earlier heaps.
 * Two rulesets are equal when they have the same {@link #definition}.
 */
public abstract sealed class Ruleset
        permits TakeAndBreak, SubtractionSet, Nim, GrundysGame, ListedRules, Pool, BesideNim {
    /** The largest heap of a search. */
    public static final int MAX_HEAP = 2_000;

    /** The largest heap of a rules file, and the largest number in a subtraction set. */
    static final int MAX_LISTED = 1_000_000;

    /** The most options that are listed for the heaps of a game. */
    public static final long MAX_OPTIONS = 5_000_000;

    private static final int LAST_VALUED_WITH_THREE_PARTS = 10_000;

    Ruleset() {}

    /**
     * The game with a take-and-break code such as {@code 0.137}, {@code 0.3(12)} or CGSuite's {@code 0.3[12]}, a
     * subtraction set such as {@code {1,3,4}}, or a name such as {@code kayles}.
     */
    public static Ruleset of(String codeOrName) {
        return GameNames.lookUp(codeOrName);
    }

    /** Refuses a typed game or pool with a name that stands for other rules under this convention. */
    public static void requireMeaningUnder(Convention convention, String typed) {
        GameNames.requireMeaningUnder(convention, typed);
    }

    /** A game of one's own on heaps 1 to {@code largest}, each with options that are sums of smaller heaps. */
    public static Ruleset of(int largest, IntFunction<List<Position>> options) {
        return ListedRules.tabulate(largest, options);
    }

    /** The game that the text of a rules file gives, with lines such as {@code 4: 0, 1, 1+2} or, by name, {@code c: 0, a+b}. */
    public static Ruleset parseRules(String text) {
        return ListedRules.read(text);
    }

    /** Several games on one board, as in {@code nim:3,kayles:5}. Their heaps are numbered in that order. */
    public static Ruleset parsePool(String text) {
        return Pool.read(text);
    }

    /** The inverse of {@link #definition}. */
    public static Ruleset fromDefinition(String definition) {
        if (definition.contains("\n")) {
            return parseRules(definition);
        }
        return definition.contains(":") ? parsePool(definition) : of(definition);
    }

    /** The rules in one canonical spelling: a code, a name, a pool or the lines of a rules file. */
    public abstract String definition();

    /** A short name that depends on the rules alone, and that a file can have. */
    public String name() {
        return definition();
    }

    /** Eight hexadecimal digits that depend on the definition, for a name where that is too long. */
    final String shortHash() {
        return UUID.nameUUIDFromBytes(definition().getBytes(UTF_8)).toString().substring(0, 8);
    }

    /** The game and its moves, in one line of words. */
    public abstract String description();

    /** The sums that one move can turn this heap into, each once. */
    public abstract List<Position> options(int heap);

    /** The last heap of a pool or a listed game, and {@link #MAX_HEAP} for any other. */
    public int largestHeap() {
        return MAX_HEAP;
    }

    /** The last heap that a search takes. Only a rules file can have larger ones. */
    public final int largestSearched() {
        return Math.min(largestHeap(), MAX_HEAP);
    }

    /** The number of a heap's {@link #options}, without listing them where they may be very many. */
    abstract long optionCount(int heap);

    /** The last heap, up to this one, to which the options in all are few enough to list. */
    public final int lastListable(int largest) {
        long options = 0;
        for (int heap = 1; heap <= largest; heap++) {
            options += optionCount(heap);
            if (options > MAX_OPTIONS) {
                return heap - 1;
            }
        }
        return largest;
    }

    /** Refuses heaps that are too large for a search, or have too many options. */
    public final void requireSearchable(int largest) {
        if (largest > MAX_HEAP) {
            throw new InputException("A heap of " + largest + " is past the limit of " + MAX_HEAP + " for a search.");
        }
        int last = lastListable(largest);
        if (last < largest) {
            throw new InputException(
                    "The heaps to " + label(last + 1) + " are past the limit of " + MAX_OPTIONS + " options in all.");
        }
    }

    /** A new way to work out the Grundy values. A game with no {@link #code} has its own. */
    GrundySequence.Mex mex() {
        Code code = code().orElseThrow();
        return code.isNarrow() ? new SparseSpace(code) : new SplitValues(code);
    }

    /** The last heap that {@link #mex} takes. */
    int largestValued() {
        return code().map(code -> code.isNarrow()
                        ? GrundySequence.MAX_HEAP
                        : code.leavesThree() ? LAST_VALUED_WITH_THREE_PARTS : MAX_LISTED)
                .orElse(largestHeap());
    }

    /** Whether the game has only the heaps that it lists, as a pool or a rules file does. */
    public boolean isListed() {
        return false;
    }

    /** Whether the game has this heap. A rules file may leave gaps. */
    public boolean has(int heap) {
        return heap >= 1 && heap <= largestHeap();
    }

    /** The game's heaps up to {@code largest}, ascending. */
    public final int[] heapsTo(int largest) {
        return IntStream.rangeClosed(1, largest).filter(this::has).toArray();
    }

    /** The number of tokens in a heap. It differs from the heap's number only in a pool. */
    public int tokens(int heap) {
        return heap;
    }

    /** The number of tokens in a position. */
    public final int total(Position position) {
        int total = 0;
        for (int i = 0; i < position.count(); i++) {
            total += tokens(position.heap(i));
        }
        return total;
    }

    /** The place of the last non-zero digit of a finite code with no mark, which periodicity theorems need; else -1. */
    public int lastPlace() {
        return -1;
    }

    /** Whether it is such a code, and no move leaves three heaps. */
    public final boolean isFiniteOctal() {
        return lastPlace() >= 0 && !code().orElseThrow().leavesThree();
    }

    /** The moves as a pattern for heaps of every size. It is empty where no digits give them, as in a pool. */
    public Optional<Code> code() {
        return Optional.empty();
    }

    /** The positions that one move leaves, each once, lightest first. */
    public final List<Position> moves(Position position) {
        Set<Position> reached = new LinkedHashSet<>();
        for (int i = 0; i < position.count(); i++) {
            if (i == 0 || position.heap(i) != position.heap(i - 1)) {
                Position rest = position.without(i);
                options(position.heap(i)).forEach(option -> reached.add(rest.plus(option)));
            }
        }
        List<Position> moves = new ArrayList<>(reached);
        moves.sort(lightestFirst());
        return moves;
    }

    /** Orders positions by least total, then fewest heaps, then smallest heaps. */
    public final Comparator<Position> lightestFirst() {
        return Comparator.comparingInt(this::total)
                .thenComparingInt(Position::count)
                .thenComparing(Position::compareHeaps);
    }

    /** Reads a position typed as {@code 3+13+20}, {@code (3, 13, 20)}, {@code 5x2 4} or {@code 0}. */
    public Position parse(String position) {
        return PositionSyntax.parse(position, (game, size) -> heap(game, PositionSyntax.ordinary(size)))
                .toPosition();
    }

    /** As {@link #parse}, with heaps and counts up to 10^18, which may be typed as {@code 10^18}. */
    public LargePosition parseLarge(String position) {
        return PositionSyntax.parse(
                position,
                (game, size) -> game == null && !isListed() ? size : heap(game, PositionSyntax.ordinary(size)));
    }

    /** Writes a position so that {@link #parseLarge} reads it back. */
    public final String formatLarge(LargePosition position) {
        return position.format(heap -> isListed() ? label((int) heap) : Long.toString(heap));
    }

    /** Writes a position so that {@link #parse} reads it back. */
    public final String format(Position position) {
        return formatLarge(LargePosition.of(position));
    }

    /** A heap as users write it: its size, its name, or {@code kayles:5} in a pool. */
    public String label(int heap) {
        return Integer.toString(heap);
    }

    /** The number of the heap that was typed as {@code size} or {@code game:size}. */
    int heap(@Nullable String game, int size) {
        if (game != null) {
            throw new InputException(game + ":" + size + " names a game, which only a heap of a pool does.");
        }
        if (size != 0 && !has(size)) {
            throw new InputException(
                    isListed()
                            ? "The rules list no heap of " + size + "."
                            : "A heap of " + size + " is past the limit of " + MAX_HEAP + ".");
        }
        return size;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Ruleset that && definition().equals(that.definition());
    }

    @Override
    public final int hashCode() {
        return definition().hashCode();
    }

    /** For messages. A pool is written as it is typed. */
    @Override
    public String toString() {
        return name();
    }
}
