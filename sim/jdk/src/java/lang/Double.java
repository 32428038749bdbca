package java.lang;

public final class Double extends Number implements Comparable<Double> {
    public static final Class<Double> TYPE = double.class;
    public static final double POSITIVE_INFINITY = 1.0 / 0.0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0.0;
    public static final double NaN = 0.0 / 0.0;
    public static final double MAX_VALUE = 1.7976931348623157E308;
    public static final double MIN_NORMAL = 2.2250738585072014E-308;
    public static final double MIN_VALUE = 4.9E-324;
    public static final int SIZE = 64;
    public static final int BYTES = 8; // since 8

    private final double value;

    public Double(double value) { this.value = value; }
    public Double(String text) { value = parseDouble(text); }

    public static Double valueOf(double value) { return new Double(value); }
    public static Double valueOf(String text) { return new Double(text); }
    public static double parseDouble(String text) { return parse(text, SIZE); }
    public static String toString(double value) { return print(value, SIZE); }

    // These serve Float too, which gives its own size.
    static native double parse(String text, int bits);
    static native String print(double value, int bits);

    public static native long doubleToLongBits(double value);
    public static native double longBitsToDouble(long bits);
    public static long doubleToRawLongBits(double value) { return doubleToLongBits(value); }
    public static boolean isNaN(double value) { return value != value; }
    public static boolean isInfinite(double value) { return Math.abs(value) == POSITIVE_INFINITY; }
    public static boolean isFinite(double value) { return Math.abs(value) < POSITIVE_INFINITY; } // since 8
    public static int hashCode(double value) { return Long.fold(doubleToLongBits(value)); } // since 8
    public static double sum(double a, double b) { return a + b; } // since 8
    public static double max(double a, double b) { return Math.max(a, b); } // since 8
    public static double min(double a, double b) { return Math.min(a, b); } // since 8

    /** Unlike the operators, puts -0.0 before 0.0 and NaN last. */
    public static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }

    public long longValue() { return (long) value; } // also int, float, double
    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }
    public int hashCode() { return Long.fold(doubleToLongBits(value)); }
    public boolean equals(Object other) { return other instanceof Double && compareTo((Double) other) == 0; }
    public int compareTo(Double other) { return compare(value, other.value); }
    public String toString() { return toString(value); }

    public static String toHexString(double value) {
        if (isNaN(value) || isInfinite(value)) return toString(value);
        long bits = doubleToLongBits(value), exponent = bits >> 52 & 0x7FF;
        String fraction = Long.toHexString(bits & (1L << 52) - 1 | 1L << 52).substring(1).replaceFirst("(.)0*$", "$1");
        return (bits < 0 ? "-0x" : "0x") + Math.min(exponent, 1) + "." + fraction + "p" + (value == 0 ? 0 : Math.max(exponent, 1) - 1023);
    }
}
