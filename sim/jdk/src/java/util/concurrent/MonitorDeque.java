package java.util.concurrent;

import java.util.*;

abstract class MonitorDeque<E> extends MonitorQueue<E> implements Deque<E> {
    MonitorDeque(int capacity) { super(new LinkedList<E>(), capacity); }

    private Deque<E> ends() { return (Deque<E>) items; }
    public synchronized boolean offerFirst(E element) { return offer(element) && ends().offerFirst(ends().pollLast()); }
    public synchronized E pollLast() { notifyAll(); return ends().pollLast(); }
    public synchronized E removeLast() { notifyAll(); return ends().removeLast(); }
    public synchronized E peekLast() { return ends().peekLast(); }
    public synchronized E getLast() { return ends().getLast(); }
    public synchronized Iterator<E> descendingIterator() { return new LinkedList<E>(items).descendingIterator(); }
    public void addFirst(E element) { if (!offerFirst(element)) throw new IllegalStateException("Deque full"); }
    public void addLast(E element) { add(element); }
    public void push(E element) { addFirst(element); }
    public boolean offerLast(E element) { return offer(element); }
    public E pollFirst() { return poll(); }
    public E removeFirst() { return remove(); }
    public E pop() { return remove(); }
    public E peekFirst() { return peek(); }
    public E getFirst() { return element(); }
}
