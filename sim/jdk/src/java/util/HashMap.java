package java.util;

/**
 * The table appears with the first entry, has 16 buckets at first, and doubles when it is three
 * quarters full. JDK 7 adds a node at the front of its bucket, and later ones at the back.
 * Unlike theirs, a long bucket here stays a list and does not become a tree.
 */
public class HashMap<K, V> extends NodeMap<K, V> implements Map<K, V>, Cloneable, java.io.Serializable {
    private static final int LARGEST = 1 << 30;

    private Node<K, V>[] table;
    private int threshold; // before there is a table: how large it will be
    private final float loadFactor;

    static class Node<K, V> extends AbstractMap.BaseEntry<K, V> {
        int hash;
        K key;
        V value;
        Node<K, V> next;

        public final K getKey() { return key; }
        public final V getValue() { return value; }

        public final V setValue(V replacement) {
            V old = value;
            value = replacement;
            return old;
        }
    }

    public HashMap() { loadFactor = 0.75f; }
    public HashMap(int capacity) { this(capacity, 0.75f); }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        threshold = powerOfTwo(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> other) {
        this();
        threshold = powerOfTwo(Math.max(bucketsFor(other.size()), 16)); // until 7
        putAll(other);
    }

    static int powerOfTwo(int atLeast) {
        int power = 1;
        while (power < atLeast && power < LARGEST) power *= 2;
        return power;
    }

    private int bucketsFor(int entries) {
        return (int) (entries / loadFactor + 1); // until 18
        return (int) Math.ceil(entries / (double) loadFactor); // since 19
    }

    /** Folds the high bits into the low ones, which alone choose the bucket. */
    private static int hash(Object key) {
        int h = key == null ? 0 : key.hashCode();
        return stir(h); // until 7
        return h ^ h >>> 16; // since 8
    }

    /** The older, more thorough fold, which WeakHashMap has kept. */
    static int stir(int h) {
        h ^= h >>> 20 ^ h >>> 12;
        return h ^ h >>> 7 ^ h >>> 4;
    }

    private Node<K, V> find(int hash, Object key) {
        Node<K, V>[] buckets = table;
        if (buckets == null) return null;
        for (Node<K, V> node = buckets[hash & buckets.length - 1]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) return node;
        }
        return null;
    }

    final Node<K, V> find(Object key) { return find(hash(key), key); }

    public V get(Object key) {
        Node<K, V> node = find(hash(key), key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        int hash = hash(key);
        Node<K, V> node = find(hash, key);
        if (node != null) return replace(node, value);
        if (table == null) resize();
        if (size >= threshold && table[hash & table.length - 1] != null) resize(); // until 7
        link(hash, key, value, true); // until 7
        if (link(hash, key, value, false) > 8) relieveLongBucket(); // since 8
        if (size > threshold) resize(); // since 8
        added();
        return null;
    }

    final void growIfOverfull() { if (table == null || size > threshold) resize(); } // since 8
    private void relieveLongBucket() { if (table.length < 64) resize(); } // since 8

    final void putInFront(K key, V value) { // since 8
        int hash = hash(key);
        Node<K, V> node = find(hash, key);
        if (node != null) {
            replace(node, value);
            return;
        }
        if (link(hash, key, value, true) >= 8) relieveLongBucket();
        added();
    }

    /** Adds a node to its bucket, and returns the bucket's new length. */
    private int link(int hash, K key, V value, boolean inFront) {
        Node<K, V> node = newNode();
        node.hash = hash;
        node.key = key;
        node.value = value;
        size++;
        modCount++;

        int bucket = hash & table.length - 1;
        int length = 1;
        Node<K, V> last = null;
        for (Node<K, V> other = table[bucket]; other != null; other = other.next) {
            last = other;
            length++;
        }
        if (inFront || last == null) {
            node.next = table[bucket];
            table[bucket] = node;
        } else {
            last.next = node;
        }
        return length;
    }

    private void resize() {
        Node<K, V>[] old = table;
        int capacity = old != null ? old.length * 2 : threshold > 0 ? threshold : 16;
        Node<K, V>[] buckets = (Node<K, V>[]) new Node[capacity];
        table = buckets;
        threshold = (int) (capacity * loadFactor); // until 7
        threshold = old != null && old.length >= 16 ? threshold * 2 : (int) (capacity * loadFactor); // since 8
        for (int i = 0; old != null && i < old.length; i++) {
            Node<K, V> node = old[i];
            if (node == null) continue;
            old[i] = null; // since 8
            // Moving nodes to the front of their new buckets turns them round; later JDKs keep their order.
            if (node.next != null) node = reversed(node); // since 8
            while (node != null) {
                Node<K, V> rest = node.next;
                int bucket = node.hash & capacity - 1;
                node.next = buckets[bucket];
                buckets[bucket] = node;
                node = rest;
            }
        }
    }

    private Node<K, V> reversed(Node<K, V> node) { // since 8
        Node<K, V> done = null;
        while (node != null) {
            Node<K, V> rest = node.next;
            node.next = done;
            done = node;
            node = rest;
        }
        return done;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        int coming = other.size();
        if (table == null && coming > 0) threshold = Math.max(threshold, powerOfTwo(bucketsFor(coming))); // since 8
        if (table != null && coming > threshold) resize(); // since 8, until 8
        while (table != null && coming > threshold) resize(); // since 9
        if (table == null && coming > 0) resize(); // until 7
        if (coming > threshold) while (table.length < bucketsFor(coming)) resize(); // until 7
        for (Map.Entry<K, V> entry : ((Map<K, V>) other).entrySet()) put(entry.getKey(), entry.getValue());
    }

    void delete(Map.Entry<K, V> entry) {
        Node<K, V> node = (Node<K, V>) entry;
        int bucket = node.hash & table.length - 1;
        Node<K, V> before = table[bucket];
        if (before == node) {
            table[bucket] = node.next;
        } else {
            while (before.next != node) before = before.next;
            before.next = node.next;
        }
        size--;
        modCount++;
    }

    /** Keeps the table, however large it has grown. */
    public void clear() {
        if (table != null && size > 0) Arrays.fill(table, null);
        size = 0;
        modCount++;
    }

    Map.Entry<K, V> after(Map.Entry<K, V> entry) {
        Node<K, V> node = (Node<K, V>) entry;
        if (node != null && node.next != null) return node.next;
        if (size == 0) return null;
        Node<K, V>[] buckets = table;
        for (int i = node == null ? 0 : (node.hash & buckets.length - 1) + 1; i < buckets.length; i++) {
            if (buckets[i] != null) return buckets[i];
        }
        return null;
    }

    public Object clone() {
        HashMap<K, V> copy = (HashMap<K, V>) Arrays.shallowCopy(this);
        copy.dropViews();
        copy.entrySet = null;
        copy.table = null;
        copy.threshold = 0;
        copy.clear();
        copy.putAll(this);
        return copy;
    }

    // LinkedHashMap overrides these.
    Node<K, V> newNode() { return new Node<K, V>(); }
    V replace(Node<K, V> node, V value) { return node.setValue(value); }
    void added() {}
}
