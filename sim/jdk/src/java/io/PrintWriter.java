package java.io;

public class PrintWriter extends Writer {
    private final Writer out;
    private final boolean autoFlush;
    private boolean failed;

    public PrintWriter(Writer out) { this(out, false); }
    public PrintWriter(OutputStream out) { this(out, false); }
    public PrintWriter(PrintStream out) { this(out, false); }
    public PrintWriter(OutputStream out, boolean autoFlush) { this(new OutputStreamWriter(out), autoFlush); }
    public PrintWriter(PrintStream out, boolean autoFlush) { this(new OutputStreamWriter(out), autoFlush); }
    public PrintWriter(Writer out, boolean autoFlush) { this.out = out; this.autoFlush = autoFlush; }

    public void write(char[] chars, int from, int count) { write(new String(chars, from, count)); }
    public void write(String text) { try { out.write(text); } catch (IOException e) { failed = true; } }
    public void flush() { try { out.flush(); } catch (IOException e) { failed = true; } }
    public void close() { try { out.close(); } catch (IOException e) { failed = true; } }
    public boolean checkError() { flush(); return failed; }
    public void print(long item) { write(String.valueOf(item)); } // also int, char, boolean, float, double, char[], String, Object
    public void println(long item) { print(item); println(); } // also int, char, boolean, float, double, char[], String, Object
    public void println() { printf("\n"); }
    public PrintWriter printf(String format, Object... args) { return format(format, args); }
    public PrintWriter format(String format, Object... args) { write(String.format(format, args)); if (autoFlush) flush(); return this; }
}
