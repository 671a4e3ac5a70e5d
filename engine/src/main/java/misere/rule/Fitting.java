package misere.rule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import misere.budget.Budget;
import misere.rule.Condition.Operator;

/**
 * Covers the losses of a sample by a few cases that hold no win. A case is a <i>box</i>: an upper bound on each feature,
 * and one on its negative. Each must hold one of the nearer losses, or the sample is too small to show it.
 */
final class Fitting {
    private static final int FREE = Integer.MAX_VALUE;
    private static final int MOST_BOXES = 200;
    private static final int POINTS_PER_OPERATION = 16;

    private final Sample sample;
    private final Budget budget;
    private final List<Feature> features;

    /** The bounds before this are those of the linear features. */
    private final int linear;

    /** A summary as its features, each followed by its negative. That is also the least box that holds it. */
    private final List<int[]> losses = new ArrayList<>();

    private final List<int[]> wins = new ArrayList<>();
    private final List<int[]> nearLosses = new ArrayList<>();

    Fitting(Sample sample, int modulus, Predicate<long[]> isLoss, Budget budget) {
        this.sample = sample;
        this.budget = budget;
        List<Feature> forms = Feature.linear(sample.weights(), sample.counters());
        linear = 2 * forms.size();
        features = Stream.concat(
                        forms.stream(), Feature.remainders(sample.weights(), sample.counters(), modulus).stream())
                .toList();
        for (long[] summary : sample.summaries()) {
            int[] point = new int[2 * features.size()];
            Arrays.setAll(point, i -> i % 2 == 0 ? features.get(i / 2).of(summary) : -point[i - 1]);
            boolean lost = isLoss.test(summary);
            (lost ? losses : wins).add(point);
            if (lost && sample.isNear(summary)) {
                nearLosses.add(point);
            }
        }
        // The farthest losses lie in the largest boxes, and a wrong box is refuted soonest by wins in no order.
        Collections.reverse(nearLosses);
        Collections.shuffle(wins, new Random(0));
    }

    Optional<Cases> cases() {
        List<int[]> boxes = new ArrayList<>();
        List<int[]> uncovered = new ArrayList<>(losses);
        for (int[] seed : Stream.concat(nearLosses.stream(), losses.stream()).toList()) {
            if (boxes.stream().noneMatch(box -> holds(box, seed))) {
                int[] box = grown(seed, uncovered);
                if (boxes.size() == MOST_BOXES
                        || within(box, nearLosses).findAny().isEmpty()) {
                    return Optional.empty();
                }
                uncovered.removeIf(point -> holds(box, point));
                boxes.add(within(box, losses).reduce(seed, this::hull));
            }
        }
        merge(boxes);
        boxes.replaceAll(this::simplified);
        boxes.sort(Comparator.comparingLong(box -> -within(box, losses).count()));
        for (int i = boxes.size() - 1; i >= 0; i--) {
            int[] box = boxes.remove(i);
            if (!within(box, losses).allMatch(point -> boxes.stream().anyMatch(other -> holds(other, point)))) {
                boxes.add(i, box);
            }
        }
        return Optional.of(new Cases(boxes.stream().map(this::conditions).toList()));
    }

    private static boolean holds(int[] box, int[] point) {
        for (int i = 0; i < box.length; i++) {
            if (point[i] > box[i]) {
                return false;
            }
        }
        return true;
    }

    private Stream<int[]> within(int[] box, List<int[]> points) {
        budget.spend(1 + points.size() / POINTS_PER_OPERATION);
        budget.check();
        return points.stream().filter(point -> holds(box, point));
    }

    private boolean holdsNoWin(int[] box) {
        int passed = 0;
        while (passed < wins.size() && !holds(box, wins.get(passed))) {
            passed++;
        }
        budget.spend(1 + passed / POINTS_PER_OPERATION);
        budget.check();
        return passed == wins.size();
    }

    /** A box around a loss, with its remainders. Each bound is the one that best parts new losses from the wins still in. */
    private int[] grown(int[] seed, List<int[]> uncovered) {
        int[] box = seed.clone();
        Arrays.fill(box, 0, linear, FREE);
        List<int[]> wanted = within(box, uncovered).toList();
        List<int[]> winsAlike = within(box, wins).toList();
        for (List<int[]> left = winsAlike; !left.isEmpty(); ) {
            double before = Math.log((double) wanted.size() / (wanted.size() + left.size()));
            double most = Double.NEGATIVE_INFINITY;
            int[] best = box;
            for (int bound = 0; bound < linear; bound++) {
                int[] lossesAt = tally(wanted, bound, seed[bound]);
                int[] winsAt = tally(left, bound, seed[bound]);
                for (int slack = 0, kept = 0, stay = 0; slack < winsAt.length - 1; slack++) {
                    kept += slack < lossesAt.length ? lossesAt[slack] : 0;
                    stay += winsAt[slack];
                    double gain = kept * (Math.log((double) kept / (kept + stay)) - before);
                    if (gain > most) {
                        most = gain;
                        best = box.clone();
                        best[bound] = seed[bound] + slack;
                    }
                }
            }
            if (Arrays.equals(best, box)) {
                return seed;
            }
            box = best;
            wanted = within(box, wanted).toList();
            left = within(box, left).toList();
        }
        return loosened(box, winsAlike);
    }

    /** Later bounds may have made an earlier one needless, or too tight. */
    private int[] loosened(int[] box, List<int[]> winsAlike) {
        for (boolean partly : new boolean[] {false, true}) {
            for (int bound = 0; bound < linear; bound++) {
                int place = bound;
                int before = box[place];
                if (before != FREE) {
                    box[place] = FREE;
                    int nearest = within(box, winsAlike)
                            .mapToInt(win -> win[place])
                            .min()
                            .orElse(FREE);
                    box[place] = nearest == FREE ? FREE : partly ? nearest - 1 : before;
                }
            }
        }
        return box;
    }

    /** How many points pass a value by 0, 1, 2, ... in one place. Those below it count with 0. */
    private int[] tally(List<int[]> points, int place, int value) {
        int[] counts = new int[1];
        for (int[] point : points) {
            int slack = Math.max(0, point[place] - value);
            counts = slack < counts.length ? counts : Arrays.copyOf(counts, slack + 1);
            counts[slack]++;
        }
        budget.spend(1 + points.size() / POINTS_PER_OPERATION);
        return counts;
    }

    /** The least box that holds both. A remainder is either fixed or free. */
    private int[] hull(int[] first, int[] second) {
        int[] hull = new int[first.length];
        Arrays.setAll(hull, i -> i < linear || first[i] == second[i] ? Math.max(first[i], second[i]) : FREE);
        return hull;
    }

    private void merge(List<int[]> boxes) {
        for (int i = 0; i < boxes.size(); i++) {
            for (int j = i + 1; j < boxes.size(); j++) {
                int[] both = hull(boxes.get(i), boxes.get(j));
                if (holdsNoWin(both)) {
                    boxes.set(i, both);
                    boxes.remove(j--);
                }
            }
        }
    }

    /** Drops the bounds that it can, first those that come from the sample's edge and then the hardest to read. */
    private int[] simplified(int[] tight) {
        int[] box = tight.clone();
        Comparator<Integer> leastWanted = Comparator.<Integer>comparingInt(
                        i -> i < linear && Math.abs(tight[i]) > sample.reach() / 2 ? Math.abs(tight[i]) : 0)
                .thenComparingInt(i -> features.get(i / 2).modulus())
                .thenComparingInt(i -> features.get(i / 2).terms())
                .thenComparingInt(i -> Math.abs(tight[i]))
                .reversed();
        List<Integer> order = IntStream.range(0, box.length)
                .filter(i -> tight[i] != FREE && (i < linear || i % 2 == 0))
                .boxed()
                .sorted(leastWanted)
                .toList();
        for (int bound : order) {
            int[] looser = box.clone();
            Arrays.fill(looser, bound, bound + (bound < linear ? 1 : 2), FREE);
            box = holdsNoWin(looser) ? looser : box;
        }
        for (int i = 0; i < linear; i += 2) {
            // A number that can take one value is better named by it.
            if (tight[i] == -tight[i + 1] && box[i] != FREE) {
                box[i + 1] = tight[i + 1];
            }
        }
        return box;
    }

    private List<Condition> conditions(int[] box) {
        List<Condition> conditions = new ArrayList<>();
        for (int i = 0; i < box.length; i += 2) {
            Feature feature = features.get(i / 2);
            boolean fixed = box[i] == -box[i + 1];
            if (box[i + 1] != FREE && !fixed) {
                conditions.add(new Condition(feature.factors(), Operator.AT_LEAST, -box[i + 1], 0));
            }
            if (box[i] != FREE) {
                Operator operator = fixed ? Operator.EQUAL : Operator.AT_MOST;
                conditions.add(new Condition(feature.factors(), operator, box[i], feature.modulus()));
            }
        }
        return List.copyOf(conditions);
    }
}
