package java.util;

import java.util.function.BiConsumer; // since 8
import java.util.function.BiFunction; // since 8
import java.util.function.Function; // since 8

public interface Map<K, V> {
    interface Entry<K, V> {
        K getKey();
        V getValue();
        V setValue(V value);

        static <K, V> Comparator<Entry<K, V>> comparingByKey(Comparator<? super K> order) { return (a, b) -> order.compare(a.getKey(), b.getKey()); } // since 8
        static <K, V> Comparator<Entry<K, V>> comparingByValue(Comparator<? super V> order) { return (a, b) -> order.compare(a.getValue(), b.getValue()); } // since 8

        static <K extends Comparable<? super K>, V> Comparator<Entry<K, V>> comparingByKey() { // since 8
            return (a, b) -> a.getKey().compareTo(b.getKey());
        }

        static <K, V extends Comparable<? super V>> Comparator<Entry<K, V>> comparingByValue() { // since 8
            return (a, b) -> a.getValue().compareTo(b.getValue());
        }
    }

    int size();
    boolean isEmpty();
    boolean containsKey(Object key);
    boolean containsValue(Object value);
    V get(Object key);
    V put(K key, V value);
    void putAll(Map<? extends K, ? extends V> other);
    V remove(Object key);
    void clear();
    Set<K> keySet();
    Collection<V> values();
    Set<Entry<K, V>> entrySet();

    default V getOrDefault(Object key, V fallback) { // since 8
        V value = get(key);
        return value == null && !containsKey(key) ? fallback : value;
    }

    default V putIfAbsent(K key, V value) { // since 8
        V old = get(key);
        return old != null ? old : put(key, value);
    }

    default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; } // since 8

    default boolean remove(Object key, Object value) { // since 8
        boolean present = containsKey(key) && Objects.equals(get(key), value);
        if (present) remove(key);
        return present;
    }

    default void forEach(BiConsumer<? super K, ? super V> action) { // since 8
        for (Entry<K, V> entry : entrySet()) action.accept(entry.getKey(), entry.getValue());
    }

    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) { // since 8
        for (Entry<K, V> entry : entrySet()) entry.setValue(change.apply(entry.getKey(), entry.getValue()));
    }

    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) { // since 8
        return AbstractMap.<K, V>settle(this, key, change.apply(key, AbstractMap.<V>prepare(this, key)));
    }

    default V computeIfAbsent(K key, Function<? super K, ? extends V> make) { // since 8
        V old = AbstractMap.<V>prepare(this, key);
        if (old != null) return old;
        V value = make.apply(key);
        return value == null ? null : AbstractMap.<K, V>settle(this, key, value);
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) { // since 8
        V old = get(key);
        return old == null ? null : AbstractMap.<K, V>settle(this, key, change.apply(key, old));
    }

    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) { // since 8
        Objects.<V>requireNonNull(value);
        V old = AbstractMap.<V>prepare(this, key);
        if (old != null) value = combine.apply(old, value);
        return AbstractMap.<K, V>settle(this, key, value);
    }

    static <K, V> Entry<K, V> entry(K key, V value) { return new AbstractMap.SimpleImmutableEntry<K, V>(key, value); } // since 9
    static <K, V> Map<K, V> of() { return Collections.<K, V>fixedMap(); } // since 9
    static <K, V> Map<K, V> of(K a, V x) { return Collections.<K, V>fixedMap(a, x); } // since 9
    static <K, V> Map<K, V> of(K a, V x, K b, V y) { return Collections.<K, V>fixedMap(a, x, b, y); } // since 9
    static <K, V> Map<K, V> of(K a, V x, K b, V y, K c, V z) { return Collections.<K, V>fixedMap(a, x, b, y, c, z); } // since 9
    static <K, V> Map<K, V> of(K a, V x, K b, V y, K c, V z, K d, V w) { return Collections.<K, V>fixedMap(a, x, b, y, c, z, d, w); } // since 9

    static <K, V> Map<K, V> of(K a, V x, K b, V y, K c, V z, K d, V w, K e, V v) { return Collections.<K, V>fixedMap(a, x, b, y, c, z, d, w, e, v); } // since 9
    static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> other) { return Collections.unmodifiableMap(new HashMap<K, V>(other)); } // since 10

    default boolean replace(K key, V expected, V value) { // since 8
        boolean present = containsKey(key) && Objects.equals(get(key), expected);
        if (present) put(key, value);
        return present;
    }

    @SafeVarargs // since 9
    static <K, V> Map<K, V> ofEntries(Entry<? extends K, ? extends V>... entries) { // since 9
        return Collections.<K, V>fixedMap(Arrays.stream(entries).flatMap(e -> java.util.stream.Stream.<Object>of(e.getKey(), e.getValue())).toArray());
    }
}
