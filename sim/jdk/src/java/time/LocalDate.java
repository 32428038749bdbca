package java.time;

import jdk.internal.*;

public final class LocalDate extends Moment<LocalDate> { // since 8
    LocalDate(long millis) { super(millis - Math.floorMod(millis, Civil.DAY)); }

    public static LocalDate now() { return new LocalDate(System.currentTimeMillis()); }
    public static LocalDate of(int year, int month, int day) { return new LocalDate(Civil.DAY * Civil.days(year, checked("MonthOfYear", month, 1, 12), checked("DayOfMonth", day, 1, Civil.lengthOfMonth(year, month)))); }
    public static LocalDate parse(CharSequence text) { String[] parts = text.toString().split("-"); return of(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), Integer.parseInt(parts[2])); }
    public static LocalDate of(int year, Month month, int day) { return of(year, month.getValue(), day); }
    public Month getMonth() { return Month.values()[getMonthValue() - 1]; }
    public LocalDate minusYears(long count) { return plusYears(-count); }
    public int getYear() { return civil().year; }
    public int getMonthValue() { return civil().month; }
    public int getDayOfMonth() { return civil().day; }
    public int getDayOfYear() { return civil().dayOfYear; }
    public DayOfWeek getDayOfWeek() { return DayOfWeek.values()[civil().weekday - 1]; }
    public int lengthOfMonth() { return Civil.lengthOfMonth(getYear(), getMonthValue()); }
    public boolean isLeapYear() { return Civil.lengthOfMonth(getYear(), 2) == 29; }
    public long toEpochDay() { return millis / Civil.DAY; }
    public LocalDate plusDays(long count) { return new LocalDate(millis + count * Civil.DAY); }
    public LocalDate minusDays(long count) { return plusDays(-count); }
    public LocalDate plusWeeks(long count) { return plusDays(7 * count); }
    public LocalDate plusMonths(long count) { return new LocalDate(civil().plusMonths((int) count)); }
    public LocalDate minusMonths(long count) { return plusMonths(-count); }
    public LocalDate plusYears(long count) { return plusMonths(12 * count); }
    public String toString() { return civil().format("yyyy-MM-dd"); }
}
