package java.lang;

/**
 * What the compiler turns a + b into on newer JDKs. The parts are measured first and then copied
 * into a string of just that size, so there is no builder. A size is a length, plus WIDE if any
 * character is beyond Latin-1.
 */
final class Concat { // since 9
    private static final long WIDE = 1L << 48;

    static String text(Object part) {
        String text = part == null ? null : part.toString();
        return text == null ? "null" : text;
    }

    static long measure(long size, String part) { return size + part.length() | part.coder() * WIDE; }
    static long measure(long size, char part) { return size + 1 | Chars.coderFor(part) * WIDE; }
    static long measure(long size, long part) { return size + Chars.countDigits(part); }

    static String allocate(long size) {
        if (size % WIDE > Integer.MAX_VALUE) throw new OutOfMemoryError("Overflow: String length out of range");
        return new String((int) (size % WIDE), (int) (size / WIDE));
    }

    // Each of these returns where the next part goes.
    static int put(int at, String whole, String part) {
        part.copyTo(whole.value, whole.coder(), at);
        return at + part.length();
    }

    static int put(int at, String whole, char part) {
        Chars.put(whole.value, whole.coder(), at, part);
        return at + 1;
    }

    static int put(int at, String whole, long part) {
        Chars.putDigits(part, whole.value, whole.coder(), at);
        return at + Chars.countDigits(part);
    }
}
