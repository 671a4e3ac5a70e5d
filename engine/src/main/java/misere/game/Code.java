package misere.game;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The moves of a game as a pattern that holds for heaps of every size: take so many tokens, and leave what remains as
 * so many heaps. Nim is the code 0.(3), and Grundy's game is 4.0 with unequal parts.
 */
public final class Code {
    /** The most heaps that a move of any code leaves. */
    public static final int MOST_PARTS = 3;

    private final int[] digits;
    private final int head;
    private final boolean unequal;

    /** Kept, since it is asked at every heap and a subtraction set may have a million digits. */
    private final boolean leavesThree;

    Code(String head, String cycle, boolean unequal) {
        digits = (head + cycle).chars().map(digit -> Character.digit(digit, 16)).toArray();
        this.head = head.length();
        this.unequal = unequal;
        leavesThree = mostParts(0) == MOST_PARTS;
    }

    /** Whether a move may take this many tokens and leave this many heaps. */
    public boolean allows(long taken, int parts) {
        if (taken >= head && cycle() == 0) {
            return false;
        }
        int place = (int) (taken < head ? taken : head + (taken - head) % cycle());
        return ((digits[place] >> parts) & 1) != 0;
    }

    /** The numbers of tokens, ascending, that the digits before any that repeat may take to leave this many heaps. */
    public int[] takes(int parts) {
        return IntStream.range(0, head).filter(taken -> allows(taken, parts)).toArray();
    }

    /** The number of digits before any that repeat, the one before the point included. */
    public int head() {
        return head;
    }

    /** The number of digits that repeat for ever, which is 0 in a finite code. */
    public int cycle() {
        return digits.length - head;
    }

    /** The largest that the smaller part can be when this many tokens are left as two heaps. */
    public long largestSmallerPart(long tokens) {
        return (unequal ? tokens - 1 : tokens) / 2;
    }

    /** Whether it is short enough to be written as digits, which a subtraction set may not be. */
    public boolean isSpelled() {
        return digits.length - 1 <= TakeAndBreak.MAX_DIGITS;
    }

    /** Whether some move leaves three heaps. */
    public boolean leavesThree() {
        return leavesThree;
    }

    /** Whether the code is finite and no move leaves more than two heaps, so that a heap has few options. */
    public boolean isNarrow() {
        return cycle() == 0 && !leavesThree;
    }

    /** The most heaps that a move which takes at least this many tokens leaves. */
    public int mostParts(int fromTaken) {
        int largest = Arrays.stream(digits, fromTaken, digits.length).reduce(1, Math::max);
        return Integer.numberOfTrailingZeros(Integer.highestOneBit(largest));
    }
}
