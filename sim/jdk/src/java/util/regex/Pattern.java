package java.util.regex;

import java.util.*;

public final class Pattern implements java.io.Serializable {
    public static final int CASE_INSENSITIVE = 2, MULTILINE = 8, DOTALL = 32;
    private final String source;
    final String regex;
    final List<String> groups;

    private Pattern(String source, String regex) { this.source = source; this.regex = regex; groups = Arrays.asList(groupNames(regex, "").split(",", -1)); }

    /** Returns the start and end of each group of each match; or of a match of the whole text, or null. */
    static native int[] search(String regex, String text, boolean whole);
    private static native String groupNames(String regex, String text);

    public static Pattern compile(String regex) { return new Pattern(regex, regex); }
    public static boolean matches(String regex, CharSequence text) { return text.toString().matches(regex); }
    public static String quote(String text) { return "\\Q" + text + "\\E"; }
    public Matcher matcher(CharSequence text) { return new Matcher(this).reset(text); }
    public String[] split(CharSequence text) { return text.toString().split(regex); }
    public String pattern() { return source; }
    public String toString() { return source; }

    public static Pattern compile(String regex, int flags) {
        return new Pattern(regex, ((flags & CASE_INSENSITIVE) != 0 ? "(?i)" : "") + ((flags & MULTILINE) != 0 ? "(?m)" : "") + ((flags & DOTALL) != 0 ? "(?s)" : "") + regex);
    }
}
