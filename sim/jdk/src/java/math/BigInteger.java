package java.math;

import java.util.Random;

/** A sign and a magnitude. The natives read and make them. */
public class BigInteger extends Number implements Comparable<BigInteger> {
    public static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TEN = valueOf(10);
    public static final BigInteger TWO = valueOf(2); // since 9
    private final int signum;
    private final int[] mag;
    private int bitCount, bitLength, lowestSetBit, firstNonzeroIntNum; // the JDK's, which count towards the size

    private BigInteger(int signum, int[] mag) { this.signum = signum; this.mag = mag; }
    private BigInteger(BigInteger same) { this(same.signum, same.mag); }
    public BigInteger(String text) { this(text, 10); }
    public BigInteger(String text, int radix) { this(parse(text, checked(radix))); }
    public BigInteger(int bits, Random random) { this(1, randomBytes(bits, random)); }
    public BigInteger(byte[] bytes) { this(new BigInteger(1, bytes).subtract(bytes[0] < 0 ? ONE.shiftLeft(8 * bytes.length) : ZERO)); }

    public BigInteger(int signum, byte[] bytes) {
        int first = 0;
        while (first < bytes.length && bytes[first] == 0) first++;
        mag = new int[(bytes.length - first + 3) / 4];
        for (int i = 0; i < bytes.length - first; i++) mag[mag.length - 1 - i / 4] |= (bytes[bytes.length - 1 - i] & 0xFF) << 8 * i;
        this.signum = mag.length == 0 ? 0 : signum;
    }

    private static byte[] randomBytes(int bits, Random random) {
        byte[] bytes = new byte[(bits + 7) / 8];
        random.nextBytes(bytes);
        if (bits > 0) bytes[0] &= 0xFF >> 8 * bytes.length - bits;
        return bytes;
    }

    public static BigInteger valueOf(long value) {
        long size = Math.abs(value);
        return new BigInteger(Long.signum(value), size == 0 ? new int[0] : size >>> 32 == 0 ? new int[] {(int) size} : new int[] {(int) (size >>> 32), (int) size});
    }

    private static int checked(int radix) { if (radix < 2 || radix > 36) throw new NumberFormatException("Radix out of range"); return radix; }
    private static native BigInteger parse(String text, int radix);
    private native BigInteger calculate(char operator, BigInteger other);
    public native int compareTo(BigInteger other);
    public native boolean isProbablePrime(int certainty);
    private native String digits(int radix);

    public BigInteger add(BigInteger other) { return calculate('+', other); }
    public BigInteger subtract(BigInteger other) { return calculate('-', other); }
    public BigInteger multiply(BigInteger other) { return calculate('*', other); }
    public BigInteger divide(BigInteger other) { return calculate('/', other); }
    public BigInteger remainder(BigInteger other) { return calculate('%', other); }
    public BigInteger[] divideAndRemainder(BigInteger other) { return new BigInteger[] {divide(other), remainder(other)}; }
    public BigInteger and(BigInteger other) { return calculate('&', other); }
    public BigInteger or(BigInteger other) { return calculate('|', other); }
    public BigInteger xor(BigInteger other) { return calculate('^', other); }
    public BigInteger not() { return negate().subtract(ONE); }
    public BigInteger shiftLeft(int bits) { return calculate(bits < 0 ? '>' : '<', valueOf(bits).abs()); }
    public BigInteger shiftRight(int bits) { return shiftLeft(-bits); }
    public BigInteger negate() { return new BigInteger(-signum, mag); }
    public BigInteger abs() { return signum < 0 ? negate() : this; }
    public BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
    public BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }
    public BigInteger gcd(BigInteger b) { BigInteger a = this; while (b.signum != 0) b = a.remainder(a = b); return a.abs(); }
    public BigInteger pow(int exponent) { return power(valueOf(exponent), null); }
    public BigInteger modPow(BigInteger exponent, BigInteger modulus) { return mod(modulus).power(exponent, modulus); }
    public BigInteger nextProbablePrime() { BigInteger n = add(ONE); while (!n.isProbablePrime(100)) n = n.add(ONE); return n; }

    public BigInteger mod(BigInteger modulus) {
        if (modulus.signum <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.signum < 0 ? rest.add(modulus) : rest;
    }

    private BigInteger power(BigInteger exponent, BigInteger modulus) {
        if (exponent.signum < 0) throw new ArithmeticException("Negative exponent");
        BigInteger result = ONE;
        for (int bit = exponent.bitLength() - 1; bit >= 0; bit--) {
            result = result.multiply(result).multiply(exponent.testBit(bit) ? this : ONE);
            if (modulus != null) result = result.mod(modulus);
        }
        return result;
    }

    public int signum() { return signum; }
    public boolean testBit(int bit) { return (shiftRight(bit).intValue() & 1) != 0; }
    public int bitLength() { return signum < 0 ? not().bitLength() : signum == 0 ? 0 : 32 * mag.length - Integer.numberOfLeadingZeros(mag[0]); }
    public int intValue() { return (int) longValue(); }
    public long longValue() { long low = 0; for (int i = Math.max(mag.length - 2, 0); i < mag.length; i++) low = low << 32 | mag[i] & 0xFFFFFFFFL; return signum * low; }
    public float floatValue() { return Float.parseFloat(toString()); }
    public double doubleValue() { return Double.parseDouble(toString()); }
    public boolean equals(Object other) { return other instanceof BigInteger && compareTo((BigInteger) other) == 0; }
    public int hashCode() { int hash = 0; for (int word : mag) hash = 31 * hash + word; return hash * signum; }
    public String toString() { return digits(10); }
    public String toString(int radix) { return digits(radix < 2 || radix > 36 ? 10 : radix); }
}
