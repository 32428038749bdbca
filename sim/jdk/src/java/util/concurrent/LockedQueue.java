package java.util.concurrent;

import java.util.*;
import jdk.internal.Snapshot;

/** An ordinary queue behind a lock. A LinkedList's nodes are as large as those of the JDK's concurrent queues. */
abstract class LockedQueue<E> extends AbstractQueue<E> {
    final Queue<E> items;

    LockedQueue(Queue<E> items) { this.items = items; }

    public synchronized int size() { return items.size(); }
    public synchronized E peek() { return items.peek(); }
    public synchronized E poll() { return items.poll(); }
    public synchronized boolean offer(E element) { return items.offer(Objects.requireNonNull(element)); }
    public synchronized boolean remove(Object element) { notifyAll(); return items.remove(element); }
    public synchronized <T> T[] toArray(T[] array) { return items.toArray(array); }
    public synchronized Iterator<E> iterator() { return new Snapshot<E>(this, items.toArray()); }
}
