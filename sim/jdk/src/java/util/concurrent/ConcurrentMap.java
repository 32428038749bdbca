package java.util.concurrent;

import java.util.Map;

public interface ConcurrentMap<K, V> extends Map<K, V> {
    V putIfAbsent(K key, V value); // until 7
    V replace(K key, V value); // until 7
    boolean replace(K key, V expected, V value); // until 7
    boolean remove(Object key, Object value); // until 7
}
