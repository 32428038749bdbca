package java.lang;

import java.io.PrintStream;

public final class System {
    public static PrintStream out;
    public static PrintStream err;

    private System() {}

    static void connect(int outDescriptor, int errDescriptor) {
        out = PrintStream.console(outDescriptor);
        err = PrintStream.console(errDescriptor);
    }

    public static native void arraycopy(Object source, int from, Object destination, int to, int length);
    public static native int identityHashCode(Object object);
    public static native long nanoTime();
    public static native void gc();
    public static native void exit(int status);

    /** Every run starts at the first instant of 2025, so that it can be replayed. */
    public static long currentTimeMillis() { return 1735689600000L + nanoTime() / 1000000; }

    public static String lineSeparator() { return "\n"; }
}
