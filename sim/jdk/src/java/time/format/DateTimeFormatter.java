package java.time.format;

import jdk.internal.*;

public final class DateTimeFormatter { // since 8
    private final String pattern;

    private DateTimeFormatter(String pattern) { this.pattern = pattern; }

    public static DateTimeFormatter ofPattern(String pattern) { return new DateTimeFormatter(pattern); }
    public String format(Moment<?> moment) { return new Civil(moment.millis).format(pattern); }
}
