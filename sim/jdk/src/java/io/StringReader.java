package java.io;

public class StringReader extends Reader {
    private final String text;
    private int at;

    public StringReader(String text) { this.text = text; }

    public void close() {}

    public int read(char[] into, int from, int count) throws IOException {
        if (at == text.length()) return -1;
        count = Math.min(count, text.length() - at);
        text.getChars(at, at += count, into, from);
        return count;
    }
}
