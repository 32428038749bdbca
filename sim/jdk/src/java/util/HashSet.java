package java.util;

public class HashSet<E> extends MapSet<E> implements Set<E>, java.io.Serializable {
    public HashSet() { super(new HashMap<E, Object>()); }
    public HashSet(int capacity) { this(capacity, 0.75f); }
    public HashSet(int capacity, float loadFactor) { super(new HashMap<E, Object>(capacity, loadFactor)); }

    public HashSet(Collection<? extends E> others) {
        this(Math.max((int) (others.size() / 0.75f) + 1, 16)); // until 18
        this(Math.max((int) Math.ceil(others.size() / 0.75), 16)); // since 19
        addAll(others);
    }

    HashSet(LinkedHashMap<E, Object> map) { super(map); }

    public Object clone() { return new HashSet<E>(this); }
}
