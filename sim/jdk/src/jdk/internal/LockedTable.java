package jdk.internal;

import java.util.*;

/** What Hashtable and ConcurrentHashMap share: chains of nodes, no nulls, and iterators that survive changes. */
public abstract class LockedTable<K, V> extends LockedMap<K, V> {
    protected Node<K, V>[] table;
    protected int count;

    protected static final class Node<K, V> extends AbstractMap.SimpleEntry<K, V> {
        public final int hash;
        public Node<K, V> next;

        public Node(int hash, K key, V value, Node<K, V> next) { super(key, value); this.hash = hash; this.next = next; }
    }

    protected abstract int bucket(int hash, int length);
    protected abstract void insert(int hash, K key, V value);
    /** Returns the bucket that an iterator visits at a step. */
    protected abstract int visited(int step, int length);

    private Node<K, V> node(Object key) {
        int hash = key.hashCode();
        Node<K, V> node = table == null ? null : table[bucket(hash, table.length)];
        while (node != null && !(node.hash == hash && key.equals(node.getKey()))) node = node.next;
        return node;
    }

    public int size() { return count; }
    public synchronized void clear() { if (table != null) Arrays.fill(table, null); count = 0; }
    public synchronized V get(Object key) { Node<K, V> node = node(key); return node == null ? null : node.getValue(); }
    public boolean containsKey(Object key) { return get(key) != null; }
    public boolean contains(Object value) { return containsValue(value); }
    public Enumeration<K> keys() { return Collections.enumeration(keySet()); }
    public Enumeration<V> elements() { return Collections.enumeration(values()); }

    public synchronized V put(K key, V value) {
        if (value == null) throw new NullPointerException();
        Node<K, V> node = node(key);
        if (node != null) return node.setValue(value);
        insert(key.hashCode(), key, value);
        return null;
    }

    public synchronized V remove(Object key) {
        Node<K, V> node = node(key);
        if (node == null) return null;
        int bucket = bucket(node.hash, table.length);
        if (table[bucket] == node) table[bucket] = node.next;
        for (Node<K, V> other = table[bucket]; other != null; other = other.next) if (other.next == node) other.next = node.next;
        count--;
        return node.getValue();
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<Map.Entry<K, V>>() {
            public int size() { return count; }
            public Iterator<Map.Entry<K, V>> iterator() { return new Walk(); }
        };
    }

    private final class Walk implements Iterator<Map.Entry<K, V>> {
        private final Node<K, V>[] buckets = table;
        private Node<K, V> current, next;
        private int step;

        public boolean hasNext() {
            while (next == null && buckets != null && step < buckets.length) next = buckets[visited(step++, buckets.length)];
            return next != null;
        }

        public Map.Entry<K, V> next() {
            if (!hasNext()) throw new NoSuchElementException();
            current = next;
            next = next.next;
            return current;
        }

        public void remove() { LockedTable.this.remove(current.getKey()); }
    }
}
