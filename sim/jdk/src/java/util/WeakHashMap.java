package java.util;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

/**
 * Holds its keys weakly and its values strongly. When a key is collected its entry joins a
 * queue, and the value stays alive until the map is next used and empties that queue.
 */
public class WeakHashMap<K, V> extends NodeMap<K, V> implements Map<K, V> {
    /** Stands in for the key null, which would look like one that has been collected. */
    private static final Object NULL_KEY = new Object();

    private final ReferenceQueue<Object> queue = new ReferenceQueue<Object>();
    private final float loadFactor;
    private WeakEntry<V>[] table;

    private static final class WeakEntry<V> extends WeakReference<Object> {
        int hash;
        V value;
        WeakEntry<V> nextInBucket;

        WeakEntry(Object key, ReferenceQueue<Object> queue) { super(key, queue); }
    }

    /** An entry as callers see it. It keeps the key alive for as long as they hold it. */
    private static final class Pinned<K, V> extends AbstractMap.SimpleEntry<K, V> {
        final WeakEntry<V> entry;

        Pinned(WeakEntry<V> entry, Object key) {
            super(key == NULL_KEY ? null : (K) key, entry.value);
            this.entry = entry;
        }

        public V setValue(V replacement) {
            entry.value = replacement;
            return super.setValue(replacement);
        }
    }

    public WeakHashMap() { this(16); }
    public WeakHashMap(int capacity) { this(capacity, 0.75f); }

    public WeakHashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Initial Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        table = (WeakEntry<V>[]) new WeakEntry[HashMap.powerOfTwo(capacity)];
    }

    public WeakHashMap(Map<? extends K, ? extends V> other) {
        this(Math.max((int) (other.size() / 0.75f) + 1, 16));
        putAll(other);
    }

    private static Object masked(Object key) { return key == null ? NULL_KEY : key; }
    private int bucket(int hash) { return hash & table.length - 1; }

    private void dropCollected() {
        for (Object dead = queue.poll(); dead != null; dead = queue.poll()) {
            unlink((WeakEntry<V>) dead);
            ((WeakEntry<V>) dead).value = null;
        }
    }

    /** Does nothing if the entry has left the table already. */
    private void unlink(WeakEntry<V> entry) {
        WeakEntry<V> before = null;
        for (WeakEntry<V> other = table[bucket(entry.hash)]; other != entry; other = other.nextInBucket) {
            if (other == null) return;
            before = other;
        }
        if (before == null) table[bucket(entry.hash)] = entry.nextInBucket; else before.nextInBucket = entry.nextInBucket;
        size--;
    }

    private void link(WeakEntry<V> entry) {
        entry.nextInBucket = table[bucket(entry.hash)];
        table[bucket(entry.hash)] = entry;
    }

    private WeakEntry<V> lookUp(Object key) {
        dropCollected();
        int hash = HashMap.stir(key.hashCode());
        WeakEntry<V> entry = table[bucket(hash)];
        while (entry != null && !(entry.hash == hash && Objects.equals(key, entry.get()))) entry = entry.nextInBucket;
        return entry;
    }

    public int size() {
        dropCollected();
        return size;
    }

    public boolean containsKey(Object key) { return lookUp(masked(key)) != null; }

    public V get(Object key) {
        WeakEntry<V> entry = lookUp(masked(key));
        return entry == null ? null : entry.value;
    }

    public V put(K key, V value) {
        WeakEntry<V> entry = lookUp(masked(key));
        if (entry == null) {
            entry = new WeakEntry<V>(masked(key), queue);
            entry.hash = HashMap.stir(masked(key).hashCode());
            link(entry);
            modCount++;
            if (++size >= (int) (table.length * loadFactor)) resize(); // until 18
            if (++size > (int) (table.length * loadFactor)) resize(); // since 19
        }
        V old = entry.value;
        entry.value = value;
        return old;
    }

    private void resize() {
        WeakEntry<V>[] old = table;
        table = (WeakEntry<V>[]) new WeakEntry[2 * old.length];
        for (WeakEntry<V> entry : old) {
            for (WeakEntry<V> rest; entry != null; entry = rest) {
                rest = entry.nextInBucket;
                link(entry);
            }
        }
    }

    public void clear() {
        dropCollected();
        Arrays.fill(table, null);
        size = 0;
        modCount++;
    }

    Map.Entry<K, V> find(Object key) { return pin(lookUp(masked(key))); }

    private Pinned<K, V> pin(WeakEntry<V> entry) {
        Object key = entry == null ? null : entry.get();
        return key == null ? null : new Pinned<K, V>(entry, key);
    }

    void delete(Map.Entry<K, V> pinned) {
        unlink(((Pinned<K, V>) pinned).entry);
        modCount++;
    }

    /** Goes from the last bucket to the first. */
    Map.Entry<K, V> after(Map.Entry<K, V> pinned) {
        if (pinned == null) dropCollected();
        WeakEntry<V> entry = pinned == null ? null : ((Pinned<K, V>) pinned).entry;
        int bucket = entry == null ? table.length : bucket(entry.hash);
        while (true) {
            if (entry != null) entry = entry.nextInBucket;
            while (entry == null && bucket > 0) entry = table[--bucket];
            Pinned<K, V> found = pin(entry);
            if (entry == null || found != null) return found;
        }
    }
}
