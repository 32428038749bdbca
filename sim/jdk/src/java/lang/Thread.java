package java.lang;

/** A thread of the program. The scheduling is the VM's; joining and interrupting are written here. */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable thrown);
    }

    private static int unnamed;
    private static long created;
    private static UncaughtExceptionHandler defaultHandler;

    private final long id;
    private String name;
    private Runnable target;
    private ThreadGroup group; // null for main
    private int priority = NORM_PRIORITY;
    private int stackKilobytes; // 0 for what -Xss says
    private boolean daemon, started, ended;
    private boolean interrupted; // the VM reads this, so that no interrupt falls between a check and a sleep
    private UncaughtExceptionHandler handler;
    private ClassLoader contextClassLoader; // null stands for the application's
    ThreadLocal.ThreadLocalMap threadLocals;

    private Thread(long id) {
        this.id = id;
        name = "main";
        started = true;
    }

    public Thread() { this((Runnable) null); }
    public Thread(Runnable target) { this(target, "Thread-" + nextNumber()); }
    public Thread(ThreadGroup group, Runnable target) { this(group, target, "Thread-" + nextNumber()); }
    public Thread(ThreadGroup group, Runnable target, String name) { this(target, name); if (group != null) this.group = group; }
    public Thread(ThreadGroup group, String name) { this(group, null, name); }
    public Thread(ThreadGroup group, Runnable target, String name, long stackSize) { this(group, target, name); stackKilobytes = (int) Math.min(stackSize / 1024, 1 << 20); }
    public Thread(String name) { this((Runnable) null, name); }

    public Thread(Runnable target, String name) {
        if (name == null) throw new NullPointerException("name cannot be null");
        Thread parent = currentThread();
        this.target = target;
        this.name = name;
        id = nextId();
        group = parent.group;
        daemon = parent.daemon;
        priority = parent.priority;
        contextClassLoader = parent.contextClassLoader;
        if (parent.threadLocals != null) parent.threadLocals.bequeath(this);
    }

    private static synchronized int nextNumber() { return unnamed++; }

    // The JVM's own threads have taken the numbers below.
    private static synchronized long nextId() { return 9 + created++; } // until 18
    private static synchronized long nextId() { return 20 + created++; } // since 19

    public static Thread currentThread() {
        if (current() == null) new Thread(1).adopt();
        return current();
    }

    private static native Thread current();
    private native void adopt();

    public synchronized void start() {
        if (started) throw new IllegalThreadStateException();
        spawn(name, daemon, stackKilobytes);
        started = true;
    }

    private native void spawn(String name, boolean daemon, int stackKilobytes);

    public void run() {
        if (target != null) target.run();
    }

    synchronized void exit() {
        target = null;
        threadLocals = null;
        ended = true;
        notifyAll();
    }

    /** Hands an exception to the handler, and reports whether there was one. */
    boolean handle(Throwable thrown) {
        UncaughtExceptionHandler chosen = handler != null ? handler : defaultHandler;
        if (chosen != null) chosen.uncaughtException(this, thrown);
        return chosen != null;
    }

    public final void join() throws InterruptedException { join(0); }

    public final synchronized void join(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        long start = System.nanoTime();
        while (isAlive()) {
            long left = millis - (System.nanoTime() - start) / 1000000;
            if (millis > 0 && left <= 0) return;
            wait(millis == 0 ? 0 : left);
        }
    }

    public static void sleep(long millis) throws InterruptedException { sleep(millis, 0); }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        checkTimeout(millis, nanos);
        pause(millis, nanos);
        if (current() != null && interrupted()) throw new InterruptedException("sleep interrupted");
    }

    static void checkTimeout(long millis, int nanos) {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        if (nanos < 0 || nanos > 999999) throw new IllegalArgumentException("nanosecond timeout value out of range");
    }

    private static native void pause(long millis, int nanos);

    public void interrupt() {
        interrupted = true;
        wake();
    }

    private native void wake();

    public static boolean interrupted() {
        Thread current = currentThread();
        if (!current.interrupted) return false;
        current.interrupted = false;
        return true;
    }

    public State getState() {
        if (!started) return State.NEW;
        return ended ? State.TERMINATED : State.valueOf(state());
    }

    private native String state();

    public final void setName(String name) {
        if (name == null) throw new NullPointerException("name cannot be null");
        this.name = name;
        rename(name);
    }

    private native void rename(String name);

    public final void setDaemon(boolean daemon) {
        if (isAlive()) throw new IllegalThreadStateException();
        this.daemon = daemon;
    }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) throw new IllegalArgumentException();
        this.priority = priority;
    }

    public static native void yield();
    public static native boolean holdsLock(Object object);
    public static void dumpStack() { new Exception("Stack trace").printStackTrace(); }
    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) { defaultHandler = handler; }
    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) { this.handler = handler; }
    public StackTraceElement[] getStackTrace() { return StackTraceElement.of(backtrace()); }
    private native Object backtrace();
    public boolean isInterrupted() { return interrupted; }
    public final String getName() { return name; }
    public ClassLoader getContextClassLoader() { return contextClassLoader != null ? contextClassLoader : ClassLoader.getSystemClassLoader(); }
    public void setContextClassLoader(ClassLoader loader) { contextClassLoader = loader; }
    public long getId() { return id; }
    public final long threadId() { return id; } // since 19
    public final int getPriority() { return priority; }
    public final boolean isDaemon() { return daemon; }
    public final boolean isAlive() { return started && !ended; }
    public String toString() { return "Thread[" + name + describe(); } // until 18
    public String toString() { return "Thread[#" + id + "," + name + describe(); } // since 19
    private String describe() { return "," + priority + (ended ? ",]" : "," + (group == null ? "main" : group.getName()) + "]"); }

    /** Returns the threads that are alive, but for a main thread that has not yet needed its Thread object. */
    static native Thread[] all();

    public final ThreadGroup getThreadGroup() { return ended ? null : group != null ? group : ThreadGroup.MAIN; }
    public UncaughtExceptionHandler getUncaughtExceptionHandler() { return handler != null ? handler : ThreadGroup.MAIN; }
    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() { return defaultHandler; }
    public final void join(long millis, int nanos) throws InterruptedException { join(nanos > 0 ? millis + 1 : millis); }
    public final boolean isVirtual() { return false; } // since 21
    public static int activeCount() { return currentThread().getThreadGroup().activeCount(); }
    public static int enumerate(Thread[] into) { return currentThread().getThreadGroup().enumerate(into); }
    public static void onSpinWait() {} // since 9
    public static void sleep(java.time.Duration time) throws InterruptedException { sleep(time.toMillis(), time.getNano() % 1000000); } // since 19

    /** The JVM's own threads start when first needed, and a program that lists the threads needs them. */
    private static void startOwnThreads() {
        try { Class.forName("java.lang.ref.Reference$Handler"); Class.forName("java.lang.ref.Finalizer"); } catch (ClassNotFoundException e) { throw new AssertionError(e); }
        Thread.yield();
    }

    public static java.util.Map<Thread, StackTraceElement[]> getAllStackTraces() {
        java.util.Map<Thread, StackTraceElement[]> traces = new java.util.HashMap<Thread, StackTraceElement[]>();
        startOwnThreads();
        for (Thread thread : all()) traces.put(thread, thread.getStackTrace());
        return traces;
    }

    public static Builder ofPlatform() { return new Builder(); } // since 21

    public static final class Builder { // since 21
        private String name;
        private boolean daemon;

        Builder() {}

        public Builder name(String name) { this.name = name; return this; }
        public Builder daemon(boolean daemon) { this.daemon = daemon; return this; }
        public Builder daemon() { return daemon(true); }
        public Thread unstarted(Runnable work) { Thread thread = name == null ? new Thread(work) : new Thread(work, name); thread.daemon |= daemon; return thread; }
        public Thread start(Runnable work) { Thread thread = unstarted(work); thread.start(); return thread; }
    }
}
