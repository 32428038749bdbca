package java.time;

import java.math.BigDecimal;
import jdk.internal.Moment;

public final class Duration implements Comparable<Duration> { // since 8
    public static final Duration ZERO = new Duration(0);
    private final long nanos;

    private Duration(long nanos) { this.nanos = nanos; }

    public static Duration ofNanos(long count) { return new Duration(count); }
    public static Duration ofMillis(long count) { return ofNanos(Math.multiplyExact(count, 1000000L)); }
    public static Duration ofSeconds(long count) { return ofMillis(1000 * count); }
    public static Duration ofMinutes(long count) { return ofSeconds(60 * count); }
    public static Duration ofHours(long count) { return ofMinutes(60 * count); }
    public static Duration ofDays(long count) { return ofHours(24 * count); }
    public static Duration between(Moment<?> from, Moment<?> to) { return ofMillis(to.millis - from.millis); }
    public Duration plus(Duration other) { return ofNanos(nanos + other.nanos); }
    public Duration minus(Duration other) { return ofNanos(nanos - other.nanos); }
    public long toNanos() { return nanos; }
    public long toMillis() { return nanos / 1000000; }
    public long getSeconds() { return Math.floorDiv(nanos, 1000000000L); }
    public long toSeconds() { return getSeconds(); } // since 9
    public int getNano() { return (int) Math.floorMod(nanos, 1000000000L); }
    public long toMinutes() { return getSeconds() / 60; }
    public long toHours() { return toMinutes() / 60; }
    public long toDays() { return toHours() / 24; }
    public int compareTo(Duration other) { return Long.compare(nanos, other.nanos); }
    public boolean equals(Object other) { return other instanceof Duration && compareTo((Duration) other) == 0; }
    public int hashCode() { return Long.hashCode(getSeconds()) + 51 * getNano(); }

    public String toString() {
        long hours = nanos / 3600000000000L, minutes = nanos / 60000000000L % 60, rest = nanos % 60000000000L;
        String seconds = rest == 0 && nanos != 0 ? "" : BigDecimal.valueOf(rest, 9).stripTrailingZeros().toPlainString() + "S";
        return "PT" + (hours == 0 ? "" : hours + "H") + (minutes == 0 ? "" : minutes + "M") + seconds;
    }
}
