package java.util.concurrent;

import java.util.*;

public class PriorityBlockingQueue<E> extends MonitorQueue<E> {
    public PriorityBlockingQueue() { this(11); }
    public PriorityBlockingQueue(int capacity) { this(capacity, null); }
    public PriorityBlockingQueue(int capacity, Comparator<? super E> order) { super(new PriorityQueue<E>(capacity, order), Integer.MAX_VALUE); }

    public void put(E element) { offer(element); }
}
