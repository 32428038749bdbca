package java.util.concurrent;

import java.util.LinkedList;

/** It has room for one element for each thread that is waiting to take. */
public class SynchronousQueue<E> extends MonitorQueue<E> {
    public SynchronousQueue() { super(new LinkedList<E>(), 1); capacity = 0; }

    public int size() { return 0; }
    public int remainingCapacity() { return 0; }

    public synchronized E poll(long timeout, TimeUnit unit) throws InterruptedException {
        if (isFull()) notifyAll();
        capacity++;
        try {
            return super.poll(timeout, unit);
        } catch (InterruptedException e) {
            if (items.size() < capacity) throw e;
            Thread.currentThread().interrupt(); // an element has been handed over already
            return poll();
        } finally {
            capacity--;
        }
    }
}
