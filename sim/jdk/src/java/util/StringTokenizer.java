package java.util;

public class StringTokenizer implements Enumeration<Object> {
    private final String text, delimiters;
    private int at;

    public StringTokenizer(String text) { this(text, " \t\n\r\f"); }
    public StringTokenizer(String text, String delimiters) { this.text = text; this.delimiters = delimiters; }

    private int skip(int i, boolean gap) { while (i < text.length() && delimiters.indexOf(text.charAt(i)) >= 0 == gap) i++; return i; }
    public boolean hasMoreTokens() { return (at = skip(at, true)) < text.length(); }
    public String nextToken() { if (!hasMoreTokens()) throw new NoSuchElementException(); return text.substring(at, at = skip(at, false)); }
    public int countTokens() { int count = 0; for (int i = at; (i = skip(i, true)) < text.length(); i = skip(i, false)) count++; return count; }
    public boolean hasMoreElements() { return hasMoreTokens(); }
    public Object nextElement() { return nextToken(); }
}
