package java.util;

public abstract class AbstractMap<K, V> implements Map<K, V> {
    private Set<K> keySet;
    private Collection<V> values;

    protected AbstractMap() {}

    public abstract Set<Map.Entry<K, V>> entrySet();
    public int size() { return entrySet().size(); }
    public boolean isEmpty() { return size() == 0; }
    public void clear() { entrySet().clear(); }
    public boolean containsKey(Object key) { return find(key) != null; }
    public boolean containsValue(Object value) { return values().contains(value); }
    public V put(K key, V value) { throw new UnsupportedOperationException(); }

    /** Returns the entry for a key, or null. The library's own maps know faster ways. */
    Map.Entry<K, V> find(Object key) {
        for (Map.Entry<K, V> entry : entrySet()) {
            if (Objects.equals(key, entry.getKey())) return entry;
        }
        return null;
    }

    public V get(Object key) {
        Map.Entry<K, V> entry = find(key);
        return entry == null ? null : entry.getValue();
    }

    public V remove(Object key) {
        Map.Entry<K, V> entry = find(key);
        if (entry == null) return null;
        V old = entry.getValue();
        entrySet().remove(entry);
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        for (Map.Entry<K, V> entry : ((Map<K, V>) other).entrySet()) put(entry.getKey(), entry.getValue());
    }

    public Set<K> keySet() {
        if (keySet == null) keySet = new KeySet<K>(this);
        return keySet;
    }

    public Collection<V> values() {
        if (values == null) values = new Values<V>(this);
        return values;
    }

    /** Makes a shallow copy forget the original's views. */
    final void dropViews() {
        keySet = null;
        values = null;
    }

    public int hashCode() { return entrySet().hashCode(); }
    public boolean equals(Object other) { return other instanceof Map && entrySet().equals(((Map<?, ?>) other).entrySet()); }

    public String toString() {
        if (isEmpty()) return "{}";
        StringBuilder text = new StringBuilder();
        String before = "{";
        for (Map.Entry<K, V> entry : entrySet()) {
            text.append(before).append(shown(entry.getKey())).append('=').append(shown(entry.getValue()));
            before = ", ";
        }
        return text.append('}').toString();
    }

    private Object shown(Object part) { return part == this ? "(this Map)" : part; }

    // Map's compute and merge methods read with prepare and write with settle. A HashMap
    // treats them unlike put, and that shows in its order of iteration.

    static <V> V prepare(Map<?, V> map, Object key) { // since 8
        if (map instanceof HashMap) ((HashMap<?, V>) map).growIfOverfull();
        return map.get(key);
    }

    static <K, V> V settle(Map<K, V> map, K key, V value) { // since 8
        if (value == null) map.remove(key);
        else if (map instanceof HashMap) ((HashMap<K, V>) map).putInFront(key, value);
        else map.put(key, value);
        return value;
    }

    /** What all entries have in common. It has no fields, so it adds nothing to their size. */
    abstract static class BaseEntry<K, V> implements Map.Entry<K, V> {
        public int hashCode() { return Objects.hashCode(getKey()) ^ Objects.hashCode(getValue()); }
        public String toString() { return getKey() + "=" + getValue(); }

        public boolean equals(Object other) {
            if (!(other instanceof Map.Entry)) return false;
            Map.Entry<?, ?> that = (Map.Entry<?, ?>) other;
            return Objects.equals(getKey(), that.getKey()) && Objects.equals(getValue(), that.getValue());
        }
    }

    public static class SimpleEntry<K, V> extends BaseEntry<K, V> {
        final K key;
        V value;

        public SimpleEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public K getKey() { return key; }
        public V getValue() { return value; }

        public V setValue(V replacement) {
            V old = value;
            value = replacement;
            return old;
        }
    }

    public static class SimpleImmutableEntry<K, V> extends SimpleEntry<K, V> {
        public SimpleImmutableEntry(K key, V value) { super(key, value); }

        public V setValue(V replacement) { throw new UnsupportedOperationException(); }
    }

    private static final class KeySet<K> extends AbstractSet<K> {
        private final Map<K, ?> map;

        KeySet(Map<K, ?> map) { this.map = map; }

        public int size() { return map.size(); }
        public void clear() { map.clear(); }
        public boolean contains(Object key) { return map.containsKey(key); }
        public Iterator<K> iterator() { return new PartIterator<K>(map, true); }

        public boolean remove(Object key) {
            int before = map.size();
            map.remove(key);
            return map.size() != before;
        }
    }

    private static final class Values<V> extends AbstractCollection<V> {
        private final Map<?, V> map;

        Values(Map<?, V> map) { this.map = map; }

        public int size() { return map.size(); }
        public Iterator<V> iterator() { return new PartIterator<V>(map, false); }
    }

    private static final class PartIterator<T> implements Iterator<T> {
        private final Iterator<Map.Entry<T, T>> entries;
        private final boolean keys;

        PartIterator(Map<?, ?> map, boolean keys) {
            this.entries = ((Map<T, T>) map).entrySet().iterator();
            this.keys = keys;
        }

        public boolean hasNext() { return entries.hasNext(); }
        public T next() { return keys ? entries.next().getKey() : entries.next().getValue(); }
        public void remove() { entries.remove(); }
    }
}
