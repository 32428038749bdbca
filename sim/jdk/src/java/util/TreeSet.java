package java.util;

public class TreeSet<E> extends MapSet<E> implements NavigableSet<E>, java.io.Serializable {
    public TreeSet() { super(new TreeMap<E, Object>()); }
    public TreeSet(Comparator<? super E> comparator) { super(new TreeMap<E, Object>(comparator)); }
    public TreeSet(Collection<? extends E> others) { this(); addAll(others); }
    public TreeSet(SortedSet<E> others) { this(others.comparator()); addAll(others); }
    TreeSet(NavigableMap<E, Object> map) { super((NodeMap<E, Object>) map); }

    private SortedNodeMap<E, Object> tree() { return (SortedNodeMap<E, Object>) map; }

    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public Comparator<? super E> comparator() { return tree().comparator(); }
    public E first() { return tree().firstKey(); }
    public E last() { return tree().lastKey(); }
    public E lower(E element) { return tree().lowerKey(element); }
    public E floor(E element) { return tree().floorKey(element); }
    public E ceiling(E element) { return tree().ceilingKey(element); }
    public E higher(E element) { return tree().higherKey(element); }
    public E pollFirst() { return tree().keyOf(tree().pollFirstEntry()); }
    public E pollLast() { return tree().keyOf(tree().pollLastEntry()); }
    public SortedSet<E> headSet(E to) { return headSet(to, false); }
    public SortedSet<E> tailSet(E from) { return tailSet(from, true); }
    public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
    public NavigableSet<E> headSet(E to, boolean inclusive) { return new TreeSet<E>(tree().headMap(to, inclusive)); }
    public NavigableSet<E> tailSet(E from, boolean inclusive) { return new TreeSet<E>(tree().tailMap(from, inclusive)); }
    public NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) { return new TreeSet<E>(tree().subMap(from, withFrom, to, withTo)); }
    public NavigableSet<E> descendingSet() { return new TreeSet<E>(tree().descendingMap()); }
    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }
}
