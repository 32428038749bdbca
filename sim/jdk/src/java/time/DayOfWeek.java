package java.time;

public enum DayOfWeek { // since 8
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

    public int getValue() { return ordinal() + 1; }
}
