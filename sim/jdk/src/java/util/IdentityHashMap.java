package java.util;

import jdk.internal.Snapshot;

/** Keys and values side by side in one array, which doubles when two thirds full. */
public class IdentityHashMap<K, V> extends AbstractMap<K, V> implements java.io.Serializable {
    private static final Object NULL = new Object();
    private Object[] table = new Object[64];
    private int size;

    private int slot(Object key) {
        if (key == null) key = NULL;
        int slot = System.identityHashCode(key) * 2 & table.length - 1;
        while (table[slot] != null && table[slot] != key) slot = slot + 2 & table.length - 1;
        return slot;
    }

    public int size() { return size; }
    public V get(Object key) { return (V) table[slot(key) + 1]; }
    public boolean containsKey(Object key) { return table[slot(key)] != null; }
    public void clear() { Arrays.fill(table, null); size = 0; }

    public V put(K key, V value) {
        if (!containsKey(key) && 3 * ++size > table.length) {
            Object[] old = table;
            table = new Object[2 * old.length];
            for (int i = 0; i < old.length; i += 2) if (old[i] != null) move(old, i);
        }
        int slot = slot(key);
        V old = (V) table[slot + 1];
        table[slot] = key == null ? NULL : key;
        table[slot + 1] = value;
        return old;
    }

    private void move(Object[] from, int at) {
        Object key = from[at], value = from[at + 1];
        from[at] = from[at + 1] = null;
        int slot = slot(key);
        table[slot] = key;
        table[slot + 1] = value;
    }

    public V remove(Object key) {
        int slot = slot(key);
        V old = (V) table[slot + 1];
        if (table[slot] != null) size--;
        table[slot] = table[slot + 1] = null;
        while (table[slot = slot + 2 & table.length - 1] != null) move(table, slot);
        return old;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<Map.Entry<K, V>>() {
            public int size() { return size; }
            public boolean remove(Object entry) { int before = size; IdentityHashMap.this.remove(((Map.Entry<?, ?>) entry).getKey()); return size < before; }

            public Iterator<Map.Entry<K, V>> iterator() {
                Object[] entries = new Object[size];
                for (int i = 0, n = 0; n < size; i += 2) if (table[i] != null) entries[n++] = new SimpleImmutableEntry<Object, Object>(table[i] == NULL ? null : table[i], table[i + 1]);
                return new Snapshot<Map.Entry<K, V>>(this, entries);
            }
        };
    }
}
