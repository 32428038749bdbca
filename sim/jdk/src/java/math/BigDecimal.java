package java.math;

/** A whole number, and how many of its digits are behind the point. */
public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final BigDecimal ZERO = valueOf(0), ONE = valueOf(1), TEN = valueOf(10);
    public static final int ROUND_UP = 0, ROUND_DOWN = 1, ROUND_CEILING = 2, ROUND_FLOOR = 3, ROUND_HALF_UP = 4, ROUND_HALF_DOWN = 5, ROUND_HALF_EVEN = 6, ROUND_UNNECESSARY = 7;
    private final BigInteger unscaled;
    private final int scale;

    public BigDecimal(BigInteger unscaled, int scale) { this.unscaled = unscaled; this.scale = scale; }
    public BigDecimal(BigInteger value) { this(value, 0); }
    public BigDecimal(long value) { this(BigInteger.valueOf(value)); } // also int

    public BigDecimal(String text) {
        int e = Math.max(text.indexOf('e'), text.indexOf('E')), end = e < 0 ? text.length() : e, point = text.indexOf('.');
        try {
            unscaled = new BigInteger(point < 0 ? text.substring(0, end) : text.substring(0, point).concat(text.substring(point + 1, end)));
            scale = (point < 0 ? 0 : end - point - 1) - (e < 0 ? 0 : Integer.parseInt(text.substring(e + 1)));
        } catch (NumberFormatException | IndexOutOfBoundsException malformed) {
            throw new NumberFormatException();
        }
    }

    /** A double is a whole number over a power of two, and so over that power of ten once multiplied by fives. */
    public BigDecimal(double value) {
        if (Double.isNaN(value) || Double.isInfinite(value)) throw new NumberFormatException("Infinite or NaN");
        int halvings = 0, doublings = 0;
        for (; value != Math.rint(value); value *= 2) halvings++;
        for (; Math.abs(value) > 1L << 53; value /= 2) doublings++;
        unscaled = BigInteger.valueOf((long) value).shiftLeft(doublings).multiply(BigInteger.valueOf(5).pow(halvings));
        scale = halvings;
    }

    public static BigDecimal valueOf(long value) { return new BigDecimal(value); }
    public static BigDecimal valueOf(long unscaled, int scale) { return new BigDecimal(BigInteger.valueOf(unscaled), scale); }
    public static BigDecimal valueOf(double value) { return new BigDecimal(Double.toString(value)); }
    private BigInteger at(int larger) { return larger <= scale ? unscaled : unscaled.multiply(BigInteger.TEN.pow(larger - scale)); }

    public BigDecimal add(BigDecimal other) { return new BigDecimal(at(other.scale).add(other.at(scale)), Math.max(scale, other.scale)); }
    public BigDecimal subtract(BigDecimal other) { return add(other.negate()); }
    public BigDecimal multiply(BigDecimal other) { return new BigDecimal(unscaled.multiply(other.unscaled), scale + other.scale); }
    public BigDecimal multiply(BigDecimal other, MathContext context) { return multiply(other).round(context); }
    public BigDecimal remainder(BigDecimal other) { return subtract(divide(other, 0, ROUND_DOWN).multiply(other)); }
    public BigDecimal pow(int exponent) { return new BigDecimal(unscaled.pow(exponent), scale * exponent); }
    public BigDecimal negate() { return new BigDecimal(unscaled.negate(), scale); }
    public BigDecimal abs() { return signum() < 0 ? negate() : this; }
    public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }
    public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }
    public BigDecimal movePointLeft(int places) { return new BigDecimal(unscaled, scale + places).add(ZERO); }
    public BigDecimal movePointRight(int places) { return movePointLeft(-places); }
    public BigDecimal setScale(int scale) { return setScale(scale, ROUND_UNNECESSARY); }
    public BigDecimal setScale(int scale, int mode) { return divide(ONE, scale, mode); }
    public BigDecimal setScale(int scale, RoundingMode mode) { return divide(ONE, scale, mode); }
    public BigDecimal stripTrailingZeros() { return signum() == 0 ? ZERO : stripped(Integer.MIN_VALUE); }
    public BigDecimal divide(BigDecimal other, int mode) { return divide(other, scale, mode); }
    public BigDecimal divide(BigDecimal other, RoundingMode mode) { return divide(other, scale, mode); }
    public BigDecimal divide(BigDecimal other, int scale, RoundingMode mode) { return divide(other, scale, mode.ordinal()); }

    private BigDecimal stripped(int least) {
        BigDecimal n = this;
        while (n.scale > least && n.unscaled.remainder(BigInteger.TEN).signum() == 0) n = new BigDecimal(n.unscaled.divide(BigInteger.TEN), n.scale - 1);
        return n;
    }

    public BigDecimal round(MathContext context) {
        int excess = precision() - context.precision;
        return excess <= 0 || context.precision == 0 ? this : setScale(scale - excess, context.mode).round(context);
    }

    public BigDecimal divide(BigDecimal other, int places, int mode) {
        if (other.signum() == 0) throw new ArithmeticException("/ by zero");
        BigInteger over = at(places + other.scale), under = other.at(scale - places), whole = over.divide(under), rest = over.remainder(under);
        if (rest.signum() == 0) return new BigDecimal(whole, places);
        if (mode == ROUND_UNNECESSARY) throw new ArithmeticException("Rounding necessary");
        int sign = signum() * other.signum(), half = rest.abs().shiftLeft(1).compareTo(under.abs());
        boolean[] away = {true, false, sign > 0, sign < 0, half >= 0, half > 0, half > 0 || half == 0 && whole.testBit(0)};
        return new BigDecimal(away[mode] ? whole.add(BigInteger.valueOf(sign)) : whole, places);
    }

    public BigDecimal divide(BigDecimal other) {
        if (other.signum() == 0) throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
        BigDecimal quotient = divide(other, scale - other.scale + other.unscaled.bitLength(), ROUND_DOWN);
        if (quotient.multiply(other).compareTo(this) != 0) throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
        return quotient.stripped(scale - other.scale);
    }

    public BigDecimal divide(BigDecimal other, MathContext context) {
        int places = context.precision + (other.precision() - other.scale) - (precision() - scale);
        if (divide(other, places, ROUND_DOWN).precision() > context.precision) places--;
        BigDecimal quotient = divide(other, places, context.mode).round(context);
        return quotient.multiply(other).compareTo(this) == 0 ? quotient.stripped(scale - other.scale) : quotient;
    }

    public int scale() { return scale; }
    public int signum() { return unscaled.signum(); }
    public int precision() { return unscaled.abs().toString().length(); }
    public BigInteger unscaledValue() { return unscaled; }
    public BigInteger toBigInteger() { return setScale(0, ROUND_DOWN).unscaled; }
    public int intValue() { return (int) longValue(); }
    public long longValue() { return toBigInteger().longValue(); }
    public float floatValue() { return Float.parseFloat(toString()); }
    public double doubleValue() { return Double.parseDouble(toString()); }
    public int compareTo(BigDecimal other) { return subtract(other).signum(); }
    public boolean equals(Object other) { return other instanceof BigDecimal && scale == ((BigDecimal) other).scale && compareTo((BigDecimal) other) == 0; }
    public int hashCode() { return 31 * unscaled.hashCode() + scale; }

    public String toPlainString() {
        StringBuilder text = new StringBuilder(at(0).abs().toString());
        while (text.length() <= scale) text.insert(0, '0');
        if (scale > 0) text.insert(text.length() - scale, '.');
        return (signum() < 0 ? "-" : "") + text;
    }

    public String toString() {
        int exponent = precision() - 1 - scale;
        if (scale >= 0 && exponent >= -6) return toPlainString();
        return new BigDecimal(unscaled, precision() - 1).toPlainString() + (exponent < 0 ? "E" : "E+") + exponent;
    }
}
