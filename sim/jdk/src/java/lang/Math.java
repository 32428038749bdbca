package java.lang;

public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;

    private static java.util.Random generator;

    private Math() {}

    public static double random() {
        if (generator == null) generator = new java.util.Random();
        return generator.nextDouble();
    }

    public static long abs(long a) { return a < 0 ? -a : a; } // also int
    public static float abs(float a) { return (float) abs((double) a); }
    public static double abs(double a) { return a <= 0 ? 0 - a : a; }
    public static long max(long a, long b) { return a > b ? a : b; } // also int
    public static long min(long a, long b) { return a < b ? a : b; } // also int
    public static float max(float a, float b) { return (float) max((double) a, (double) b); }
    public static float min(float a, float b) { return (float) min((double) a, (double) b); }
    public static native double max(double a, double b);
    public static native double min(double a, double b);
    public static double signum(double a) { return a > 0 ? 1 : a < 0 ? -1 : a; }
    public static float signum(float a) { return (float) signum((double) a); }

    public static native double floor(double a);
    public static native double ceil(double a);
    public static native double rint(double a);
    public static int round(float a) { return (int) floor(a + 0.5); } // since 8
    public static int round(float a) { return a == 0.49999997f ? 0 : (int) floor(a + 0.5f); } // until 7

    public static long round(double a) {
        double below = floor(a);
        return (long) (a - below >= 0.5 ? below + 1 : below);
    }

    public static native double sqrt(double a);
    public static native double cbrt(double a);
    public static native double hypot(double a, double b);
    public static native double pow(double base, double exponent);
    public static native double exp(double a);
    public static native double log(double a);
    public static native double log10(double a);
    public static native double sin(double angle);
    public static native double cos(double angle);
    public static native double tan(double angle);
    public static native double asin(double a);
    public static native double acos(double a);
    public static native double atan2(double y, double x);
    public static double atan(double a) { return atan2(a, 1); }
    public static double toRadians(double degrees) { return degrees / 180 * PI; } // until 8
    public static double toDegrees(double radians) { return radians * 180 / PI; } // until 8
    public static double toRadians(double degrees) { return degrees * (PI / 180); } // since 9
    public static double toDegrees(double radians) { return radians * (180 / PI); } // since 9

    public static int floorDiv(int a, int b) { return (int) floorDiv((long) a, (long) b); } // since 8
    public static int floorMod(int a, int b) { return a - floorDiv(a, b) * b; } // since 8
    public static long floorDiv(long a, long b) { return a % b != 0 && a < 0 != b < 0 ? a / b - 1 : a / b; } // since 8
    public static long floorMod(long a, long b) { return a - floorDiv(a, b) * b; } // since 8
    public static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); } // since 9

    public static int addExact(int a, int b) { return toIntExact((long) a + b); } // since 8
    public static int subtractExact(int a, int b) { return toIntExact((long) a - b); } // since 8
    public static int multiplyExact(int a, int b) { return toIntExact((long) a * b); } // since 8
    public static int incrementExact(int a) { return addExact(a, 1); } // since 8
    public static int decrementExact(int a) { return subtractExact(a, 1); } // since 8
    public static int negateExact(int a) { return subtractExact(0, a); } // since 8
    public static long addExact(long a, long b) { return exact(a + b, a + b < a == b < 0); } // since 8
    public static long subtractExact(long a, long b) { return exact(a - b, a - b < a == b > 0); } // since 8
    public static long incrementExact(long a) { return addExact(a, 1L); } // since 8
    public static long decrementExact(long a) { return subtractExact(a, 1L); } // since 8
    public static long negateExact(long a) { return subtractExact(0L, a); } // since 8

    public static long multiplyExact(long a, long b) { // since 8
        return b == -1 ? negateExact(a) : exact(a * b, b == 0 || a * b / b == a);
    }

    public static int toIntExact(long a) { // since 8
        if (a != (int) a) throw new ArithmeticException("integer overflow");
        return (int) a;
    }

    private static long exact(long result, boolean fits) { // since 8
        if (!fits) throw new ArithmeticException("long overflow");
        return result;
    }

    public static double sinh(double a) { return abs(a) < 1e-5 ? a + a * a * a / 6 : (exp(a) - exp(-a)) / 2; }
    public static double cosh(double a) { return (exp(a) + exp(-a)) / 2; }
    public static double tanh(double a) { return abs(a) > 20 ? signum(a) : sinh(a) / cosh(a); }
    public static double log1p(double a) { return 1 + a == 1 || a > 1e17 ? (a > 1 ? log(a) : a) : log(1 + a) * a / (1 + a - 1); }
    public static double copySign(double size, double sign) { return Double.doubleToLongBits(sign) < 0 ? -abs(size) : abs(size); }
    public static double nextUp(double a) { return a < Double.POSITIVE_INFINITY ? Double.longBitsToDouble(Double.doubleToLongBits(a + 0.0) + (a < 0 ? -1 : 1)) : a; }
    public static double ulp(double a) { return nextUp(abs(a)) - abs(a); }
    public static int clamp(long a, int least, int most) { return (int) min(max(a, least), most); } // since 21
    public static double clamp(double a, double least, double most) { return min(max(a, least), most); } // since 21
}
