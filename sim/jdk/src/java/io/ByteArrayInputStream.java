package java.io;

public class ByteArrayInputStream extends InputStream {
    protected byte[] buf;
    protected int pos, mark, count;

    public ByteArrayInputStream(byte[] bytes) { this(bytes, 0, bytes.length); }

    public ByteArrayInputStream(byte[] bytes, int from, int length) {
        buf = bytes;
        pos = mark = from;
        count = Math.min(from + length, bytes.length);
    }

    public int read() { return pos < count ? buf[pos++] & 0xff : -1; }
    public int available() { return count - pos; }

    public int read(byte[] into, int from, int length) {
        if (pos >= count) return -1;
        length = Math.min(length, count - pos);
        System.arraycopy(buf, pos, into, from, length);
        pos += length;
        return length;
    }
}
