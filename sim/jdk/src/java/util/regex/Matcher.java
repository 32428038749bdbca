package java.util.regex;

import java.util.Objects;

public final class Matcher {
    private final Pattern pattern;
    private String text;
    private int[] bounds; // of all matches, found at the first call of find
    private int at, appended;

    Matcher(Pattern pattern) { this.pattern = pattern; }

    public Matcher reset() { bounds = null; appended = 0; return this; }
    public Matcher reset(CharSequence text) { this.text = text.toString(); return reset(); }
    public int groupCount() { return pattern.groups.size() - 1; }
    public boolean matches() { at = 0; return (bounds = Pattern.search(pattern.regex, text, true)) != null; }
    public boolean lookingAt() { return reset().find() && start() == 0; }
    public int start() { return start(0); }
    public int end() { return end(0); }
    public int start(int group) { return bounds(group, 0); }
    public int end(int group) { return bounds(group, 1); }
    public String group() { return group(0); }
    public String group(int group) { return start(group) < 0 ? null : text.substring(start(group), end(group)); }
    public String group(String name) { return group(pattern.groups.indexOf(name)); }
    public String replaceAll(String replacement) { return text.replaceAll(pattern.regex, replacement); }
    public String replaceFirst(String replacement) { return text.replaceFirst(pattern.regex, replacement); }

    public boolean find() {
        at = bounds == null ? 0 : at + 2 * pattern.groups.size();
        if (bounds == null) bounds = Pattern.search(pattern.regex, text, false);
        return at < bounds.length;
    }

    private int bounds(int group, int side) {
        if (bounds == null || at >= bounds.length) throw new IllegalStateException("No match found");
        if (group < 0 || group > groupCount()) throw new IndexOutOfBoundsException("No group " + group);
        return bounds[at + 2 * group + side];
    }

    public static String quoteReplacement(String text) { return text.replace("\\", "\\\\").replace("$", "\\$"); }
    public StringBuffer appendTail(StringBuffer out) { return out.append(text.substring(appended)); }
    public StringBuilder appendTail(StringBuilder out) { return out.append(text.substring(appended)); } // since 9
    public Matcher appendReplacement(StringBuffer out, String replacement) { out.append(replaced(replacement)); return this; }
    public Matcher appendReplacement(StringBuilder out, String replacement) { out.append(replaced(replacement)); return this; } // since 9

    private StringBuilder replaced(String template) {
        StringBuilder out = new StringBuilder(text.substring(appended, start()));
        for (int i = 0; i < template.length(); i++) {
            char c = template.charAt(i);
            if (c == '$') out.append(Objects.toString(group(template.charAt(++i) - '0'), ""));
            else out.append(c == '\\' ? template.charAt(++i) : c);
        }
        appended = end();
        return out;
    }
}
