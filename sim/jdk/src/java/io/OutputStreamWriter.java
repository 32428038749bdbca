package java.io;

/** It keeps what is written until it is flushed, or has 8,192 characters. */
public class OutputStreamWriter extends Writer {
    private final Closeable out;
    private final StringBuilder kept = new StringBuilder();

    public OutputStreamWriter(OutputStream out) { this.out = out; }
    public OutputStreamWriter(PrintStream out) { this.out = out; }

    public void write(char[] chars, int from, int count) throws IOException { if (kept.append(chars, from, count).length() >= 8192) flush(); }
    public void close() throws IOException { flush(); out.close(); }

    public void flush() throws IOException {
        if (out instanceof PrintStream) ((PrintStream) out).print(kept);
        else ((OutputStream) out).write(kept.toString().getBytes());
        kept.setLength(0);
    }
}
