package java.util.concurrent;

import java.util.*;

public class ConcurrentLinkedQueue<E> extends LockedQueue<E> {
    public ConcurrentLinkedQueue() { super(new LinkedList<E>()); }
    public ConcurrentLinkedQueue(Collection<? extends E> others) { this(); addAll(others); }
}
