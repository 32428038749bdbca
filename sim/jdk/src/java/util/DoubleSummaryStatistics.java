package java.util;

import java.util.function.*;

public class DoubleSummaryStatistics implements DoubleConsumer { // since 8
    private long count;
    private double sum, excess, min = Double.POSITIVE_INFINITY, max = Double.NEGATIVE_INFINITY;

    /** Kahan's summation: what rounding has added to the sum is taken off the next term. */
    public void accept(double x) {
        double term = x - excess, total = sum + term;
        excess = Double.isFinite(total) ? total - sum - term : 0;
        count++; sum = total; min = Math.min(min, x); max = Math.max(max, x);
    }

    public final long getCount() { return count; }
    public final double getSum() { return sum + excess; } // until 17
    public final double getSum() { return sum - excess; } // since 18
    public final double getMin() { return min; }
    public final double getMax() { return max; }
    public final double getAverage() { return count == 0 ? 0 : getSum() / count; }
    public String toString() { return String.format("DoubleSummaryStatistics{count=%d, sum=%f, min=%f, average=%f, max=%f}", count, getSum(), min, getAverage(), max); }
}
