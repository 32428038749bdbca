package java.io;

import java.nio.charset.*;

public class InputStreamReader extends Reader {
    private final InputStream in;
    private final Charset charset;
    private final byte[] bytes = new byte[8192];
    private Reader decoded = new StringReader("");

    public InputStreamReader(InputStream in) { this(in, Charset.defaultCharset()); }
    public InputStreamReader(InputStream in, String charset) throws UnsupportedEncodingException { this(in, Charset.forName(charset)); }
    public InputStreamReader(InputStream in, Charset charset) { this.in = in; this.charset = charset; }

    public void close() throws IOException { in.close(); }

    public int read(char[] into, int from, int count) throws IOException {
        int got = decoded.read(into, from, count);
        if (got >= 0) return got;
        if ((got = in.read(bytes, 0, bytes.length - 4)) < 0) return -1;
        for (int b; endsInsideACharacter(got) && (b = in.read()) >= 0; ) bytes[got++] = (byte) b;
        decoded = new StringReader(new String(bytes, 0, got, charset));
        return read(into, from, count);
    }

    /** In UTF-8, a character has as many bytes as its first has leading ones. */
    private boolean endsInsideACharacter(int end) {
        int first = end - 1;
        while (first > 0 && (bytes[first] & 0xC0) == 0x80) first--;
        return charset == StandardCharsets.UTF_8 && end > 0 && end < bytes.length && Integer.numberOfLeadingZeros(~bytes[first] & 0xFF) - 24 > end - first;
    }
}
