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
        synchronized (monitor) { if (--holds == 0) { owner = null; monitor.notifyAll(); } }
        if (fair) Thread.yield();
    }

    private final class Waiters implements Condition {
        private final LinkedList<Thread> unsignalled = new LinkedList<Thread>();

        public void signal() { checkHeld(); synchronized (monitor) { unsignalled.poll(); } }
        public void signalAll() { checkHeld(); synchronized (monitor) { unsignalled.clear(); } }
        public void await() throws InterruptedException { await(Deadline.NEVER, TimeUnit.DAYS); }
        public long awaitNanos(long nanos) throws InterruptedException { long start = System.nanoTime(); await(nanos, TimeUnit.NANOSECONDS); return nanos - (System.nanoTime() - start); }

        public boolean await(long timeout, TimeUnit unit) throws InterruptedException {
            checkHeld();
            synchronized (monitor) {
                Thread self = owner;
                int held = holds;
                unsignalled.add(self);
                holds = 1;
                unlock();
                try {
                    for (long end = Deadline.after(timeout, unit); unsignalled.contains(self); ) if (!Deadline.await(monitor, end)) return false;
                    return true;
                } finally {
                    unsignalled.remove(self);
                    lock();
                    holds = held;
                }
            }
        }
    }
}
