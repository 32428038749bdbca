package java.time;

import jdk.internal.*;

public final class Instant extends Moment<Instant> { // since 8
    private Instant(long millis) { super(millis); }

    public static Instant now() { return new Instant(System.currentTimeMillis()); }
    public static Instant ofEpochMilli(long millis) { return new Instant(millis); }
    public long toEpochMilli() { return millis; }
    public long getEpochSecond() { return Civil.floor(millis, 1000); }
    public Instant plusMillis(long count) { return new Instant(millis + count); }
    public Instant plusSeconds(long count) { return plusMillis(1000 * count); }
    public Instant plus(Duration time) { return plusMillis(time.toMillis()); }
    public String toString() { return civil().format("yyyy-MM-dd'T'") + clock(true) + "Z"; }
}
