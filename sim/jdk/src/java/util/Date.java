package java.util;

import jdk.internal.Civil;

public class Date implements java.io.Serializable, Cloneable, Comparable<Date> {
    private long fastTime;

    public Date() { this(System.currentTimeMillis()); }
    public Date(long time) { fastTime = time; }

    public long getTime() { return fastTime; }
    public void setTime(long time) { fastTime = time; }
    public boolean before(Date other) { return compareTo(other) < 0; }
    public boolean after(Date other) { return compareTo(other) > 0; }
    public int compareTo(Date other) { return Long.compare(fastTime, other.fastTime); }
    public boolean equals(Object other) { return other instanceof Date && compareTo((Date) other) == 0; }
    public int hashCode() { return (int) (fastTime ^ fastTime >> 32); }
    public Object clone() { return new Date(fastTime); }
    public String toString() { return new Civil(fastTime).format("EEE MMM dd HH:mm:ss z y"); }

    public java.time.Instant toInstant() { return java.time.Instant.ofEpochMilli(fastTime); } // since 8
}
