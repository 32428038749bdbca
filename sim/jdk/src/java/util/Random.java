package java.util;

/** The 48-bit linear congruential generator that Java specifies, so a seed gives a real JVM's numbers. */
public class Random implements java.io.Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;

    /** Stands in for the clock, so that a run can be replayed and compared with one under other flags. */
    private static long unseeded;

    private long seed;
    private double spareGaussian;
    private boolean hasSpareGaussian;

    public Random() { this(++unseeded * 0x9E3779B97F4A7C15L >>> 16); }
    public Random(long seed) { setSeed(seed); }

    public void setSeed(long seed) {
        this.seed = (seed ^ MULTIPLIER) & MASK;
        hasSpareGaussian = false;
    }

    protected int next(int bits) {
        seed = seed * MULTIPLIER + 11 & MASK;
        return (int) (seed >>> 48 - bits);
    }

    public int nextInt() { return next(32); }
    public long nextLong() { return ((long) next(32) << 32) + next(32); }
    public boolean nextBoolean() { return next(1) == 1; }
    public float nextFloat() { return next(24) / 16777216f; }
    public double nextDouble() { return (((long) next(26) << 27) + next(27)) / 9007199254740992.0; }

    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("n must be positive"); // until 7
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive"); // since 8
        return (bound & bound - 1) == 0 ? (int) ((long) next(31) * bound >> 31) : below(bound);
    }

    /** Draws again after a number from the last, incomplete run of bound values, which would be a bias. */
    private int below(int bound) {
        while (true) {
            int drawn = next(31);
            int result = drawn % bound;
            if (drawn - result <= Integer.MAX_VALUE - (bound - 1)) return result;
        }
    }

    public int nextInt(int origin, int bound) { // since 17
        if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
        int range = bound - origin;
        if ((range & range - 1) == 0) return origin + (nextInt() & range - 1);
        if (range > 0) return origin + below(range);
        while (true) {
            int drawn = nextInt();
            if (drawn >= origin && drawn < bound) return drawn;
        }
    }

    public void nextBytes(byte[] bytes) {
        for (int i = 0, drawn = 0; i < bytes.length; i++) {
            drawn = i % 4 == 0 ? nextInt() : drawn >> 8;
            bytes[i] = (byte) drawn;
        }
    }

    /** Marsaglia's polar method, which yields two numbers at a time. */
    public double nextGaussian() {
        hasSpareGaussian = !hasSpareGaussian;
        if (!hasSpareGaussian) return spareGaussian;
        while (true) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square >= 1 || square == 0) continue;
            double scale = Math.sqrt(-2 * Math.log(square) / square);
            spareGaussian = y * scale;
            return x * scale;
        }
    }

    public double nextDouble(double bound) { return nextDouble() * bound; } // since 17
    public java.util.stream.IntStream ints() { return java.util.stream.IntStream.generate(this::nextInt); } // since 8
    public java.util.stream.IntStream ints(long count) { return ints().limit(count); } // since 8
    public java.util.stream.IntStream ints(int origin, int bound) { return java.util.stream.IntStream.generate(() -> origin + nextInt(bound - origin)); } // since 8, until 16
    public java.util.stream.IntStream ints(int origin, int bound) { return java.util.stream.IntStream.generate(() -> nextInt(origin, bound)); } // since 17
    public java.util.stream.IntStream ints(long count, int origin, int bound) { return ints(origin, bound).limit(count); } // since 8
    public java.util.stream.DoubleStream doubles(long count) { return java.util.stream.DoubleStream.generate(this::nextDouble).limit(count); } // since 8

    public long nextLong(long bound) { return nextLong(0, bound); } // since 17
    public double nextDouble(double origin, double bound) { return origin + nextDouble(bound - origin); } // since 17
    public java.util.stream.LongStream longs(long count) { return java.util.stream.LongStream.generate(this::nextLong).limit(count); } // since 8

    public long nextLong(long origin, long bound) { // since 17
        if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
        long range = bound - origin;
        return origin + ((range & range - 1) == 0 ? nextLong() & range - 1 : (nextLong() >>> 1) % range);
    }
}
