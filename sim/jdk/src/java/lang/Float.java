package java.lang;

public final class Float extends Number implements Comparable<Float> {
    public static final Class<Float> TYPE = float.class;
    public static final float POSITIVE_INFINITY = 1f / 0f;
    public static final float NEGATIVE_INFINITY = -1f / 0f;
    public static final float NaN = 0f / 0f;
    public static final float MAX_VALUE = 3.4028235E38f;
    public static final float MIN_NORMAL = 1.17549435E-38f;
    public static final float MIN_VALUE = 1.4E-45f;
    public static final int SIZE = 32;
    public static final int BYTES = 4; // since 8

    private final float value;

    public Float(float value) { this.value = value; }
    public Float(double value) { this.value = (float) value; }
    public Float(String text) { value = parseFloat(text); }

    public static Float valueOf(float value) { return new Float(value); }
    public static Float valueOf(String text) { return new Float(text); }
    public static float parseFloat(String text) { return (float) Double.parse(text, SIZE); }
    public static String toString(float value) { return Double.print(value, SIZE); }

    public static native int floatToIntBits(float value);
    public static native float intBitsToFloat(int bits);
    public static int floatToRawIntBits(float value) { return floatToIntBits(value); }
    public static int compare(float a, float b) { return Double.compare(a, b); }
    public static boolean isNaN(float value) { return value != value; }
    public static boolean isInfinite(float value) { return Double.isInfinite(value); }
    public static boolean isFinite(float value) { return Double.isFinite(value); } // since 8
    public static int hashCode(float value) { return floatToIntBits(value); } // since 8
    public static float sum(float a, float b) { return a + b; } // since 8
    public static float max(float a, float b) { return Math.max(a, b); } // since 8
    public static float min(float a, float b) { return Math.min(a, b); } // since 8

    public long longValue() { return (long) value; } // also int, float, double
    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }
    public int hashCode() { return floatToIntBits(value); }
    public boolean equals(Object other) { return other instanceof Float && compareTo((Float) other) == 0; }
    public int compareTo(Float other) { return compare(value, other.value); }
    public String toString() { return toString(value); }
}
