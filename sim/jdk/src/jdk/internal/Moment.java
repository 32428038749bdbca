package jdk.internal;

import java.time.DateTimeException;
import java.time.format.DateTimeFormatter;

/** What the dates and times of java.time share: a count of milliseconds, and their order. */
public abstract class Moment<T extends Moment<T>> implements Comparable<T> { // since 8
    public final long millis;

    protected Moment(long millis) { this.millis = millis; }

    protected final Civil civil() { return new Civil(millis); }
    protected final String clock(boolean seconds) { return civil().format(millis % 1000 != 0 ? "HH:mm:ss.SSS" : seconds || millis % 60000 != 0 ? "HH:mm:ss" : "HH:mm"); }
    public int compareTo(T other) { return Long.compare(millis, other.millis); }
    public boolean isBefore(T other) { return compareTo(other) < 0; }
    public boolean isAfter(T other) { return compareTo(other) > 0; }
    public boolean equals(Object other) { return other != null && other.getClass() == getClass() && compareTo((T) other) == 0; }
    public int hashCode() { return Long.hashCode(millis); }
    public String format(DateTimeFormatter layout) { return layout.format(this); }

    protected static int checked(String field, int value, int min, int max) {
        if (value < min || value > max) throw new DateTimeException("Invalid value for " + field + " (valid values " + min + " - " + max + "): " + value);
        return value;
    }
}
