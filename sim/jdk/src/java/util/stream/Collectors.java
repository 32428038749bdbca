package java.util.stream;

import java.util.*;
import java.util.function.*;

public final class Collectors { // since 8
    private Collectors() {}

    private static <T, R> Collector<T, ?, R> into(Supplier<R> make, BiConsumer<R, T> add) { return Collector.of(make, add, null); }
    private static <T, A, R> Collector<T, ?, R> into(Supplier<A> make, BiConsumer<A, T> add, Function<A, R> finish) { return Collector.of(make, add, null, finish); }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> make) { return into(make, (all, x) -> all.add(x)); }
    public static <T> Collector<T, ?, List<T>> toList() { return toCollection(() -> new ArrayList<T>()); }
    public static <T> Collector<T, ?, Set<T>> toSet() { return toCollection(() -> new HashSet<T>()); }
    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() { return collectingAndThen(Collectors.<T>toList(), all -> List.copyOf(all)); } // since 10
    public static Collector<CharSequence, ?, String> joining() { return joining(""); }
    public static Collector<CharSequence, ?, String> joining(CharSequence between) { return joining(between, "", ""); }
    public static Collector<CharSequence, ?, String> joining(CharSequence between, CharSequence before, CharSequence after) { return into(() -> new StringJoiner(between, before, after), StringJoiner::add, StringJoiner::toString); }

    public static <T, A, R, S> Collector<T, A, S> collectingAndThen(Collector<T, A, R> way, Function<R, S> finish) { return Collector.of(way.supplier(), way.accumulator(), null, way.finisher().andThen(finish)); }
    public static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U> change, Collector<? super U, A, R> way) { return into(way.supplier(), (all, x) -> way.accumulator().accept(all, change.apply(x)), way.finisher()); }
    public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> test, Collector<? super T, A, R> way) { return into(way.supplier(), (all, x) -> { if (test.test(x)) way.accumulator().accept(all, x); }, way.finisher()); } // since 9

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> part) { return into(IntSummaryStatistics::new, (all, x) -> all.accept(part.applyAsInt(x))); }
    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> part) { return into(LongSummaryStatistics::new, (all, x) -> all.accept(part.applyAsLong(x))); }
    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> part) { return into(DoubleSummaryStatistics::new, (all, x) -> all.accept(part.applyAsDouble(x))); }
    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> part) { return collectingAndThen(Collectors.<T>summarizingInt(part), all -> (int) all.getSum()); }
    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> part) { return collectingAndThen(Collectors.<T>summarizingLong(part), all -> all.getSum()); }
    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> part) { return collectingAndThen(Collectors.<T>summarizingDouble(part), all -> all.getSum()); }
    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> part) { return averagingLong(part::applyAsInt); }
    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> part) { return collectingAndThen(Collectors.<T>summarizingLong(part), all -> all.getAverage()); }
    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> part) { return collectingAndThen(Collectors.<T>summarizingDouble(part), all -> all.getAverage()); }
    public static <T> Collector<T, ?, Long> counting() { return summingLong(x -> 1); }
    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) { return reducing(BinaryOperator.<T>minBy(order)); }
    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) { return reducing(BinaryOperator.<T>maxBy(order)); }
    public static <T> Collector<T, ?, T> reducing(T start, BinaryOperator<T> join) { return into(() -> new Object[] {start}, (sum, x) -> sum[0] = join.apply((T) sum[0], x), sum -> (T) sum[0]); }
    public static <T, U> Collector<T, ?, U> reducing(U start, Function<? super T, ? extends U> change, BinaryOperator<U> join) { return mapping(change, reducing(start, join)); }
    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> join) { return collectingAndThen(Collectors.<T>reducing(null, (a, b) -> a == null ? Objects.requireNonNull(b) : join.apply(a, b)), sum -> Optional.ofNullable(sum)); }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends V> value) {
        return toMap(key, value, (a, b) -> { throw new IllegalStateException("Duplicate key " + a); }); // until 8
        return into(() -> new HashMap<K, V>(), (all, x) -> putNew(all, key.apply(x), value.apply(x))); // since 9
    }

    private static <K, V> void putNew(Map<K, V> map, K key, V value) { // since 9
        V old = map.putIfAbsent(key, Objects.requireNonNull(value));
        if (old != null) throw new IllegalStateException("Duplicate key " + key + " (attempted merging values " + old + " and " + value + ")");
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends V> value, BinaryOperator<V> join) { return toMap(key, value, join, () -> new HashMap<K, V>()); }
    public static <T, K, V, M extends Map<K, V>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends V> value, BinaryOperator<V> join, Supplier<M> make) { return into(make, (all, x) -> all.merge(key.apply(x), value.apply(x), join)); }
    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) { return groupingBy(key, Collectors.<T>toList()); }
    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(Function<? super T, ? extends K> key, Collector<? super T, A, D> way) { return groupingBy(key, () -> new HashMap<K, D>(), way); }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(Function<? super T, ? extends K> key, Supplier<M> make, Collector<? super T, A, D> way) {
        Function<K, A> start = k -> way.supplier().get();
        BiConsumer<M, T> add = (all, x) -> {
            K group = Objects.requireNonNull(key.apply(x), "element cannot be mapped to a null key");
            way.accumulator().accept(((Map<K, A>) all).computeIfAbsent(group, start), x);
        };
        return into(make, add, all -> { all.replaceAll((k, part) -> way.finisher().apply((A) part)); return all; });
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) { return partitioningBy(test, Collectors.<T>toList()); }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(Predicate<? super T> test, Collector<? super T, A, D> way) {
        Supplier<Map<Boolean, D>> halves = () -> {
            Map<Boolean, D> both = new TreeMap<Boolean, D>();
            both.put(false, (D) way.supplier().get());
            both.put(true, (D) way.supplier().get());
            return both;
        };
        return groupingBy((T x) -> test.test(x), halves, way);
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() { return collectingAndThen(Collectors.<T>toSet(), all -> Collections.unmodifiableSet(all)); } // since 10

    public static <T, X, Y, R> Collector<T, ?, R> teeing(Collector<? super T, ?, X> a, Collector<? super T, ?, Y> b, BiFunction<? super X, ? super Y, R> both) { // since 12
        return collectingAndThen(Collectors.<T>toList(), all -> both.apply(all.stream().collect(a), all.stream().collect(b)));
    }
}
