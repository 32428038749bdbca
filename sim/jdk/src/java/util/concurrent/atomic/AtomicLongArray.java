package java.util.concurrent.atomic;

import java.util.Arrays;

public class AtomicLongArray implements java.io.Serializable {
    private final long[] array;

    public AtomicLongArray(int length) { array = new long[length]; }
    public AtomicLongArray(long[] values) { array = values.clone(); }

    public final int length() { return array.length; }
    public final long get(int i) { return array[i]; }
    public final synchronized void set(int i, long value) { array[i] = value; }
    public final synchronized long getAndSet(int i, long value) { return getAndAdd(i, value - array[i]); }
    public final synchronized long addAndGet(int i, long change) { return array[i] += change; }
    public final synchronized boolean compareAndSet(int i, long expected, long value) { return array[i] == expected && getAndSet(i, value) == expected; }
    public final long getAndAdd(int i, long change) { return addAndGet(i, change) - change; }
    public final long incrementAndGet(int i) { return addAndGet(i, 1); }
    public final long decrementAndGet(int i) { return addAndGet(i, -1); }
    public final long getAndIncrement(int i) { return getAndAdd(i, 1); }
    public String toString() { return Arrays.toString(array); }
}
