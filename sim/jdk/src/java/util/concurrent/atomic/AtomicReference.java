package java.util.concurrent.atomic;

import java.util.function.*; // since 8

public class AtomicReference<V> implements java.io.Serializable {
    private V value;

    public AtomicReference() {}
    public AtomicReference(V value) { this.value = value; }

    public final V get() { return value; }
    public final void set(V replacement) { getAndSet(replacement); }
    public final synchronized V updateAndGet(java.util.function.UnaryOperator<V> change) { return value = change.apply(value); } // since 8
    public final synchronized boolean compareAndSet(V expected, V replacement) { return value == expected && getAndSet(replacement) == expected; }
    public String toString() { return String.valueOf(value); }

    public final synchronized V getAndSet(V replacement) {
        V old = value;
        value = replacement;
        return old;
    }

    public final void lazySet(V replacement) { set(replacement); }
    public final synchronized V getAndUpdate(UnaryOperator<V> change) { return getAndSet(change.apply(value)); } // since 8
    public final synchronized V accumulateAndGet(V x, BinaryOperator<V> join) { return value = join.apply(value, x); } // since 8
}
