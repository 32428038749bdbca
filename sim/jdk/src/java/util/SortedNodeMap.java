package java.util;

/** All of a NavigableMap from two searches. A side is 1 for above and -1 for below. */
abstract class SortedNodeMap<K, V> extends NodeMap<K, V> implements NavigableMap<K, V> {
    /** Returns the node nearest to a key on one side, or the key's own if inclusive. */
    abstract Map.Entry<K, V> nearest(Object key, int side, boolean inclusive);
    abstract Map.Entry<K, V> end(int side);

    K keyOf(Map.Entry<K, V> node) { return node == null ? null : node.getKey(); }
    private Map.Entry<K, V> snapshot(Map.Entry<K, V> node) { return node == null ? null : new AbstractMap.SimpleImmutableEntry<K, V>(node.getKey(), node.getValue()); }
    private Map.Entry<K, V> poll(Map.Entry<K, V> node) { if (node != null) delete(node); return snapshot(node); }

    public K firstKey() { return Collections.existing(end(-1)).getKey(); }
    public K lastKey() { return Collections.existing(end(1)).getKey(); }
    public K lowerKey(K key) { return keyOf(nearest(key, -1, false)); }
    public K floorKey(K key) { return keyOf(nearest(key, -1, true)); }
    public K ceilingKey(K key) { return keyOf(nearest(key, 1, true)); }
    public K higherKey(K key) { return keyOf(nearest(key, 1, false)); }
    public Map.Entry<K, V> lowerEntry(K key) { return snapshot(nearest(key, -1, false)); }
    public Map.Entry<K, V> floorEntry(K key) { return snapshot(nearest(key, -1, true)); }
    public Map.Entry<K, V> ceilingEntry(K key) { return snapshot(nearest(key, 1, true)); }
    public Map.Entry<K, V> higherEntry(K key) { return snapshot(nearest(key, 1, false)); }
    public Map.Entry<K, V> firstEntry() { return snapshot(end(-1)); }
    public Map.Entry<K, V> lastEntry() { return snapshot(end(1)); }
    public Map.Entry<K, V> pollFirstEntry() { return poll(end(-1)); }
    public Map.Entry<K, V> pollLastEntry() { return poll(end(1)); }
    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }
    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }
    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
    public NavigableMap<K, V> headMap(K to, boolean inclusive) { return new View<K, V>(this, 1, to, -1, inclusive); }
    public NavigableMap<K, V> tailMap(K from, boolean inclusive) { return new View<K, V>(this, 1, from, 1, inclusive); }
    public NavigableMap<K, V> descendingMap() { return new View<K, V>(this, -1, null, 0, true); }
    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }

    public NavigableSet<K> navigableKeySet() {
        return new TreeSet<K>((NavigableMap<K, Object>) this) {
            public boolean add(K key) { throw new UnsupportedOperationException(); }
        };
    }

    public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
        if (Arrays.order(comparator(), from, to) > 0) throw new IllegalArgumentException("fromKey > toKey");
        return tailMap(from, withFrom).headMap(to, withTo);
    }

    /** Either a map backwards, or the part of it on the kept side of a bound. */
    private static final class View<K, V> extends SortedNodeMap<K, V> {
        private final SortedNodeMap<K, V> map;
        private final int direction, kept;
        private final K bound;
        private final boolean withBound;

        View(SortedNodeMap<K, V> map, int direction, K bound, int kept, boolean withBound) {
            this.map = map; this.direction = direction; this.bound = bound; this.kept = kept; this.withBound = withBound;
        }

        private boolean admits(Object key) { return kept == 0 || Integer.signum(Arrays.order(comparator(), key, bound)) * kept >= (withBound ? 0 : 1); }
        private Map.Entry<K, V> admitted(Map.Entry<K, V> node) { return node != null && admits(node.getKey()) ? node : null; }

        Map.Entry<K, V> end(int side) { return side == -kept ? map.nearest(bound, kept, withBound) : admitted(map.end(side * direction)); }
        Map.Entry<K, V> nearest(Object key, int side, boolean inclusive) { return side == kept && !admits(key) ? end(-side) : admitted(map.nearest(key, side * direction, inclusive)); }
        Map.Entry<K, V> find(Object key) { return admitted(map.find(key)); }
        Map.Entry<K, V> after(Map.Entry<K, V> node) { return node == null ? end(-1) : nearest(node.getKey(), 1, false); }
        void delete(Map.Entry<K, V> node) { map.delete(node); }

        public Comparator<? super K> comparator() { return direction > 0 ? map.comparator() : Collections.<K>reverseOrder((Comparator<K>) map.comparator()); }
        public V put(K key, V value) { if (!admits(key)) throw new IllegalArgumentException("key out of range"); return map.put(key, value); }
        public boolean isEmpty() { return end(-1) == null; }
        public int size() { int count = 0; for (Map.Entry<K, V> node = end(-1); node != null; node = after(node)) count++; return count; }
    }
}
