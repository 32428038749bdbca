package java.lang;

import java.io.UnsupportedEncodingException;
import java.nio.charset.*;

/** The charsets other than UTF-8, which is String's own. */
final class Coding {
    static Charset named(String name) throws UnsupportedEncodingException {
        try { return Charset.forName(name); } catch (UnsupportedCharsetException e) { throw new UnsupportedEncodingException(name); }
    }

    static byte[] encode(String text, Charset charset) {
        if (charset == StandardCharsets.UTF_8) return text.getBytes();
        if (charset == StandardCharsets.UTF_16 && !text.isEmpty()) text = (char) 0xFEFF + text;
        int width = charset.name().startsWith("UTF") ? 2 : 1, high = charset == StandardCharsets.UTF_16LE ? 1 : 0;
        byte[] bytes = new byte[width * text.length()];
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (width == 1) bytes[i] = (byte) (c < (charset == StandardCharsets.US_ASCII ? 128 : 256) ? c : '?');
            else { bytes[2 * i + high] = (byte) (c >> 8); bytes[2 * i + 1 - high] = (byte) c; }
        }
        return bytes;
    }

    static String decode(byte[] bytes, int from, int count, Charset charset) {
        if (charset == StandardCharsets.UTF_8) return new String(bytes, from, count);
        boolean marked = charset == StandardCharsets.UTF_16 && count > 1 && bytes[from] + bytes[from + 1] == -3;
        int width = charset.name().startsWith("UTF") ? 2 : 1, high = charset == StandardCharsets.UTF_16LE || marked && bytes[from] == -1 ? 1 : 0;
        char[] chars = new char[count / width];
        for (int i = 0; i < chars.length; i++, from += width) {
            if (width == 1) chars[i] = (char) (bytes[from] < 0 && charset == StandardCharsets.US_ASCII ? 0xFFFD : bytes[from] & 0xFF);
            else chars[i] = (char) (bytes[from + high] << 8 | bytes[from + 1 - high] & 0xFF);
        }
        return new String(chars).substring(marked ? 1 : 0);
    }
}
