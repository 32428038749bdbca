package java.util.concurrent;

import java.util.LinkedList;

public class LinkedBlockingDeque<E> extends MonitorQueue<E> {
    public LinkedBlockingDeque() { this(Integer.MAX_VALUE); }
    public LinkedBlockingDeque(int capacity) { super(new LinkedList<E>(), capacity); }
}
