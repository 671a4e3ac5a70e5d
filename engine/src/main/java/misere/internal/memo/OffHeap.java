package misere.internal.memo;

import misere.budget.Budget;
import org.agrona.UnsafeApi;
import org.agrona.concurrent.UnsafeBuffer;

/** A buffer of native memory that is charged to a budget. Direct byte buffers would hit the JVM's own cap first. */
public final class OffHeap implements AutoCloseable {
    private final Budget budget;
    private final UnsafeBuffer buffer = new UnsafeBuffer(0, 0);

    public OffHeap(Budget budget) {
        this.budget = budget;
    }

    /** Stays the same object when the memory moves. */
    public UnsafeBuffer buffer() {
        return buffer;
    }

    /** Keeps the contents and leaves any new bytes undefined. Returns false if the budget cannot pay. */
    public boolean resize(int bytes) {
        if (!budget.tryReserve((long) bytes - buffer.capacity())) {
            return false;
        }
        buffer.wrap(UnsafeApi.reallocateMemory(buffer.addressOffset(), bytes), bytes);
        return true;
    }

    public void zero() {
        buffer.setMemory(0, buffer.capacity(), (byte) 0);
    }

    @Override
    public void close() {
        UnsafeApi.freeMemory(buffer.addressOffset());
        budget.release(buffer.capacity());
        buffer.wrap(0, 0);
    }
}
