package java.util.concurrent.atomic;

import java.util.Arrays;

public class AtomicReferenceArray<E> implements java.io.Serializable {
    private final Object[] array;

    public AtomicReferenceArray(int length) { array = new Object[length]; }

    public final int length() { return array.length; }
    public final E get(int i) { return (E) array[i]; }
    public final void set(int i, E value) { getAndSet(i, value); }
    public final synchronized E getAndSet(int i, E value) { E old = get(i); array[i] = value; return old; }
    public final synchronized boolean compareAndSet(int i, E expected, E value) { return array[i] == expected && getAndSet(i, value) == expected; }
    public String toString() { return Arrays.toString(array); }
}
