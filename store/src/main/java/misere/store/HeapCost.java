package misere.store;

/**
 * What a run had cost when it finished a heap.
 *
 * @param heap the heap
 * @param entries the memo entries solved so far
 * @param ramBytes the part of the memory budget then in use
 * @param diskBytes the size of the run's folder, which holds entries up to the last checkpoint
 * @param seconds the time spent on this heap alone
 */
public record HeapCost(int heap, long entries, long ramBytes, long diskBytes, double seconds) {}
