package java.util.stream;

import java.util.*;
import java.util.function.*;

public final class Stream<T> extends Pipeline<Predicate<T>> { // since 8
    Stream(Consumer<Predicate<T>> source) { super(source); }

    public static <T> Stream<T> empty() { return new Stream<T>(sink -> {}); }
    public static <T> Stream<T> of(T only) { return new Stream<T>(sink -> sink.test(only)); }
    @SafeVarargs
    public static <T> Stream<T> of(T... all) { return new Stream<T>(sink -> { for (T x : all) if (!sink.test(x)) return; }); }
    public static <T> Stream<T> ofNullable(T only) { return of(only).filter(x -> x != null); } // since 9
    public static <T> Stream<T> generate(Supplier<? extends T> make) { return new Stream<T>(sink -> { while (sink.test(make.get())) {} }); }
    public static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) { return new Stream<T>(sink -> { for (T x = seed; sink.test(x); ) x = next.apply(x); }); }
    public static <T> Stream<T> iterate(T seed, Predicate<? super T> more, UnaryOperator<T> next) { return iterate(seed, next).takeWhile(more); } // since 9
    public static <T> Stream<T> concat(Stream<? extends T> a, Stream<? extends T> b) { return new Stream<T>(sink -> { if (a.allMatch(sink)) b.allMatch(sink); }); }

    public Stream<T> parallel() { return this; }
    public Stream<T> sequential() { return this; }
    public Stream<T> filter(Predicate<? super T> test) { return new Stream<T>(then(sink -> x -> !test.test(x) || sink.test(x))); }
    public Stream<T> takeWhile(Predicate<? super T> test) { return new Stream<T>(then(sink -> x -> test.test(x) && sink.test(x))); } // since 9
    public Stream<T> dropWhile(Predicate<? super T> test) { boolean[] open = {false}; return filter(x -> open[0] = open[0] || !test.test(x)); } // since 9
    public Stream<T> peek(Consumer<? super T> action) { return filter(x -> { action.accept(x); return true; }); }
    public Stream<T> distinct() { return filter(new HashSet<T>()::add); }
    public Stream<T> skip(long count) { long[] left = {checked(count)}; return filter(x -> left[0]-- <= 0); }
    public Stream<T> limit(long count) { long[] left = {checked(count)}; return count == 0 ? empty() : new Stream<T>(then(sink -> x -> sink.test(x) && --left[0] > 0)); }
    public Stream<T> sorted() { return sorted(null); }
    public Stream<T> sorted(Comparator<? super T> order) { return of(new Stream<T>(take())).flatMap(all -> { List<T> list = all.list(); list.sort(order); return list.stream(); }); }
    public <R> Stream<R> map(Function<? super T, ? extends R> change) { return new Stream<R>(then(sink -> x -> sink.test(change.apply(x)))); }
    public IntStream mapToInt(ToIntFunction<? super T> change) { return new IntStream(then(sink -> x -> sink.test(change.applyAsInt(x)))); }
    public LongStream mapToLong(ToLongFunction<? super T> change) { return new LongStream(then(sink -> x -> sink.test(change.applyAsLong(x)))); }
    public DoubleStream mapToDouble(ToDoubleFunction<? super T> change) { return new DoubleStream(then(sink -> x -> sink.test(change.applyAsDouble(x)))); }
    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> change) { return new Stream<R>(then(sink -> x -> change.apply(x).allMatch(sink))); }
    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> change) { return new IntStream(then(sink -> x -> change.apply(x).allMatch(sink))); }

    public boolean allMatch(Predicate<? super T> test) { boolean[] all = {true}; take().accept(x -> all[0] = test.test(x)); return all[0]; }
    public boolean noneMatch(Predicate<? super T> test) { return allMatch(x -> !test.test(x)); }
    public boolean anyMatch(Predicate<? super T> test) { return !noneMatch(test); }
    public void forEach(Consumer<? super T> action) { take().accept(x -> { action.accept(x); return true; }); }
    public void forEachOrdered(Consumer<? super T> action) { forEach(action); }
    public long count() { return mapToLong(x -> 1).sum(); }
    public Optional<T> findFirst() { return limit(1).reduce((a, b) -> a); }
    public Optional<T> findAny() { return findFirst(); }
    public Optional<T> min(Comparator<? super T> order) { return reduce(BinaryOperator.<T>minBy(order)); }
    public Optional<T> max(Comparator<? super T> order) { return reduce(BinaryOperator.<T>maxBy(order)); }
    public Optional<T> reduce(BinaryOperator<T> join) { return collect(Collectors.reducing(join)); }
    public T reduce(T start, BinaryOperator<T> join) { return reduce(start, join, join); }
    public <U> U reduce(U start, BiFunction<U, ? super T, U> join, BinaryOperator<U> merge) { Object[] sum = {start}; forEach(x -> sum[0] = join.apply((U) sum[0], x)); return (U) sum[0]; }
    public <R> R collect(Supplier<R> make, BiConsumer<R, ? super T> add, BiConsumer<R, R> merge) { R all = make.get(); forEach(x -> add.accept(all, x)); return all; }
    public <R, A> R collect(Collector<? super T, A, R> way) { return way.finisher().apply(collect(way.supplier(), way.accumulator(), null)); }
    public List<T> toList() { return Collections.unmodifiableList(list()); } // since 16
    public Iterator<T> iterator() { return list().iterator(); }
    public Object[] toArray() { return list().toArray(); }
    public <A> A[] toArray(IntFunction<A[]> make) { List<T> all = list(); return all.toArray(make.apply(all.size())); }
    private List<T> list() { List<T> all = new ArrayList<T>(); forEach(all::add); return all; }
}
