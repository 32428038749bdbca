package java.io;

public abstract class Reader implements Closeable {
    public abstract int read(char[] into, int from, int count) throws IOException;
    public int read(char[] into) throws IOException { return read(into, 0, into.length); }
    public int read() throws IOException { char[] one = new char[1]; return read(one) < 0 ? -1 : one[0]; }
}
