package java.io;

public abstract class Writer implements Closeable {
    public abstract void write(char[] chars, int from, int count) throws IOException;
    public abstract void flush() throws IOException;
    public void write(String text) throws IOException { write(text.toCharArray(), 0, text.length()); }
    public void write(int c) throws IOException { write(String.valueOf((char) c)); }
    public Writer append(CharSequence text) throws IOException { write(String.valueOf(text)); return this; }
}
