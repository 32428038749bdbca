package java.util;

/** What the library's maps share: a count, and iteration by going from one node to the next. */
abstract class NodeMap<K, V> extends AbstractMap<K, V> {
    int size;
    int modCount;
    Set<Map.Entry<K, V>> entrySet;

    /** Returns the node after the given one, the first if that is null, and null at the end. */
    abstract Map.Entry<K, V> after(Map.Entry<K, V> node);
    abstract void delete(Map.Entry<K, V> node);

    public int size() { return size; }

    public V remove(Object key) {
        Map.Entry<K, V> node = find(key);
        if (node == null) return null;
        delete(node);
        return node.getValue();
    }

    public Set<Map.Entry<K, V>> entrySet() {
        if (entrySet == null) entrySet = new EntrySet<K, V>(this);
        return entrySet;
    }

    private static final class EntrySet<K, V> extends AbstractSet<Map.Entry<K, V>> {
        private final NodeMap<K, V> map;

        EntrySet(NodeMap<K, V> map) { this.map = map; }

        public int size() { return map.size(); }
        public Iterator<Map.Entry<K, V>> iterator() { return new EntryIterator<K, V>(map); }

        public boolean contains(Object entry) {
            return entry instanceof Map.Entry && entry.equals(map.find(((Map.Entry<?, ?>) entry).getKey()));
        }
    }

    private static final class EntryIterator<K, V> implements Iterator<Map.Entry<K, V>> {
        private final NodeMap<K, V> map;
        private Map.Entry<K, V> current;
        private Map.Entry<K, V> next;
        private int expectedModCount;

        EntryIterator(NodeMap<K, V> map) {
            this.map = map;
            next = map.after(null);
            expectedModCount = map.modCount;
        }

        public boolean hasNext() { return next != null; }

        public Map.Entry<K, V> next() {
            if (map.modCount != expectedModCount) throw new ConcurrentModificationException();
            if (next == null) throw new NoSuchElementException();
            current = next;
            next = map.after(current);
            return current;
        }

        public void remove() {
            if (current == null) throw new IllegalStateException();
            if (map.modCount != expectedModCount) throw new ConcurrentModificationException();
            map.delete(current);
            current = null;
            expectedModCount = map.modCount;
        }
    }
}
