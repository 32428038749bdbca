package java.time;

import jdk.internal.Moment;

public final class LocalDateTime extends Moment<LocalDateTime> { // since 8
    private LocalDateTime(long millis) { super(millis); }

    public static LocalDateTime now() { return new LocalDateTime(System.currentTimeMillis()); }
    public static LocalDateTime of(LocalDate date, LocalTime time) { return new LocalDateTime(date.millis + time.millis); }
    public static LocalDateTime of(int year, int month, int day, int hour, int minute) { return of(year, month, day, hour, minute, 0); }
    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) { return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second)); }
    public LocalDate toLocalDate() { return new LocalDate(millis); }
    public LocalTime toLocalTime() { return new LocalTime(millis); }
    public int getYear() { return civil().year; }
    public int getHour() { return civil().hour; }
    public LocalDateTime plusDays(long count) { return plusHours(24 * count); }
    public LocalDateTime plusHours(long count) { return plusMinutes(60 * count); }
    public LocalDateTime plusMinutes(long count) { return plusSeconds(60 * count); }
    public LocalDateTime plusSeconds(long count) { return new LocalDateTime(millis + 1000 * count); }
    public String toString() { return toLocalDate() + "T" + clock(false); }
}
