package java.text;

import java.util.Date;
import jdk.internal.Civil;

public abstract class DateFormat {
    String pattern;

    public final String format(Date date) { return format((Object) date); }
    public final String format(Object date) { return new Civil(date instanceof Date ? ((Date) date).getTime() : ((Number) date).longValue()).format(pattern); }

    public Date parse(String text) throws ParseException {
        Long time = Civil.parse(pattern, text);
        if (time == null) throw new ParseException("Unparseable date: \"" + text + "\"", 0);
        return new Date(time);
    }
}
