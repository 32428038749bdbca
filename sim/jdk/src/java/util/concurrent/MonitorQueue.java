package java.util.concurrent;

import java.util.*;
import jdk.internal.Deadline;

/**
 * The waiting that all blocking queues share. Whatever makes room in a full queue wakes every thread, so in
 * any other only takers wait, and it is enough to wake one. A taker that leaves elements behind wakes the next.
 */
abstract class MonitorQueue<E> extends LockedQueue<E> implements BlockingQueue<E> {
    int capacity;

    MonitorQueue(Queue<E> items, int capacity) {
        super(items);
        if (capacity <= 0) throw new IllegalArgumentException();
        this.capacity = capacity;
    }

    /** Returns when to look again, at the latest, for an element to take. */
    long due(long deadline) { return deadline; }

    public int remainingCapacity() { return capacity - size(); }
    final boolean isFull() { return items.size() >= capacity; }
    public synchronized E poll() { if (isFull() && !items.isEmpty()) notifyAll(); return items.poll(); }
    public synchronized boolean offer(E element) { if (isFull()) return false; notify(); return super.offer(element); }
    public synchronized int drainTo(Collection<? super E> target) { int count = 0; for (E head; (head = poll()) != null; count++) target.add(head); return count; }
    public void put(E element) throws InterruptedException { offer(element, Deadline.NEVER, TimeUnit.NANOSECONDS); }
    public E take() throws InterruptedException { return poll(Deadline.NEVER, TimeUnit.NANOSECONDS); }

    public synchronized boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException {
        Deadline.checkInterrupt();
        for (long end = Deadline.after(timeout, unit); !offer(element); ) if (!Deadline.await(this, end)) return false;
        return true;
    }

    public synchronized E poll(long timeout, TimeUnit unit) throws InterruptedException {
        Deadline.checkInterrupt();
        try {
            for (long end = Deadline.after(timeout, unit); ; Deadline.await(this, due(end))) {
                E head = poll();
                if (head != null || System.nanoTime() >= end) return head;
            }
        } finally {
            if (!items.isEmpty()) notify();
        }
    }
}
