package java.time;

import jdk.internal.*;

public final class LocalTime extends Moment<LocalTime> { // since 8
    LocalTime(long millis) { super(Math.floorMod(millis, Civil.DAY)); }

    public static LocalTime now() { return new LocalTime(System.currentTimeMillis()); }
    public static LocalTime of(int hour, int minute) { return of(hour, minute, 0); }
    public static LocalTime of(int hour, int minute, int second) { return new LocalTime(Civil.time(1970, 1, 1, checked("HourOfDay", hour, 0, 23), checked("MinuteOfHour", minute, 0, 59), checked("SecondOfMinute", second, 0, 59))); }
    public int getHour() { return civil().hour; }
    public int getMinute() { return civil().minute; }
    public int getSecond() { return civil().second; }
    public LocalTime plusHours(long count) { return plusMinutes(60 * count); }
    public LocalTime plusMinutes(long count) { return new LocalTime(millis + 60000 * count); }
    public String toString() { return clock(false); }
}
