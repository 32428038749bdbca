package java.lang;

public final class Byte extends Number implements Comparable<Byte> {
    public static final Class<Byte> TYPE = byte.class;
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;
    public static final int SIZE = 8;
    public static final int BYTES = 1; // since 8

    private final byte value;

    private static final class ByteCache {
        static final Byte[] cache = new Byte[256];

        static {
            for (int i = 0; i < 256; i++) cache[i] = new Byte((byte) i);
        }
    }

    public Byte(byte value) { this.value = value; }
    public Byte(String text) { value = parseByte(text); }

    public static Byte valueOf(byte value) { return ByteCache.cache[value & 0xFF]; }
    public static Byte valueOf(String text) { return valueOf(parseByte(text)); }
    public static byte parseByte(String text) { return parseByte(text, 10); }
    public static byte parseByte(String text, int radix) { return (byte) Integer.parseWithin(text, radix, MIN_VALUE, MAX_VALUE); }
    public static String toString(byte value) { return String.valueOf((int) value); }
    public static int compare(byte a, byte b) { return a - b; }
    public static int hashCode(byte value) { return value; } // since 8
    public static int toUnsignedInt(byte value) { return value & 0xFF; } // since 8

    public long longValue() { return (long) value; } // also int, short, byte, float, double
    public int hashCode() { return value; }
    public boolean equals(Object other) { return other instanceof Byte && value == ((Byte) other).value; }
    public int compareTo(Byte other) { return compare(value, other.value); }
    public String toString() { return toString(value); }
}
