package java.lang;

import java.io.PrintStream;

public final class System {
    public static java.io.InputStream in;
    public static PrintStream out;
    public static PrintStream err;

    private System() {}

    static void connect() {
        in = keyboard();
        out = console(false);
        err = console(true);
    }

    private static native PrintStream console(boolean standardError);
    private static native java.io.InputStream keyboard();

    public static void setIn(java.io.InputStream source) { in = source; }

    public static native void arraycopy(Object source, int from, Object destination, int to, int length);
    public static native int identityHashCode(Object object);
    public static native long nanoTime();
    public static native void gc();
    public static native void runFinalization();
    public static native void loadLibrary(String name);
    public static native void exit(int status);

    /** Every run starts at the first instant of 2025, so that it can be replayed. */
    public static long currentTimeMillis() { return 1735689600000L + nanoTime() / 1000000; }

    public static native String getProperty(String key);

    public static String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value == null ? fallback : value;
    }

    public static String lineSeparator() { return "\n"; }
}
