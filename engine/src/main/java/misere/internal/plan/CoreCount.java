package misere.internal.plan;

/**
 * The cores that a workload reaches, without the Nim heaps of a genus.
 *
 * @param counted the exact number for its heaps up to {@code heap}, which is a floor for them all
 * @param heap its largest heap, unless counting so far is too slow
 * @param estimate the number for all its heaps: the same if that is exact, and else carried on from the last ones counted
 */
public record CoreCount(long counted, int heap, boolean isExact, double estimate) {}
