package java.util;

import jdk.internal.Civil;

public class Calendar implements java.io.Serializable {
    public static final int YEAR = 1, MONTH = 2, DATE = 5, DAY_OF_MONTH = 5, DAY_OF_YEAR = 6, DAY_OF_WEEK = 7, HOUR = 10, HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13, MILLISECOND = 14;
    public static final int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5, JULY = 6, AUGUST = 7, SEPTEMBER = 8, OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5, FRIDAY = 6, SATURDAY = 7;
    private long time = System.currentTimeMillis();

    private Calendar() {}

    public static Calendar getInstance() { return new Calendar(); }
    public long getTimeInMillis() { return time; }
    public void setTimeInMillis(long time) { this.time = time; }
    public final Date getTime() { return new Date(time); }
    public final void setTime(Date date) { time = date.getTime(); }
    public void set(int field, int value) { add(field, value - get(field)); }
    public final void set(int year, int month, int day) { time = Civil.days(year, month + 1, day) * Civil.DAY + time - Civil.floor(time, Civil.DAY) * Civil.DAY; }
    public final void set(int year, int month, int day, int hour, int minute, int second) { time = Civil.time(year, month + 1, day, hour, minute, second) + get(MILLISECOND); }

    public int get(int field) {
        Civil c = new Civil(time);
        return new int[] {1, c.year, c.month - 1, 0, 0, c.day, c.dayOfYear, c.weekday % 7 + 1, 0, c.hour / 12, c.hour % 12, c.hour, c.minute, c.second, c.milli}[field];
    }

    public void add(int field, int amount) {
        if (field <= MONTH) time = new Civil(time).plusMonths(field == YEAR ? 12 * amount : amount);
        else time += amount * (field < HOUR ? Civil.DAY : field < MINUTE ? 3600000 : field == MINUTE ? 60000 : field == SECOND ? 1000 : 1);
    }
}
