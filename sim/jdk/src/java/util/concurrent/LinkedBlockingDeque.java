package java.util.concurrent;

import java.util.LinkedList;

public class LinkedBlockingDeque<E> extends MonitorDeque<E> implements BlockingDeque<E> {
    public LinkedBlockingDeque() { this(Integer.MAX_VALUE); }
    public LinkedBlockingDeque(int capacity) { super(capacity); }

    public void putLast(E element) throws InterruptedException { put(element); }
    public E takeFirst() throws InterruptedException { return take(); }
    public synchronized void putFirst(E element) throws InterruptedException { while (!offerFirst(element)) wait(); }
    public synchronized E takeLast() throws InterruptedException { while (isEmpty()) wait(); return pollLast(); }
}
