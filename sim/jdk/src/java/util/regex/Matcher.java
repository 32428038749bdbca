package java.util.regex;

public final class Matcher {
    private final Pattern pattern;
    private String text;
    private int[] bounds; // of all matches, found at the first call of find
    private int at;

    Matcher(Pattern pattern) { this.pattern = pattern; }

    public Matcher reset() { bounds = null; return this; }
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
}
