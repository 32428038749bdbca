package java.util;

import java.util.function.*; // since 8

public interface Comparator<T> {
    int compare(T a, T b);

    default Comparator<T> reversed() { return Collections.<T>reverseOrder(this); } // since 8
    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() { return Collections.<T>reverseOrder(); } // since 8
    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() { return (a, b) -> a.compareTo(b); } // since 8

    static <T, U extends Comparable<? super U>> Comparator<T> comparing(Function<? super T, ? extends U> key) { // since 8
        return Comparator.<T, U>comparing(key, Comparator.<U>naturalOrder());
    }

    static <T, U> Comparator<T> comparing(Function<? super T, ? extends U> key, Comparator<? super U> order) { // since 8
        return (a, b) -> order.compare(key.apply(a), key.apply(b));
    }

    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) { // since 8
        return (a, b) -> Integer.compare(key.applyAsInt(a), key.applyAsInt(b));
    }

    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) { // since 8
        return (a, b) -> Long.compare(key.applyAsLong(a), key.applyAsLong(b));
    }

    static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) { // since 8
        return (a, b) -> Double.compare(key.applyAsDouble(a), key.applyAsDouble(b));
    }

    default Comparator<T> thenComparing(Comparator<? super T> tieBreak) { // since 8
        return (a, b) -> {
            int order = compare(a, b);
            return order == 0 ? tieBreak.compare(a, b) : order;
        };
    }

    default <U extends Comparable<? super U>> Comparator<T> thenComparing(Function<? super T, ? extends U> key) { // since 8
        return thenComparing(Comparator.<T, U>comparing(key));
    }

    default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) { return thenComparing(Comparator.<T>comparingInt(key)); } // since 8

    default <U> Comparator<T> thenComparing(Function<? super T, ? extends U> key, Comparator<? super U> order) { return thenComparing(Comparator.<T, U>comparing(key, order)); } // since 8
    default Comparator<T> thenComparingLong(ToLongFunction<? super T> key) { return thenComparing(Comparator.<T>comparingLong(key)); } // since 8
    default Comparator<T> thenComparingDouble(ToDoubleFunction<? super T> key) { return thenComparing(Comparator.<T>comparingDouble(key)); } // since 8
    static <T> Comparator<T> nullsFirst(Comparator<? super T> order) { return (a, b) -> a == null || b == null ? Boolean.compare(b == null, a == null) : order.compare(a, b); } // since 8
    static <T> Comparator<T> nullsLast(Comparator<? super T> order) { return (a, b) -> a == null || b == null ? Boolean.compare(a == null, b == null) : order.compare(a, b); } // since 8
}
