package java.util.concurrent;

public class CountDownLatch {
    private final Object lock = new Object();
    private int count;

    public CountDownLatch(int count) {
        if (count < 0) throw new IllegalArgumentException("count < 0");
        this.count = count;
    }

    public long getCount() { return count; }
    public String toString() { return super.toString() + "[Count = " + count + "]"; }

    public void countDown() {
        synchronized (lock) {
            if (count > 0 && --count == 0) lock.notifyAll();
        }
    }

    public void await() throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        synchronized (lock) {
            while (count > 0) lock.wait();
        }
    }

    public boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        long start = System.nanoTime();
        synchronized (lock) {
            while (count > 0) {
                long left = unit.toNanos(timeout) - (System.nanoTime() - start);
                if (timeout <= 0 || left <= 0) return false;
                lock.wait(left / 1000000, (int) (left % 1000000));
            }
            return true;
        }
    }
}
