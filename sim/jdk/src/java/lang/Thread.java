package java.lang;

/** The main thread, which is the only one. */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    private static Thread main;

    private String name = "main";
    private boolean interrupted;

    private Thread() {}

    public static Thread currentThread() {
        if (main == null) main = new Thread();
        return main;
    }

    public static void sleep(long millis) throws InterruptedException { sleep(millis, 0); }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        if (nanos < 0 || nanos > 999999) throw new IllegalArgumentException("nanosecond timeout value out of range");
        if (main != null && interrupted()) throw new InterruptedException("sleep interrupted");
        pause(millis, nanos);
    }

    private static native void pause(long millis, int nanos);

    public static boolean interrupted() {
        Thread current = currentThread();
        boolean was = current.interrupted;
        current.interrupted = false;
        return was;
    }

    public static void yield() {}
    public static void dumpStack() { new Exception("Stack trace").printStackTrace(); }
    public StackTraceElement[] getStackTrace() { return new Exception().getStackTrace(); }
    public void run() {}
    public void interrupt() { interrupted = true; }
    public boolean isInterrupted() { return interrupted; }
    public final String getName() { return name; }
    public final void setName(String name) { this.name = name.toString(); }
    public long getId() { return 1; }
    public final long threadId() { return 1; } // since 19
    public final int getPriority() { return NORM_PRIORITY; }
    public final boolean isDaemon() { return false; }
    public final boolean isAlive() { return true; }
    public String toString() { return "Thread[" + name + ",5,main]"; } // until 18
    public String toString() { return "Thread[#1," + name + ",5,main]"; } // since 19
}
