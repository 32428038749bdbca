package java.util;

import jdk.internal.LockedTable;

/** It has 11 buckets at first, and twice as many and one more when three quarters full. */
public class Hashtable<K, V> extends LockedTable<K, V> implements java.io.Serializable {
    private final float loadFactor;
    private int threshold, modCount; // the JDK's, which count towards the size

    public Hashtable() { this(11); }
    public Hashtable(int capacity) { this(capacity, 0.75f); }
    public Hashtable(int capacity, float loadFactor) { table = new Node[Math.max(capacity, 1)]; this.loadFactor = loadFactor; }
    public Hashtable(Map<? extends K, ? extends V> other) { this(Math.max(2 * other.size(), 11)); putAll(other); }

    protected int bucket(int hash, int length) { return (hash & Integer.MAX_VALUE) % length; }
    protected int visited(int step, int length) { return length - 1 - step; }

    protected void insert(int hash, K key, V value) {
        if (count >= (int) (table.length * loadFactor)) rehash();
        link(new Node<K, V>(hash, key, value, null));
        count++;
    }

    private void link(Node<K, V> node) {
        int bucket = bucket(node.hash, table.length);
        node.next = table[bucket];
        table[bucket] = node;
    }

    protected void rehash() {
        Node<K, V>[] old = table;
        table = new Node[2 * old.length + 1];
        for (int i = old.length - 1; i >= 0; i--) {
            for (Node<K, V> node = old[i], rest; node != null; node = rest) { rest = node.next; link(node); }
        }
    }
}
