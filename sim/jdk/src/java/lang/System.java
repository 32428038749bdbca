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

    public static void setOut(PrintStream stream) { out = stream; }
    public static void setErr(PrintStream stream) { err = stream; }
    public static void setIn(java.io.InputStream source) { in = source; }

    public static native void arraycopy(Object source, int from, Object destination, int to, int length);
    public static native int identityHashCode(Object object);
    public static native long nanoTime();
    public static native void gc();
    public static native void runFinalization();
    public static native void loadLibrary(String name);
    public static void exit(int status) { runHooks(); halt(status); }
    private static native void runHooks();
    static native void halt(int status);

    /** Every run starts at the first instant of 2025, so that it can be replayed. */
    public static long currentTimeMillis() { return 1735689600000L + nanoTime() / 1000000; }

    /** Its own class, so that a program which sets no property pays for no table. */
    private static final class Settings {
        static final java.util.Properties all = new java.util.Properties();

        static {
            for (String key : propertyNames().split("\n")) all.put(key, givenProperty(key));
        }

        static String find(String key) { return all.getProperty(key); }
    }

    private static native String propertyNames();
    private static native String givenProperty(String key);
    public static native String getProperty(String key);
    public static java.util.Properties getProperties() { return Settings.all; }
    public static String setProperty(String key, String value) { return (String) Settings.all.put(key, value); }
    public static String clearProperty(String key) { return (String) Settings.all.remove(key); }
    public static String getenv(String name) { return null; }
    public static java.util.Map<String, String> getenv() { return java.util.Collections.emptyMap(); }

    public static String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value == null ? fallback : value;
    }

    public static String lineSeparator() { return "\n"; }
}
