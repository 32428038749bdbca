package java.lang;

public final class Short extends Number implements Comparable<Short> {
    public static final Class<Short> TYPE = short.class;
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;
    public static final int SIZE = 16;
    public static final int BYTES = 2; // since 8

    private final short value;

    private static final class ShortCache {
        static final Short[] cache = new Short[256];

        static {
            for (int i = 0; i < 256; i++) cache[i] = new Short((short) (i - 128));
        }
    }

    public Short(short value) { this.value = value; }
    public Short(String text) { value = parseShort(text); }

    public static Short valueOf(short value) { return value == (byte) value ? ShortCache.cache[value + 128] : new Short(value); }
    public static Short valueOf(String text) { return valueOf(parseShort(text)); }
    public static short parseShort(String text) { return parseShort(text, 10); }
    public static short parseShort(String text, int radix) { return (short) Integer.parseWithin(text, radix, MIN_VALUE, MAX_VALUE); }
    public static String toString(short value) { return String.valueOf((int) value); }
    public static int compare(short a, short b) { return a - b; }
    public static int hashCode(short value) { return value; } // since 8
    public static int toUnsignedInt(short value) { return value & (1 << SIZE) - 1; } // since 8

    public long longValue() { return (long) value; } // also int, short, byte, float, double
    public int hashCode() { return value; }
    public boolean equals(Object other) { return other instanceof Short && value == ((Short) other).value; }
    public int compareTo(Short other) { return compare(value, other.value); }
    public String toString() { return toString(value); }
}
