package java.util.concurrent.atomic;

public class LongAdder extends Number { // since 8
    private long sum;

    public synchronized void add(long change) { sum += change; }
    public synchronized void reset() { sum = 0; }
    public void increment() { add(1); }
    public void decrement() { add(-1); }
    public long sum() { return sum; }
    public long longValue() { return (long) sum; } // also int, float, double
    public String toString() { return String.valueOf(sum); }
}
