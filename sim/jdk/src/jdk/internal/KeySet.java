package jdk.internal;

import java.util.*;

/** A set that is the keys of any map. */
public class KeySet<E> extends AbstractSet<E> {
    private final Map<E, Boolean> map;

    public KeySet(Map<E, Boolean> map) { this.map = map; }

    public int size() { return map.size(); }
    public void clear() { map.clear(); }
    public boolean contains(Object element) { return map.containsKey(element); }
    public boolean add(E element) { return map.put(element, Boolean.TRUE) == null; }
    public boolean remove(Object element) { return map.remove(element) != null; }
    public Iterator<E> iterator() { return map.keySet().iterator(); }
}
