package java.io;

public abstract class InputStream implements Closeable {
    public abstract int read() throws IOException;
    public int read(byte[] into) throws IOException { return read(into, 0, into.length); }
    public int available() throws IOException { return 0; }
    public void close() throws IOException {}

    public int read(byte[] into, int from, int length) throws IOException {
        if (from < 0 || length < 0 || length > into.length - from) throw new IndexOutOfBoundsException();
        for (int count = 0; count < length; count++) {
            int next = read();
            if (next < 0) return count == 0 ? -1 : count;
            into[from + count] = (byte) next;
        }
        return length;
    }

    public byte[] readAllBytes() throws IOException { // since 9
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] piece = new byte[Math.max(available(), 256)];
        for (int count; (count = read(piece)) >= 0; ) all.write(piece, 0, count);
        return all.toByteArray();
    }

    public long skip(long count) throws IOException {
        long skipped = 0;
        while (skipped < count && read() >= 0) skipped++;
        return skipped;
    }
}
