package java.util.concurrent;

import java.util.Random;

public class ThreadLocalRandom extends Random {
    private static final ThreadLocalRandom shared = new ThreadLocalRandom();

    private ThreadLocalRandom() {}

    public static ThreadLocalRandom current() { return shared; }
    public int nextInt(int origin, int bound) { return (int) nextLong(origin, bound); }
    public long nextLong(long bound) { return nextLong(0, bound); }
    public double nextDouble(double bound) { return nextDouble(0, bound); }
    public double nextDouble(double origin, double bound) { return origin + nextDouble() * (bound - origin); }

    public long nextLong(long origin, long bound) {
        if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
        return origin + (nextLong() >>> 1) % (bound - origin);
    }
}
