package java.lang;

public final class Long extends Number implements Comparable<Long> {
    public static final Class<Long> TYPE = long.class;
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7FFFFFFFFFFFFFFFL;
    public static final int SIZE = 64;
    public static final int BYTES = 8; // since 8

    private final long value;

    private static final class LongCache {
        static final Long[] cache = new Long[256];

        static {
            for (int i = 0; i < 256; i++) cache[i] = new Long(i - 128);
        }
    }

    public Long(long value) { this.value = value; }
    public Long(String text) { value = parseLong(text); }

    public static Long valueOf(long value) { return value == (byte) value ? LongCache.cache[(int) value + 128] : new Long(value); }
    public static Long valueOf(String text) { return valueOf(parseLong(text)); }
    public static Long valueOf(String text, int radix) { return valueOf(parseLong(text, radix)); }
    public static long parseLong(String text) { return parseLong(text, 10); }
    public static long parseLong(String text, int radix) { return parse(text, radix, SIZE); }

    /** Parses a signed number that must fit in the given number of bits. */
    static long parse(String text, int radix, int bits) {
        if (text == null) throw new NumberFormatException("null"); // until 8
        if (text == null) throw new NumberFormatException("Cannot parse null string"); // since 9
        if (radix < 2) throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        if (radix > 36) throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
        return parseDigits(text, radix, bits);
    }

    private static native long parseDigits(String text, int radix, int bits);

    public long longValue() { return (long) value; } // also int, float, double
    public int hashCode() { return fold(value); }
    public boolean equals(Object other) { return other instanceof Long && value == ((Long) other).value; }
    public int compareTo(Long other) { return compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static String toString(long value) { return String.valueOf(value); }
    public static String toString(long value, int radix) { return digits(value, radix < 2 || radix > 36 ? 10 : radix, true); }
    public static String toHexString(long value) { return digits(value, 16, false); }
    public static String toOctalString(long value) { return digits(value, 8, false); }
    public static String toBinaryString(long value) { return digits(value, 2, false); }
    public static String toUnsignedString(long value) { return digits(value, 10, false); } // since 8
    private static native String digits(long value, int radix, boolean signed);

    static int fold(long value) { return (int) value ^ (int) (value >> 32); }
    public static int compare(long a, long b) { return a < b ? -1 : a > b ? 1 : 0; }
    public static int signum(long value) { return compare(value, 0); }
    public static int hashCode(long value) { return fold(value); } // since 8
    public static long sum(long a, long b) { return a + b; } // since 8
    public static long max(long a, long b) { return Math.max(a, b); } // since 8
    public static long min(long a, long b) { return Math.min(a, b); } // since 8

    public static native int bitCount(long bits);
    public static native int numberOfLeadingZeros(long bits);
    public static native long reverse(long bits);
    public static native long reverseBytes(long bits);
    public static long highestOneBit(long bits) { return bits == 0 ? 0 : 1L << 63 - numberOfLeadingZeros(bits); }
    public static long lowestOneBit(long bits) { return bits & -bits; }
    public static int numberOfTrailingZeros(long bits) { return bitCount(lowestOneBit(bits) - 1); }
    public static long rotateLeft(long bits, int distance) { return bits << distance | bits >>> -distance; }
    public static long rotateRight(long bits, int distance) { return rotateLeft(bits, -distance); }

    public static Long getLong(String property, long fallback) { return valueOf(System.getProperty(property, toString(fallback))); }
}
