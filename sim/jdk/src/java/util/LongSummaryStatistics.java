package java.util;

import java.util.function.*;

public class LongSummaryStatistics implements LongConsumer { // since 8
    private long count, sum;
    private long min = Long.MAX_VALUE, max = Long.MIN_VALUE;

    public void accept(long x) { count++; sum += x; min = Math.min(min, x); max = Math.max(max, x); }
    public final long getCount() { return count; }
    public final long getSum() { return sum; }
    public final long getMin() { return min; }
    public final long getMax() { return max; }
    public final double getAverage() { return count == 0 ? 0 : (double) sum / count; }
    public String toString() { return String.format("LongSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}", count, sum, min, getAverage(), max); }
}
