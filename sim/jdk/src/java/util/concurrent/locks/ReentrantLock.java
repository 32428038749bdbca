package java.util.concurrent.locks;

import java.util.LinkedList;
import java.util.concurrent.TimeUnit;
import jdk.internal.Deadline;

public class ReentrantLock extends MonitorLock implements Lock, java.io.Serializable {
    private final boolean fair;
    private Thread owner;
    private int holds;

    public ReentrantLock() { this(false); }
    public ReentrantLock(boolean fair) { super(new Object()); this.fair = fair; }

    boolean isFree() { return owner == null || isHeldByCurrentThread(); }
    void take() { owner = Thread.currentThread(); holds++; }
    private void checkHeld() { if (!isHeldByCurrentThread()) throw new IllegalMonitorStateException(); }

    public final boolean isFair() { return fair; }
    public boolean isLocked() { return owner != null; }
    public boolean isHeldByCurrentThread() { return owner == Thread.currentThread(); }
    public int getHoldCount() { return isHeldByCurrentThread() ? holds : 0; }
    public Condition newCondition() { return new Waiters(); }
    public String toString() { return super.toString() + (owner == null ? "[Unlocked]" : "[Locked by thread " + owner.getName() + "]"); }

    public void unlock() {
        checkHeld();
        synchronized (monitor) { if (--holds == 0) { owner = null; monitor.notify(); } }
        if (fair) Thread.yield();
    }

    /** What one thread waits on in a condition. */
    private static final class Signal {
        boolean given;

        synchronized void give() { given = true; notify(); }
        synchronized void await(long deadline) throws InterruptedException { while (!given && Deadline.await(this, deadline)); }
    }

    private final class Waiters implements Condition {
        private final LinkedList<Signal> awaited = new LinkedList<Signal>(); // guarded by the lock

        public void signal() { checkHeld(); if (!awaited.isEmpty()) awaited.poll().give(); }
        public void signalAll() { do signal(); while (!awaited.isEmpty()); }
        public void await() throws InterruptedException { await(Deadline.NEVER, TimeUnit.DAYS); }
        public long awaitNanos(long nanos) throws InterruptedException { long start = System.nanoTime(); await(nanos, TimeUnit.NANOSECONDS); return nanos - (System.nanoTime() - start); }

        public boolean await(long timeout, TimeUnit unit) throws InterruptedException {
            checkHeld();
            Signal signal = new Signal();
            int held = holds;
            boolean interrupted = false;
            awaited.add(signal);
            holds = 1;
            unlock();
            try { signal.await(Deadline.after(timeout, unit)); } catch (InterruptedException e) { interrupted = true; }
            lock();
            holds = held;
            if (!signal.given) awaited.remove(signal);
            if (interrupted && !signal.given) throw new InterruptedException();
            if (interrupted) owner.interrupt(); // a signal is never lost to an interrupt
            return signal.given;
        }
    }
}
