package java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;
import jdk.internal.Deadline;

/** The waiting that all locks share. Each says by isFree and take what holding it means. */
abstract class MonitorLock implements Lock {
    final Object monitor;

    MonitorLock(Object monitor) { this.monitor = monitor; }

    abstract boolean isFree();
    abstract void take();

    public boolean tryLock() { synchronized (monitor) { if (!isFree()) return false; take(); return true; } }
    public void lockInterruptibly() throws InterruptedException { tryLock(Deadline.NEVER, TimeUnit.DAYS); }

    public void lock() {
        boolean interrupted = false;
        synchronized (monitor) { while (!tryLock()) interrupted |= Deadline.interruptedIn(monitor); }
        if (interrupted) Thread.currentThread().interrupt();
    }

    public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
        Deadline.checkInterrupt();
        synchronized (monitor) {
            try {
                for (long end = Deadline.after(timeout, unit); !tryLock(); ) if (!Deadline.await(monitor, end)) return false;
                return true;
            } catch (InterruptedException e) {
                monitor.notify(); // this thread may have been the one that an unlock woke
                throw e;
            }
        }
    }
}
