package misere.internal.memo;

import misere.budget.Budget;
import org.agrona.UnsafeApi;
import org.agrona.concurrent.UnsafeBuffer;

/** A buffer of native memory that is charged to a budget. Direct byte buffers would hit the JVM's own cap first. */
public final class OffHeap implements AutoCloseable {
    private final Budget budget;
    private final UnsafeBuffer buffer = new UnsafeBuffer(0, 0);
    private long address;

    public OffHeap(Budget budget) {
        this.budget = budget;
    }

    /** Stays the same object when the memory moves. */
    public UnsafeBuffer buffer() {
        return buffer;
    }

    public int capacity() {
        return buffer.capacity();
    }

    // A buffer may wrap an array, and the compiler allows for that at every access. These read by address alone.

    public int getInt(int offset) {
        return UnsafeApi.getInt(at(offset, Integer.BYTES));
    }

    public void putInt(int offset, int value) {
        UnsafeApi.putInt(at(offset, Integer.BYTES), value);
    }

    public long getLong(int offset) {
        return UnsafeApi.getLong(at(offset, Long.BYTES));
    }

    public void putLong(int offset, long value) {
        UnsafeApi.putLong(at(offset, Long.BYTES), value);
    }

    private long at(int offset, int length) {
        assert offset >= 0 && offset + length <= capacity();
        return address + offset;
    }

    /** Keeps the contents and leaves any new bytes undefined. Returns false if the budget cannot pay. */
    public boolean resize(int bytes) {
        if (!budget.tryReserve((long) bytes - buffer.capacity())) {
            return false;
        }
        address = UnsafeApi.reallocateMemory(address, bytes);
        buffer.wrap(address, bytes);
        return true;
    }

    public void zero() {
        buffer.setMemory(0, buffer.capacity(), (byte) 0);
    }

    @Override
    public void close() {
        UnsafeApi.freeMemory(address);
        address = 0;
        budget.release(buffer.capacity());
        buffer.wrap(0, 0);
    }
}
