package java.util.concurrent.locks;

import java.util.*;
import java.util.concurrent.TimeUnit;
import jdk.internal.Deadline;

public class LockSupport {
    private static final Map<Thread, Thread.State> permits = new WeakHashMap<Thread, Thread.State>();

    private LockSupport() {}

    public static void unpark(Thread thread) { synchronized (permits) { permits.put(thread, Thread.State.RUNNABLE); permits.notifyAll(); } }
    public static void park() { parkNanos(Deadline.NEVER); }
    public static void park(Object blocker) { park(); }

    public static void parkNanos(long nanos) {
        long end = Deadline.after(nanos, TimeUnit.NANOSECONDS);
        try {
            synchronized (permits) { while (permits.remove(Thread.currentThread()) == null && Deadline.await(permits, end)) {} }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
