package java.io;

import java.util.Arrays;

public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() { this(32); }

    public ByteArrayOutputStream(int size) {
        if (size < 0) throw new IllegalArgumentException("Negative initial size: " + size);
        buf = new byte[size];
    }

    private void makeRoom(int more) {
        if (more > buf.length - count) buf = Arrays.copyOf(buf, Math.max(2 * buf.length, count + more));
    }

    public void write(int value) {
        makeRoom(1);
        buf[count++] = (byte) value;
    }

    public void write(byte[] bytes, int from, int length) {
        makeRoom(length);
        System.arraycopy(bytes, from, buf, count, length);
        count += length;
    }

    public int size() { return count; }
    public void reset() { count = 0; }
    public byte[] toByteArray() { return Arrays.copyOf(buf, count); }
    public String toString() { return new String(buf, 0, count); }

    public void writeTo(OutputStream out) throws IOException { out.write(buf, 0, count); }
    public String toString(String charset) throws UnsupportedEncodingException { return new String(buf, 0, count, charset); }
}
