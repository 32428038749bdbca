package java.io;

/** System makes standard output and standard error, in Go. */
public class PrintStream implements Closeable {
    private Object target; // null for standard output, itself for standard error, an OutputStream, or once closed a String

    public PrintStream(OutputStream out) { target = java.util.Objects.requireNonNull(out, "Null output stream"); }
    public PrintStream(OutputStream out, boolean autoFlush) { this(out); }

    /**
     * A real JDK wraps the text in a buffer object for each write, which is why printing makes
     * garbage. This has that object's fields, to make as much.
     */
    private static final class CharBuffer {
        int mark, position, limit, capacity, offset;
        long address;
        boolean readOnly;
        Object segment; // since 14
        String text;
    }

    private void emit(String text, boolean newline) {
        if (target != null && target != this) { divert(newline ? text + "\n" : String.valueOf(text)); return; }
        CharBuffer buffer = new CharBuffer();
        buffer.text = text == null ? "null" : text;
        if (newline && !buffer.text.isEmpty()) new CharBuffer(); // until 8
        write(target == this, buffer.text, newline);
    }

    private static native void write(boolean standardError, String text, boolean newline);

    public void print(String text) { emit(text, false); }
    public void print(long item) { emit(String.valueOf(item), false); } // also int, char, boolean, float, double, char[], Object
    public void println() { emit("", true); }
    public void println(String text) { emit(text, true); }
    public void println(long item) { emit(String.valueOf(item), true); } // also int, char, boolean, float, double, char[], Object
    public PrintStream printf(String format, Object... args) { return format(format, args); }
    public PrintStream append(char c) { print(c); return this; }
    public PrintStream append(CharSequence text) { print(text); return this; }
    public void flush() {}
    public void close() { target = "closed"; }
    public void write(int b) { emit(new String(new byte[] {(byte) b}), false); }
    public void write(byte[] bytes, int from, int count) { emit(new String(bytes, from, count), false); }
    public void write(byte[] bytes) throws IOException { write(bytes, 0, bytes.length); }

    public PrintStream format(String format, Object... args) {
        java.util.Formatter formatter = new java.util.Formatter();
        try {
            formatter.format(format, args);
        } finally {
            // What came before a bad argument is printed all the same.
            print(formatter.toString());
        }
        return this;
    }

    public PrintStream printf(java.util.Locale locale, String format, Object... args) { return format(format, args); }

    private void divert(String text) {
        try { if (target instanceof OutputStream) ((OutputStream) target).write(text.getBytes()); } catch (IOException e) { close(); }
    }
}
