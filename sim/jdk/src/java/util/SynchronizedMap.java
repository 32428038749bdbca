package java.util;

import jdk.internal.LockedMap;

final class SynchronizedMap<K, V> extends LockedMap<K, V> {
    private final Map<K, V> map;

    SynchronizedMap(Map<K, V> map) { this.map = map; }

    public synchronized int size() { return map.size(); }
    public synchronized void clear() { map.clear(); }
    public synchronized V get(Object key) { return map.get(key); }
    public synchronized V put(K key, V value) { return map.put(key, value); }
    public synchronized V remove(Object key) { return map.remove(key); }
    public synchronized boolean containsKey(Object key) { return map.containsKey(key); }
    public synchronized String toString() { return map.toString(); }
    public Set<Map.Entry<K, V>> entrySet() { return map.entrySet(); }
}
