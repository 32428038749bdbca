package java.util.concurrent;

public enum TimeUnit {
    NANOSECONDS(1), MICROSECONDS(1000), MILLISECONDS(1000000), SECONDS(1000000000),
    MINUTES(60 * 1000000000L), HOURS(3600 * 1000000000L), DAYS(86400 * 1000000000L);

    private final long nanos;

    TimeUnit(long nanos) { this.nanos = nanos; }

    /** Rounds towards zero, and gives the nearest long where the result would overflow. */
    public long convert(long duration, TimeUnit from) {
        if (from.nanos <= nanos) return duration / (nanos / from.nanos);
        long factor = from.nanos / nanos;
        if (duration * factor / factor == duration) return duration * factor;
        return duration < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    }

    public long toNanos(long duration) { return NANOSECONDS.convert(duration, this); }
    public long toMicros(long duration) { return MICROSECONDS.convert(duration, this); }
    public long toMillis(long duration) { return MILLISECONDS.convert(duration, this); }
    public long toSeconds(long duration) { return SECONDS.convert(duration, this); }
    public long toMinutes(long duration) { return MINUTES.convert(duration, this); }
    public long toHours(long duration) { return HOURS.convert(duration, this); }
    public long toDays(long duration) { return DAYS.convert(duration, this); }

    public void sleep(long duration) throws InterruptedException {
        if (duration > 0) Thread.sleep(toMillis(duration), (int) (duration % 1000000 * (nanos % 1000000) % 1000000));
    }

    public void timedJoin(Thread thread, long duration) throws InterruptedException { if (duration > 0) thread.join(Math.max(toMillis(duration), 1)); }
    public void timedWait(Object lock, long duration) throws InterruptedException { jdk.internal.Deadline.await(lock, jdk.internal.Deadline.after(duration, this)); }
}
