package java.util;

public class TreeSet<E> extends MapSet<E> implements Set<E>, java.io.Serializable {
    public TreeSet() { super(new TreeMap<E, Object>()); }
    public TreeSet(Comparator<? super E> comparator) { super(new TreeMap<E, Object>(comparator)); }

    public TreeSet(Collection<? extends E> others) {
        this(others instanceof TreeSet ? ((TreeSet<E>) others).comparator() : null);
        addAll(others);
    }

    private TreeMap<E, Object> tree() { return (TreeMap<E, Object>) map; }
    public Comparator<? super E> comparator() { return tree().comparator(); }
    public E first() { return tree().firstKey(); }
    public E last() { return tree().lastKey(); }
    public E lower(E element) { return tree().lowerKey(element); }
    public E floor(E element) { return tree().floorKey(element); }
    public E ceiling(E element) { return tree().ceilingKey(element); }
    public E higher(E element) { return tree().higherKey(element); }
    public E pollFirst() { return isEmpty() ? null : tree().pollFirstEntry().getKey(); }
    public E pollLast() { return isEmpty() ? null : tree().pollLastEntry().getKey(); }
}
