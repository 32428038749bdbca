package java.util.concurrent;

import java.util.Map;
import jdk.internal.LockedTable;

/** JDK 8's table, under one lock. It doubles as soon as it is three quarters full. */
public class ConcurrentHashMap<K, V> extends LockedTable<K, V> implements ConcurrentMap<K, V>, java.io.Serializable {
    private int firstLength = 16;
    private long baseCount, transferIndex, counterCells, nextTable; // room for the JDK's fields

    public static class KeySetView<K, V> extends jdk.internal.KeySet<K> { // since 8
        KeySetView() { super(new ConcurrentHashMap<K, Boolean>()); }
    }

    public ConcurrentHashMap() {}
    public ConcurrentHashMap(int capacity) { firstLength = powerOfTwo(capacity + capacity / 2 + 1); } // until 8
    public ConcurrentHashMap(int capacity) { this(capacity, 0.75f); } // since 9
    public ConcurrentHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, 1); }
    public ConcurrentHashMap(int capacity, float loadFactor, int threads) { firstLength = powerOfTwo((int) (1 + Math.max(capacity, threads) / loadFactor)); }
    public ConcurrentHashMap(Map<? extends K, ? extends V> other) { putAll(other); }

    private static int powerOfTwo(int atLeast) { return Math.max(Integer.highestOneBit(atLeast - 1) * 2, 1); }
    public static <K> KeySetView<K, Boolean> newKeySet() { return new KeySetView<K, Boolean>(); } // since 8
    public long mappingCount() { return count; } // since 8
    protected int bucket(int hash, int length) { return (hash ^ hash >>> 16) & length - 1; }
    protected int visited(int step, int length) { return step; }

    protected void insert(int hash, K key, V value) {
        if (table == null) table = new Node[firstLength];
        Node<K, V> added = new Node<K, V>(hash, key, value, null), last = table[bucket(hash, table.length)];
        while (last != null && last.next != null) last = last.next;
        if (last == null) table[bucket(hash, table.length)] = added;
        else last.next = added;
        if (++count >= table.length - table.length / 4) grow();
    }

    /** Leaves the old chains whole for their readers: a tail that stays together is shared, and the rest is copied. */
    private void grow() {
        Node<K, V>[] larger = new Node[2 * table.length];
        for (Node<K, V> first : table) {
            Node<K, V> tail = first;
            for (Node<K, V> node = first; node != null; node = node.next) {
                if (bucket(node.hash, larger.length) != bucket(tail.hash, larger.length)) tail = node;
            }
            if (tail != null) larger[bucket(tail.hash, larger.length)] = tail;
            for (Node<K, V> node = first; node != tail; node = node.next) {
                int bucket = bucket(node.hash, larger.length);
                larger[bucket] = new Node<K, V>(node.hash, node.getKey(), node.getValue(), larger[bucket]);
            }
        }
        table = larger;
    }
}
