package java.util.concurrent;

import java.util.*;

public class CopyOnWriteArraySet<E> extends AbstractSet<E> {
    private final CopyOnWriteArrayList<E> list = new CopyOnWriteArrayList<E>();

    public int size() { return list.size(); }
    public void clear() { list.clear(); }
    public boolean add(E element) { return list.addIfAbsent(element); }
    public boolean remove(Object element) { return list.remove(element); }
    public Iterator<E> iterator() { return list.iterator(); }
}
