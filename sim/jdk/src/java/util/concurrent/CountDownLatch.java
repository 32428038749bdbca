package java.util.concurrent;

import jdk.internal.Deadline;

public class CountDownLatch {
    private final Object lock = new Object();
    private int count;

    public CountDownLatch(int count) {
        if (count < 0) throw new IllegalArgumentException("count < 0");
        this.count = count;
    }

    public long getCount() { return count; }
    public String toString() { return super.toString() + "[Count = " + count + "]"; }
    public void countDown() { synchronized (lock) { if (count > 0 && --count == 0) lock.notifyAll(); } }
    public void await() throws InterruptedException { awaitUntil(Deadline.NEVER); }
    public boolean await(long timeout, TimeUnit unit) throws InterruptedException { return awaitUntil(Deadline.after(timeout, unit)); }

    private boolean awaitUntil(long deadline) throws InterruptedException {
        Deadline.checkInterrupt();
        synchronized (lock) { while (count > 0) if (!Deadline.await(lock, deadline)) return false; }
        return true;
    }
}
