package jdk.internal;

/** The Gregorian calendar in UTC, the only zone there is, for all classes of dates. A time is milliseconds since 1970. */
public final class Civil {
    public static final long DAY = 86400000;
    private static final String MONTHS = "January February March April May June July August September October November December";
    private static final String DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday";
    public final int year, month, day, weekday, dayOfYear, hour, minute, second, milli;

    public Civil(long time) {
        long days = floor(time, DAY);
        int y = (int) (1971 + days * 400 / 146097), m = 12, rest = (int) (time - days * DAY);
        while (days(y, 1, 1) > days) y--;
        while (days(y, m, 1) > days) m--;
        year = y; month = m; day = (int) (days - days(y, m, 0)); dayOfYear = (int) (days - days(y, 1, 0));
        weekday = (int) (days + 3 - floor(days + 3, 7) * 7) + 1;
        hour = rest / 3600000; minute = rest / 60000 % 60; second = rest / 1000 % 60; milli = rest % 1000;
    }

    public static long floor(long a, long b) { return a / b - (a % b < 0 ? 1 : 0); }
    public static long time(int year, int month, int day, int hour, int minute, int second) { return days(year, month, day) * DAY + ((hour * 60L + minute) * 60 + second) * 1000; }
    public static int lengthOfMonth(int year, int month) { return (int) (days(year, month + 1, 1) - days(year, month, 1)); }

    /** Counts years from March, so that a leap day comes last. Months and days out of range carry over. */
    public static long days(int year, int month, int day) {
        long months = year * 12L + month - 3, y = floor(months, 12);
        return y * 365 + floor(y, 4) - floor(y, 100) + floor(y, 400) + (153 * (months - y * 12) + 2) / 5 + day - 719469;
    }

    public long plusMonths(int count) { return time(year, month + count, Math.min(day, lengthOfMonth(year, month + count)), hour, minute, second) + milli; }

    private static int runEnd(String pattern, int at) { int end = at; while (end < pattern.length() && pattern.charAt(end) == pattern.charAt(at)) end++; return end; }
    private static boolean isField(char c) { return c < 128 && Character.isLetter(c); }
    private static String name(String names, int number, int width) { return width > 3 ? names.split(" ")[number - 1] : names.split(" ")[number - 1].substring(0, 3); }

    public String format(String pattern) {
        StringBuilder text = new StringBuilder();
        for (int at = 0, end; at < pattern.length(); at = end) {
            char c = pattern.charAt(at);
            end = c == '\'' ? pattern.indexOf(c, at + 1) + 1 : runEnd(pattern, at);
            if (end == 0) throw new IllegalArgumentException("Unterminated quote");
            text.append(c == '\'' ? pattern.substring(at + 1, end - 1) : isField(c) ? field(c, end - at) : pattern.substring(at, end));
        }
        return text.toString();
    }

    private String field(char letter, int width) {
        if (letter == 'E') return name(DAYS, weekday, width);
        if (letter == 'M' && width > 2) return name(MONTHS, month, width);
        if (letter == 'a') return hour < 12 ? "AM" : "PM";
        if ("zZX".indexOf(letter) >= 0) return letter == 'z' ? "UTC" : letter == 'Z' ? "+0000" : "Z";
        int index = "yMdHmsSYDh".indexOf(letter), y = width == 2 ? year % 100 : year;
        if (index < 0) throw new IllegalArgumentException("Illegal pattern character '" + letter + "'");
        String digits = String.valueOf(new int[] {y, month, day, hour, minute, second, milli, y, dayOfYear, (hour + 11) % 12 + 1}[index]);
        while (digits.length() < width) digits = "0".concat(digits);
        return digits;
    }

    /** Reads a pattern's numbers, or returns null if the text does not fit it. */
    public static Long parse(String pattern, String text) {
        int[] parts = {1970, 1, 1, 0, 0, 0, 0};
        pattern = pattern.replace("'", "").replace('h', 'H');
        for (int at = 0, read = 0; at < pattern.length(); ) {
            int index = "yMdHmsS".indexOf(pattern.charAt(at)), end = runEnd(pattern, at), start = read;
            if (index < 0 && !text.startsWith(pattern.substring(at, ++at), read++)) return null;
            if (index < 0) continue;
            int limit = end < pattern.length() && isField(pattern.charAt(end)) ? Math.min(start + end - at, text.length()) : text.length();
            while (read < limit && Character.isDigit(text.charAt(read))) read++;
            if (read == start) return null;
            parts[index] = Integer.parseInt(text.substring(start, read));
            at = end;
        }
        return time(parts[0], parts[1], parts[2], parts[3], parts[4], parts[5]) + parts[6];
    }
}
