package java.util.concurrent.atomic;

import java.util.function.LongBinaryOperator; // since 8
import java.util.function.LongUnaryOperator; // since 8

/** Takes a lock where the JDK uses compare-and-swap. AtomicInteger is made from this source. */
public class AtomicLong extends Number {
    private long value;

    public AtomicLong() {}
    public AtomicLong(long value) { this.value = value; }

    public final long get() { return value; }
    public final void set(long replacement) { getAndSet(replacement); }
    public final synchronized long addAndGet(long change) { return value += change; }
    public final long getAndAdd(long change) { return addAndGet(change) - change; }
    public final long incrementAndGet() { return addAndGet(1); }
    public final long decrementAndGet() { return addAndGet(-1); }
    public final long getAndIncrement() { return getAndAdd(1); }
    public final long getAndDecrement() { return getAndAdd(-1); }
    public final synchronized long updateAndGet(LongUnaryOperator change) { return value = change.applyAsLong(value); } // since 8
    public final synchronized long getAndUpdate(LongUnaryOperator change) { return getAndSet(change.applyAsLong(value)); } // since 8
    public final synchronized long accumulateAndGet(long x, LongBinaryOperator join) { return value = join.applyAsLong(value, x); } // since 8

    public final synchronized long getAndSet(long replacement) {
        long old = value;
        value = replacement;
        return old;
    }

    public final synchronized boolean compareAndSet(long expected, long replacement) {
        return value == expected && getAndSet(replacement) == expected;
    }

    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }

    public final void lazySet(long replacement) { set(replacement); }
    public final synchronized long getAndAccumulate(long x, LongBinaryOperator join) { return getAndSet(join.applyAsLong(value, x)); } // since 8
}
