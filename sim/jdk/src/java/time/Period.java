package java.time;

public final class Period { // since 8
    private final int months, days;

    private Period(int months, int days) { this.months = months; this.days = days; }

    public static Period between(LocalDate from, LocalDate to) {
        int months = (to.getYear() - from.getYear()) * 12 + to.getMonthValue() - from.getMonthValue(), days = to.getDayOfMonth() - from.getDayOfMonth();
        if (months > 0 && days < 0) return new Period(months - 1, (int) (to.toEpochDay() - from.plusMonths(months - 1).toEpochDay()));
        return months < 0 && days > 0 ? new Period(months + 1, days - to.lengthOfMonth()) : new Period(months, days);
    }

    public int getYears() { return months / 12; }
    public int getMonths() { return months % 12; }
    public int getDays() { return days; }
    public String toString() { return "P" + (getYears() == 0 ? "" : getYears() + "Y") + (getMonths() == 0 ? "" : getMonths() + "M") + (days == 0 && months != 0 ? "" : days + "D"); }
}
