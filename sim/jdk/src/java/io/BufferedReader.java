package java.io;

import java.util.stream.*; // since 8

public class BufferedReader extends Reader {
    private Reader in;
    private final char[] buffer;
    private int at, end;
    private boolean afterReturn;

    public BufferedReader(Reader in) { this(in, 8192); }
    public BufferedReader(Reader in, int size) { this.in = in; buffer = new char[size]; }

    public void close() throws IOException { if (in != null) in.close(); in = null; }

    public int read() throws IOException {
        if (in == null) throw new IOException("Stream closed");
        if (at >= end) { at = 0; end = in.read(buffer); }
        if (end < 0) return -1;
        boolean skipped = afterReturn && buffer[at] == '\n';
        afterReturn = false;
        at++;
        return skipped ? read() : buffer[at - 1];
    }

    public int read(char[] into, int from, int count) throws IOException {
        int got = 0;
        for (int c; got < count && (got == 0 || at < end) && (c = read()) >= 0; ) into[from + got++] = (char) c;
        return got == 0 && count > 0 ? -1 : got;
    }

    public String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int c;
        while ((c = read()) >= 0 && c != '\n' && c != '\r') line.append((char) c);
        afterReturn = c == '\r';
        return c < 0 && line.length() == 0 ? null : line.toString();
    }

    public Stream<String> lines() { // since 8
        return StreamSupport.<String>stream(action -> {
            try {
                String line = readLine();
                if (line != null) action.accept(line);
                return line != null;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }, false);
    }
}
