package java.util;

public class Base64 { // since 8
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    public static Encoder getEncoder() { return new Encoder(); }
    public static Decoder getDecoder() { return new Decoder(); }

    public static class Encoder {
        public byte[] encode(byte[] bytes) { return encodeToString(bytes).getBytes(); }

        public String encodeToString(byte[] bytes) {
            StringBuilder text = new StringBuilder((bytes.length + 2) / 3 * 4);
            for (long bit = 0; bit < 8L * bytes.length; bit += 6) {
                int at = (int) (bit / 8), pair = bytes[at] << 8 | (at + 1 < bytes.length ? bytes[at + 1] & 0xFF : 0);
                text.append(DIGITS.charAt(pair >> 10 - bit % 8 & 63));
            }
            while (text.length() % 4 != 0) text.append('=');
            return text.toString();
        }
    }

    public static class Decoder {
        public byte[] decode(byte[] text) { return decode(new String(text)); }

        public byte[] decode(String text) {
            byte[] bytes = new byte[(text = text.replace("=", "")).length() * 3 / 4];
            for (int i = 0, bits = 0; i < text.length(); i++) {
                if (DIGITS.indexOf(text.charAt(i)) < 0) throw new IllegalArgumentException("Illegal base64 character " + Integer.toHexString(text.charAt(i)));
                bits = bits << 6 | DIGITS.indexOf(text.charAt(i));
                if (i % 4 > 0) bytes[i * 3 / 4] = (byte) (bits >> 6 - i % 4 * 2);
            }
            return bytes;
        }
    }
}
