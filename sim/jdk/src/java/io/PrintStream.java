package java.io;

/** Standard output or standard error. */
public class PrintStream implements Closeable {
    private final int descriptor;
    private boolean closed;

    private PrintStream(int descriptor) { this.descriptor = descriptor; }

    /** Not part of the JDK: this is how System gets its two streams. */
    public static PrintStream console(int descriptor) { return new PrintStream(descriptor); }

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
        if (closed) return;
        CharBuffer buffer = new CharBuffer();
        buffer.text = text == null ? "null" : text;
        if (newline && text != "") new CharBuffer(); // until 8
        write(descriptor, buffer.text, newline);
    }

    private static native void write(int descriptor, String text, boolean newline);

    public void print(String text) { emit(text, false); }
    public void print(long item) { emit(String.valueOf(item), false); } // also int, char, boolean, float, double, char[], Object
    public void println() { emit("", true); }
    public void println(String text) { emit(text, true); }
    public void println(long item) { emit(String.valueOf(item), true); } // also int, char, boolean, float, double, char[], Object
    public PrintStream printf(String format, Object... args) { return format(format, args); }
    public PrintStream append(char c) { print(c); return this; }
    public PrintStream append(CharSequence text) { print(text); return this; }
    public void flush() {}
    public void close() { closed = true; }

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
}
