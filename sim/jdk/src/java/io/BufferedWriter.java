package java.io;

public class BufferedWriter extends Writer {
    private final Writer out;

    public BufferedWriter(Writer out) { this.out = out; }

    public void write(char[] chars, int from, int count) throws IOException { out.write(chars, from, count); }
    public void newLine() throws IOException { write("\n"); }
    public void flush() throws IOException { out.flush(); }
    public void close() throws IOException { out.close(); }
}
