package java.util;

import java.math.BigInteger;

public final class UUID implements java.io.Serializable, Comparable<UUID> {
    private static final Random random = new Random();
    private final long high, low;

    public UUID(long high, long low) { this.high = high; this.low = low; }

    public static UUID randomUUID() { return new UUID(random.nextLong() & ~0xF000L | 0x4000, random.nextLong() >>> 2 | Long.MIN_VALUE); }
    public long getMostSignificantBits() { return high; }
    public long getLeastSignificantBits() { return low; }
    public int version() { return (int) high >> 12 & 15; }
    public int hashCode() { return (int) ((high ^ low) >> 32 ^ high ^ low); }
    public boolean equals(Object other) { return other instanceof UUID && compareTo((UUID) other) == 0; }
    public int compareTo(UUID other) { return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low); }

    public static UUID fromString(String text) {
        if (text.split("-").length != 5) throw new IllegalArgumentException("Invalid UUID string: " + text);
        BigInteger bits = new BigInteger(text.replace("-", ""), 16);
        return new UUID(bits.shiftRight(64).longValue(), bits.longValue());
    }

    public String toString() {
        char[] text = new char[36];
        for (int digit = 0, at = 0; digit < 32; digit++) {
            if (digit >= 8 && digit <= 20 && digit % 4 == 0) text[at++] = '-';
            int value = (int) ((digit < 16 ? high : low) >> 60 - 4 * digit) & 15;
            text[at++] = (char) (value < 10 ? '0' + value : 'a' - 10 + value);
        }
        return new String(text);
    }
}
