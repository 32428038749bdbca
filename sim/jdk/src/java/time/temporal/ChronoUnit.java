package java.time.temporal;

import jdk.internal.*;

public enum ChronoUnit { // since 8
    MILLIS(1), SECONDS(1000), MINUTES(60000), HOURS(3600000), DAYS(Civil.DAY), WEEKS(7 * Civil.DAY);

    private final long millis;

    ChronoUnit(long millis) { this.millis = millis; }

    public long between(Moment<?> from, Moment<?> to) { return (to.millis - from.millis) / millis; }
    public String toString() { return name().charAt(0) + name().substring(1).toLowerCase(); }
}
