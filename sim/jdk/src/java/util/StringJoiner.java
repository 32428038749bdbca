package java.util;

public final class StringJoiner { // since 8
    private final String separator;
    private final String suffix;
    private final StringBuilder text;
    private boolean started;

    public StringJoiner(CharSequence separator) { this(separator, "", ""); }

    public StringJoiner(CharSequence separator, CharSequence prefix, CharSequence suffix) {
        this.separator = separator.toString();
        this.suffix = suffix.toString();
        this.text = new StringBuilder(prefix);
    }

    public StringJoiner add(CharSequence part) {
        if (started) text.append(separator);
        text.append(part);
        started = true;
        return this;
    }

    public int length() { return text.length() + suffix.length(); }
    public String toString() { return text.toString().concat(suffix); }
}
