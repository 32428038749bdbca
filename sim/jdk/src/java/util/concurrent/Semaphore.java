package java.util.concurrent;

import jdk.internal.Deadline;

public class Semaphore {
    private int permits;

    public Semaphore(int permits) { this.permits = permits; }
    public Semaphore(int permits, boolean fair) { this(permits); }

    public int availablePermits() { return permits; }
    public void release() { release(1); }
    public synchronized void release(int count) { permits += count; notifyAll(); }
    public void acquire() throws InterruptedException { acquire(1); }
    public void acquire(int count) throws InterruptedException { tryAcquire(count, Deadline.NEVER, TimeUnit.DAYS); }
    public boolean tryAcquire() { return tryAcquire(1); }
    public synchronized boolean tryAcquire(int count) { if (permits < count) return false; permits -= count; return true; }
    public boolean tryAcquire(long timeout, TimeUnit unit) throws InterruptedException { return tryAcquire(1, timeout, unit); }

    public synchronized boolean tryAcquire(int count, long timeout, TimeUnit unit) throws InterruptedException {
        Deadline.checkInterrupt();
        for (long end = Deadline.after(timeout, unit); !tryAcquire(count); ) if (!Deadline.await(this, end)) return false;
        return true;
    }
}
