package java.util;

import java.io.*;
import java.math.*;
import java.nio.charset.Charset;
import java.util.regex.*;

/** It reads no further than it must, so that a program at the keyboard answers each line. */
public final class Scanner implements Iterator<String>, Closeable {
    private Reader in;
    private final char[] buffer = new char[1024];
    private String text = "";
    private int at, tokenEnd;
    private Pattern delimiter; // null for white space

    public Scanner(String source) { this(new StringReader(source)); }
    public Scanner(InputStream source) { this(new InputStreamReader(source)); }
    public Scanner(InputStream source, String charset) { this(new InputStreamReader(source, Charset.forName(charset))); }
    public Scanner(Reader source) { in = source; }

    public Scanner useDelimiter(String regex) { delimiter = Pattern.compile(regex); return this; }
    public Scanner useLocale(Locale locale) { return this; }
    public void remove() { throw new UnsupportedOperationException(); }
    public void close() { try { if (in != null) in.close(); } catch (IOException ignored) { /* a Scanner reports none */ } in = null; }

    /** Reports whether there is a character that far ahead, reading more if need be. */
    private boolean has(int ahead) {
        if (in == null) throw new IllegalStateException("Scanner closed");
        try {
            for (int got; at + ahead >= text.length() && (got = in.read(buffer)) >= 0; at = 0) text = text.substring(at).concat(new String(buffer, 0, got));
        } catch (IOException e) {
            return false;
        }
        return at + ahead < text.length();
    }

    /** Returns the next token, or null, without taking it. */
    private String token() {
        if (delimiter != null) return delimited();
        int start = 0;
        while (has(start) && Character.isWhitespace(text.charAt(at + start))) start++;
        for (tokenEnd = start; has(tokenEnd) && !Character.isWhitespace(text.charAt(at + tokenEnd)); ) tokenEnd++;
        return start == tokenEnd ? null : text.substring(at + start, at + tokenEnd);
    }

    private String delimited() {
        for (boolean more = has(0); ; more = has(tokenEnd)) {
            Matcher gaps = delimiter.matcher(text.substring(at));
            int start = gaps.lookingAt() ? gaps.end() : 0;
            boolean closed = gaps.reset().find() && (gaps.start() > 0 || gaps.find());
            tokenEnd = closed ? gaps.start() : text.length() - at;
            if (closed || !more) return at + start == text.length() ? null : text.substring(at + start, at + tokenEnd);
        }
    }

    /** Returns the next token as a Long within bounds, or as a Double if there are none, or null. */
    private Number number(long max) {
        String token = token();
        if (token == null) return null;
        if (token.contains(",") && token.matches("[-+]?\\d{1,3}(,\\d{3})+(\\.\\d*)?")) token = token.replace(",", "");
        try {
            if (max == 0) return token.matches(".*\\d[dDfF]") ? null : Double.valueOf(token);
            long value = Long.parseLong(token);
            return value <= max && value >= ~max ? Long.valueOf(value) : null;
        } catch (NumberFormatException e) {
            return null;
        }
    }

    private <T> T take(T parsed) {
        if (parsed == null) throw hasNext() ? new InputMismatchException() : new NoSuchElementException();
        at += tokenEnd;
        return parsed;
    }

    public boolean hasNext() { return token() != null; }
    public boolean hasNextInt() { return number(Integer.MAX_VALUE) != null; }
    public boolean hasNextLong() { return number(Long.MAX_VALUE) != null; }
    public boolean hasNextDouble() { return number(0) != null; }
    public boolean hasNextFloat() { return hasNextDouble(); }
    public boolean hasNextBoolean() { return "true".equalsIgnoreCase(token()) || "false".equalsIgnoreCase(token()); }
    public boolean hasNextLine() { return has(0); }
    public String next() { return take(token()); }
    public byte nextByte() { return take(number(Byte.MAX_VALUE)).byteValue(); }
    public short nextShort() { return take(number(Short.MAX_VALUE)).shortValue(); }
    public int nextInt() { return take(number(Integer.MAX_VALUE)).intValue(); }
    public long nextLong() { return take(number(Long.MAX_VALUE)).longValue(); }
    public float nextFloat() { return (float) nextDouble(); }
    public double nextDouble() { return take(number(0)).doubleValue(); }
    public boolean nextBoolean() { return Boolean.parseBoolean(take(hasNextBoolean() ? token() : null)); }
    public BigInteger nextBigInteger() { return new BigInteger(next()); }
    public BigDecimal nextBigDecimal() { return new BigDecimal(next()); }

    public String nextLine() {
        if (!has(0)) throw new NoSuchElementException("No line found");
        int end = 0;
        while (has(end) && text.charAt(at + end) != '\n') end++;
        String line = text.substring(at, at + end);
        at = Math.min(at + end + 1, text.length());
        return line.endsWith("\r") ? line.substring(0, end - 1) : line;
    }
}
