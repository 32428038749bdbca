package java.util;

/** A set that is the keys of a map, so each element costs a whole node. */
abstract class MapSet<E> extends AbstractSet<E> {
    private static final Object PRESENT = new Object();

    final NodeMap<E, Object> map;

    MapSet(NodeMap<E, Object> map) { this.map = map; }

    public int size() { return map.size; }
    public boolean contains(Object element) { return map.find(element) != null; }
    public boolean add(E element) { return map.put(element, PRESENT) == null; }
    public boolean remove(Object element) { return map.remove(element) != null; }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return map.keySet().iterator(); }
}
