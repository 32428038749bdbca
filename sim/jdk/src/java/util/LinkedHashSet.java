package java.util;

public class LinkedHashSet<E> extends HashSet<E> implements Set<E> {
    public LinkedHashSet() { this(16); }
    public LinkedHashSet(int capacity) { super(new LinkedHashMap<E, Object>(capacity)); }

    public LinkedHashSet(Collection<? extends E> others) {
        this(Math.max(2 * others.size(), 11));
        addAll(others);
    }
}
