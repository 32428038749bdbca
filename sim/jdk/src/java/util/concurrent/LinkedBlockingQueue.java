package java.util.concurrent;

import java.util.LinkedList;

public class LinkedBlockingQueue<E> extends MonitorQueue<E> {
    public LinkedBlockingQueue() { this(Integer.MAX_VALUE); }
    public LinkedBlockingQueue(int capacity) { super(new LinkedList<E>(), capacity); }
}
