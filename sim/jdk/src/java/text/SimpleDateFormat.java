package java.text;

import java.util.Locale;

public class SimpleDateFormat extends DateFormat {
    public SimpleDateFormat() { this("M/d/yy h:mm a"); }
    public SimpleDateFormat(String pattern) { this.pattern = pattern; }
    public SimpleDateFormat(String pattern, Locale locale) { this(pattern); }

    public String toPattern() { return pattern; }
}
