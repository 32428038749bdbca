package jdk.internal;

import java.util.AbstractMap;
import java.util.function.*; // since 8

/** A map whose compound operations hold its lock from the read to the write. */
public abstract class LockedMap<K, V> extends AbstractMap<K, V> {
    public synchronized V putIfAbsent(K key, V value) { V old = get(key); return old != null ? old : put(key, value); }
    public synchronized V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }
    public synchronized boolean replace(K key, V expected, V value) { return expected.equals(get(key)) && put(key, value) != null; }
    public synchronized boolean remove(Object key, Object value) { return value != null && value.equals(get(key)) && remove(key) != null; }
    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) { return super.compute(key, change); } // since 8
    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> make) { return super.computeIfAbsent(key, make); } // since 8
    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) { return super.computeIfPresent(key, change); } // since 8
    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) { return super.merge(key, value, combine); } // since 8
}
