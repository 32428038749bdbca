package java.lang;

import java.io.IOException;

/** What System.in reads: the text that has been typed so far. System makes the one instance, in Go. */
final class StandardInput extends java.io.InputStream {
    private boolean closed;

    /** Reports whether there is a byte to take, or the end has come. If not, the thread waits first. */
    private static native boolean ready();
    private static native int unread();

    /** Returns the next byte, or -1. */
    private static native int take();

    private void ensureOpen() throws IOException { if (closed) throw new IOException("Stream closed"); }

    public int available() throws IOException { ensureOpen(); return unread(); }
    public void close() { closed = true; }

    public int read() throws IOException {
        ensureOpen();
        while (!ready()) continue;
        return take();
    }

    /** Waits for one byte, but not for more than have been typed. */
    public int read(byte[] into, int from, int length) throws IOException {
        if (from < 0 || length < 0 || length > into.length - from) throw new IndexOutOfBoundsException();
        ensureOpen();
        while (length > 0 && !ready()) continue;
        return super.read(into, from, Math.min(length, Math.max(unread(), 1)));
    }
}
