package jdk.internal;

import java.util.concurrent.TimeUnit;

/** All that blocks in java.util.concurrent waits on a monitor, until a value of System.nanoTime. */
public final class Deadline {
    public static final long NEVER = Long.MAX_VALUE;

    public static long after(long timeout, TimeUnit unit) { return unit.toNanos(timeout) > NEVER / 2 ? NEVER : System.nanoTime() + unit.toNanos(timeout); }
    public static void checkInterrupt() throws InterruptedException { if (Thread.interrupted()) throw new InterruptedException(); }

    /** Waits once, or returns false if the time is up. */
    public static boolean await(Object lock, long deadline) throws InterruptedException {
        long left = deadline == NEVER ? 0 : deadline - System.nanoTime();
        if (left <= 0 && deadline != NEVER) return false;
        lock.wait(left / 1000000, (int) (left % 1000000));
        return true;
    }

    /** Waits once, and reports an interrupt instead of throwing it. */
    public static boolean interruptedIn(Object lock) {
        try { lock.wait(); return false; } catch (InterruptedException e) { return true; }
    }
}
