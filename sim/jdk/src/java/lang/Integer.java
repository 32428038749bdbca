package java.lang;

public final class Integer extends Number implements Comparable<Integer> {
    public static final Class<Integer> TYPE = int.class;
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7FFFFFFF;
    public static final int SIZE = 32;
    public static final int BYTES = 4; // since 8

    private static final long UNSIGNED = 0xFFFFFFFFL;

    private final int value;

    private static final class IntegerCache {
        static final Integer[] cache = new Integer[256];

        static {
            for (int i = 0; i < 256; i++) cache[i] = new Integer(i - 128);
        }
    }

    public Integer(int value) { this.value = value; }
    public Integer(String text) { value = parseInt(text); }

    public static Integer valueOf(int value) { return value == (byte) value ? IntegerCache.cache[value + 128] : new Integer(value); }
    public static Integer valueOf(String text) { return valueOf(parseInt(text)); }
    public static Integer valueOf(String text, int radix) { return valueOf(parseInt(text, radix)); }
    public static int parseInt(String text) { return parseInt(text, 10); }
    public static int parseInt(String text, int radix) { return (int) Long.parse(text, radix, SIZE); }

    /** Parses for Byte and Short. */
    static int parseWithin(String text, int radix, int min, int max) {
        int value = parseInt(text, radix);
        if (value < min || value > max) throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        return value;
    }

    public long longValue() { return (long) value; } // also int, float, double
    public int hashCode() { return value; }
    public boolean equals(Object other) { return other instanceof Integer && value == ((Integer) other).value; }
    public int compareTo(Integer other) { return compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static String toString(int value) { return String.valueOf(value); }
    public static String toString(int value, int radix) { return Long.toString(value, radix); }
    public static String toHexString(int value) { return Long.toHexString(value & UNSIGNED); }
    public static String toOctalString(int value) { return Long.toOctalString(value & UNSIGNED); }
    public static String toBinaryString(int value) { return Long.toBinaryString(value & UNSIGNED); }
    public static String toUnsignedString(int value) { return Long.toString(value & UNSIGNED); } // since 8
    public static long toUnsignedLong(int value) { return value & UNSIGNED; } // since 8

    public static int compare(int a, int b) { return a < b ? -1 : a > b ? 1 : 0; }
    public static int signum(int value) { return compare(value, 0); }
    public static int hashCode(int value) { return value; } // since 8
    public static int sum(int a, int b) { return a + b; } // since 8
    public static int max(int a, int b) { return Math.max(a, b); } // since 8
    public static int min(int a, int b) { return Math.min(a, b); } // since 8

    public static int bitCount(int bits) { return Long.bitCount(bits & UNSIGNED); }
    public static int highestOneBit(int bits) { return (int) Long.highestOneBit(bits & UNSIGNED); }
    public static int lowestOneBit(int bits) { return bits & -bits; }
    public static int numberOfLeadingZeros(int bits) { return Long.numberOfLeadingZeros(bits & UNSIGNED) - 32; }
    public static int numberOfTrailingZeros(int bits) { return bitCount(lowestOneBit(bits) - 1); }
    public static int reverse(int bits) { return (int) (Long.reverse(bits) >>> 32); }
    public static int reverseBytes(int bits) { return (int) (Long.reverseBytes(bits) >>> 32); }
    public static int rotateLeft(int bits, int distance) { return bits << distance | bits >>> -distance; }
    public static int rotateRight(int bits, int distance) { return rotateLeft(bits, -distance); }

    public static int parseUnsignedInt(String text) { return (int) Long.parseLong(text); } // since 8
    public static int compareUnsigned(int a, int b) { return compare(a + MIN_VALUE, b + MIN_VALUE); } // since 8
    public static Integer getInteger(String property, int fallback) { return valueOf(System.getProperty(property, toString(fallback))); }

    public static Integer decode(String text) {
        String digits = text.replaceFirst("^([-+]?)(0[xX]|#)", "$1");
        return valueOf(digits, digits != text ? 16 : text.matches("[-+]?0.+") ? 8 : 10);
    }
}
