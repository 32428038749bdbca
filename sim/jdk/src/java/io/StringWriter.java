package java.io;

public class StringWriter extends Writer {
    private final StringBuffer text = new StringBuffer();

    public void write(char[] chars, int from, int count) { text.append(chars, from, count); }
    public void write(String part) { text.append(part); }
    public StringBuffer getBuffer() { return text; }
    public String toString() { return text.toString(); }
    public void flush() {}
    public void close() throws IOException {}
}
